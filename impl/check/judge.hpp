// Compares another engine with the reference, and says which clause a difference breaks.
#pragma once

#include "impl/check/failure.hpp"
#include "impl/check/span.hpp"

namespace turnspec {

/// How far an engine may depart from the reference's state.
struct Leeway {
    bool strict = false;
    bool own_rng = false;
    std::vector<std::string> ignored{};
};

struct Judgement {
    std::vector<Failure> failures;  ///< one for each field that differs, the first first
    std::size_t values = 0;         ///< how many were compared
    bool by_chance = false;         ///< the reference drew, and has taken over the engine's result
    bool needs_reload = false;      ///< the draw may have decided bookkeeping that the engine does not show
};

class Judge {
  public:
    /// With `partial`, only the keys that the engine gives are compared. Throws BadInput for a pointer
    /// to ignore that names no key.
    Judge(const GameKit& game, Leeway leeway, bool partial);

    /// Where the engine drew for itself, `reference` is replaced by the engine's state.
    [[nodiscard]] Judgement compare(const Span& span, std::unique_ptr<Match>& reference,
                                    const json::value& state) const;
    /// For an input that one side refused and the other did not.
    [[nodiscard]] Failure verdict_failure(const Span& span, std::optional<std::string_view> refusal,
                                          const json::value* port_code) const;
    /// A failure that only the step can be blamed for.
    [[nodiscard]] Failure step_failure(const Span& span, Failure::Kind kind, std::string message) const;
    /// Adds the span's clauses that govern a field which was compared.
    void add_exercised(const Span& span, bool by_chance, ClauseSet& exercised) const;

    [[nodiscard]] const Leeway& leeway() const { return leeway_; }

  private:
    [[nodiscard]] Failure blame(const Span& span, Difference difference) const;
    [[nodiscard]] bool hides_chance(const Match& reference, const json::value& state) const;
    [[nodiscard]] std::optional<Failure> adopt(const Span& span, std::unique_ptr<Match>& reference,
                                               const json::value& state) const;

    const GameKit& game_;
    Leeway leeway_;
    DiffOptions options_;
    DiffOptions after_a_draw_;
};

}  // namespace turnspec
