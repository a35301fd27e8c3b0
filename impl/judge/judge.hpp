// Compares another engine with the reference, and says which clause a difference breaks.
#pragma once

#include "impl/judge/failure.hpp"
#include "impl/judge/move_log.hpp"

namespace turnspec {

/// How far an engine may depart from the reference's state.
struct CompareOptions {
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
    Judge(const GameKit& game, CompareOptions comparing, bool partial);

    /// Where the engine drew for itself, `reference` is replaced by the engine's state.
    [[nodiscard]] Judgement compare(const MoveLog& log, std::unique_ptr<Match>& reference,
                                    const json::value& state) const;
    /// For an input that one side refused and the other did not.
    [[nodiscard]] Failure verdict_failure(const MoveLog& log, std::optional<std::string_view> refusal,
                                          const json::value* port_code) const;
    /// A failure that only the step can be blamed for.
    [[nodiscard]] Failure step_failure(const MoveLog& log, Failure::Kind kind, std::string message) const;
    /// Adds the log's clauses that govern a field which was compared.
    void add_exercised(const MoveLog& log, bool by_chance, ClauseSet& exercised) const;

    [[nodiscard]] const CompareOptions& comparing() const { return comparing_; }

  private:
    [[nodiscard]] Failure blame(const MoveLog& log, Difference difference) const;
    [[nodiscard]] bool hides_chance(const Match& reference, const json::value& state) const;
    [[nodiscard]] std::optional<Failure> adopt(const MoveLog& log, std::unique_ptr<Match>& reference,
                                               const json::value& state) const;

    const GameKit& game_;
    CompareOptions comparing_;
    DiffOptions options_;
    DiffOptions after_a_draw_;
};

}  // namespace turnspec
