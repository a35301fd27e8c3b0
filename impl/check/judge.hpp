// Compares another engine with the reference, and says which clause a difference breaks.
#pragma once

#include "impl/games/game.hpp"
#include "impl/spec/catalogue.hpp"

namespace turnspec {

struct Failure {
    enum class Kind { difference, verdict, invariant, error, crash, timeout, protocol };

    Kind kind = Kind::difference;
    std::vector<std::string_view> steps{};  ///< all that ran since the last comparison
    std::string_view step{};                ///< the one of them that is to blame
    int turn = 0;
    Clause clause{};
    std::vector<Clause> related{};  ///< all that bear on the field, the blamed one included
    Difference difference{};        ///< for a verdict, "refused" or "accepted" on either side
    std::string message{};          ///< for the kinds that are no difference
    std::string request{};
    std::string log{};
    std::optional<json::value> port_state{};

    /// The port answered, and broke a rule.
    [[nodiscard]] bool is_about_rules() const {
        return kind == Kind::difference || kind == Kind::verdict || kind == Kind::invariant;
    }
    /// The port has to be started again.
    [[nodiscard]] bool ends_port() const { return !is_about_rules() && kind != Kind::error; }
    [[nodiscard]] bool relates_to(Clause other) const;
    /// What stays the same while a case shrinks.
    [[nodiscard]] std::string signature() const;
};

/// What the reference has done since it was last compared.
class Span {
  public:
    struct Entry {
        std::string_view step;
        Note note;
    };

    /// `keep_start` is for an engine with its own generator, whose draws are judged from there.
    void begin(const Match& match, bool keep_start);
    bool advance(Match& match);
    std::optional<std::string_view> input(Match& match, const json::value& input);
    /// Records a step that changes nothing, such as a load.
    void note(const Match& match, std::optional<Clause> clause);

    [[nodiscard]] bool empty() const { return steps_.empty(); }
    [[nodiscard]] const std::vector<std::string_view>& steps() const { return steps_; }
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// The notes of the last move alone.
    [[nodiscard]] const Journal& journal() const { return journal_; }
    [[nodiscard]] const Match* start() const { return start_.get(); }
    [[nodiscard]] bool is_one_advance() const { return moves_ == 1 && !has_input_; }
    [[nodiscard]] std::string_view last_step() const { return steps_.empty() ? begun_at_ : steps_.back(); }
    [[nodiscard]] int turn() const { return turn_; }

  private:
    void record(std::string_view step, int turn);

    std::vector<std::string_view> steps_;
    std::vector<Entry> entries_;
    Journal journal_ = Journal::recording();
    std::unique_ptr<Match> start_;
    std::string_view begun_at_;
    int turn_ = 0;
    int moves_ = 0;
    bool has_input_ = false;
};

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
