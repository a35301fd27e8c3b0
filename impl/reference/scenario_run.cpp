#include <fmt/format.h>

#include "impl/reference/scenario.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

/// A step of the script does not hold.
struct Unmet : std::runtime_error {
    using std::runtime_error::runtime_error;
};

class Runner {
  public:
    Runner(const Scenario& scenario, const Observer& observer, bool checks_invariants)
        : replay{scenario.library->load(scenario.setup)},
          shape_(scenario.library->game().state_shape()),
          observer_(observer),
          before_(checks_invariants ? replay.match->clone() : nullptr) {}

    void take(const json::object& step) {
        if (const json::value* input = step.if_contains("input")) give(*input, step.if_contains("refused"));
        if (const json::value* target = step.if_contains("run_to")) run_to(target->get_string());
        if (const json::value* times = step.if_contains("advance")) {
            for (auto left = integer_of(*times).value_or(0); left > 0; --left) advance(true);
        }
        if (const json::value* table = step.if_contains("expect")) expect(table->get_object());
        if (const json::value* table = step.if_contains("count")) expect_counts(table->get_object());
    }

    /// The last later clause that changed what edition 1 has.
    [[nodiscard]] std::optional<Clause> correction() const {
        const std::vector<Pattern> later_keys = replay.match->library()->game().keys_after(first_edition);
        const auto changes_older_key = [&](const Note& note) {
            return !note.place || std::ranges::none_of(later_keys, [&](const Pattern& key) {
                return key.covers(Pattern(note.place->pointer()));
            });
        };
        const auto last = std::find_if(later_notes_.rbegin(), later_notes_.rend(), changes_older_key);
        return last == later_notes_.rend() ? std::nullopt : std::optional(last->clause);
    }

    Replay replay;

  private:
    void record(std::string_view step, Move move, std::optional<std::string_view> refusal) {
        for (const Note& note : journal_.notes()) {
            replay.reached.add(note.clause);
            if (text_of(note.clause).edition > first_edition) later_notes_.push_back(note);
        }
        if (observer_) observer_({step, move, refusal, journal_, *replay.match});
        if (before_) check_invariants(move, refusal.has_value());
        replay.moves.push_back(std::move(move));
        journal_.clear();
    }

    void check_invariants(const Move& move, bool refused) {
        if (const auto broken = replay.match->violation_by(move, refused, journal_, *before_))
            throw Unmet(fmt::format("{} breaks {}: {}", before_->at(), broken->id, broken->invariant));
        before_ = replay.match->clone();
    }

    bool advance(bool even_if_it_waits) {
        const std::string_view step = replay.match->at();
        const bool moved = replay.match->advance(journal_);
        if (moved || even_if_it_waits) record(step, std::nullopt, std::nullopt);
        return moved;
    }

    void give(const json::value& input, const json::value* expected) {
        const std::string_view step = replay.match->at();
        const auto refusal = replay.match->input(input, journal_);
        record(step, input, refusal);
        const auto wanted =
            expected == nullptr ? std::nullopt : std::optional<std::string_view>(expected->get_string());
        const auto verdict = [](auto code) {
            return code ? fmt::format("refused as {}", *code) : "accepted";
        };
        if (refusal != wanted)
            throw Unmet(fmt::format("at {}, expected the input to be {}, and it was {}", step,
                                    verdict(wanted), verdict(refusal)));
    }

    void run_to(std::string_view target) {
        do {
            if (replay.match->is_over()) throw Unmet(fmt::format("the game is over before {}", target));
            if (advance(false)) continue;
            const Move answer = replay.match->peer_input();
            if (!answer)
                throw Unmet(
                    fmt::format("{} waits for a player before {} is reached", replay.match->at(), target));
            give(*answer, nullptr);
        } while (replay.match->at() != target);
    }

    [[nodiscard]] const json::value& value_at(const json::value& state, std::string_view pointer) const {
        if (const json::value* found = at_pointer(state, pointer)) return *found;
        const Shape& parent = shape_.at(pointer.substr(0, pointer.rfind('/')));
        if (parent.kind == Shape::Kind::map) return parent.absent;
        throw Unmet(fmt::format("{}   the state has nothing there", printable(pointer)));
    }

    void expect(const json::object& table) const {
        const json::value state = replay.match->state();
        for (const auto& [pointer, wanted] : table) {
            // An expected object needs every observable key, and may leave out bookkeeping.
            for (const bool bookkeeping : {false, true}) {
                const auto found =
                    compare(shape_.at(pointer), value_at(state, pointer), wanted, {bookkeeping, bookkeeping})
                        .differences;
                if (found.empty()) continue;
                throw Unmet(fmt::format("{}   {}", printable(std::string(pointer) + found[0].pointer),
                                        contrast(found[0].actual, found[0].expected, "the reference")));
            }
        }
    }

    void expect_counts(const json::object& table) const {
        const json::value state = replay.match->state();
        for (const auto& [pointer, wanted] : table) {
            const json::value& list = value_at(state, pointer);
            const int size =
                list.is_object() ? count(list.get_object()) : (list.is_array() ? count(list.get_array()) : 0);
            if (integer_of(wanted) == size) continue;
            throw Unmet(fmt::format("{}   expected {} items, the reference has {}", printable(pointer),
                                    shown(wanted), size));
        }
    }

    const Shape& shape_;
    std::vector<Note> later_notes_;
    const Observer& observer_;
    std::unique_ptr<Match>
        before_;  ///< as it was before the move at hand; null unless invariants are checked
    Journal journal_ = Journal::recording();
};

}  // namespace

Replay run_scenario(const Scenario& scenario, const Observer& observer, bool checks_invariants) {
    Runner runner(scenario, observer, checks_invariants);
    Replay& replay = runner.replay;
    replay.reached.add(common_clause(scenario.library->game().name(), "state.load"));
    for (std::size_t i = 0; i < scenario.script.size() && !replay.failure; ++i) {
        try {
            runner.take(scenario.script[i].get_object());
            ++replay.steps_passed;
        } catch (const Unmet& unmet) {
            replay.failure = fmt::format("/script/{}: {}", i, unmet.what());
        }
    }
    if (replay.failure && scenario.library->load(scenario.setup)->edition() == first_edition)
        replay.correction = runner.correction();
    if (replay.failure && replay.correction) {
        *replay.failure += fmt::format("; if it was written for edition 1, {} may have outdated it",
                                       id_of(*replay.correction));
    }
    return std::move(replay);
}

}  // namespace turnspec
