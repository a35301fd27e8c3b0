#include "impl/judge/play_case.hpp"

namespace turnspec {
namespace {

/// The reference makes every move of the case. The port is *attached* while it holds the same game: from
/// a load until a step that it need not run, or a difference that is excused.
class CasePlayer {
  public:
    CasePlayer(const CheckContext& context, Port& port, const Case& test_case,
               std::vector<std::unique_ptr<Match>>* history)
        : context_(context),
          steps_(context.steps),
          port_(port),
          case_(test_case),
          history_(history),
          reference_(test_case.start->clone()) {}

    Outcome run() {
        try {
            if (case_.moves.empty()) attach();
            for (std::size_t i = 0; i < case_.moves.size() && !outcome_.failure; ++i) play(next_move(i));
            // A port that stops less often is compared once more at its next stop.
            while (attached_ && !log_.empty() && !outcome_.failure) play(std::nullopt);
        } catch (const Unsupported& why) {
            outcome_.skip = std::string("unsupported: ") + why.what();
        }
        if (!outcome_.failure && !outcome_.skip) outcome_.skip = why_it_shows_nothing();
        return std::move(outcome_);
    }

  private:
    [[nodiscard]] std::optional<std::string> why_it_shows_nothing() const {
        if (outcome_.comparisons > 0 || !outcome_.known_hits.empty()) return std::nullopt;
        if (outcome_.excused > 0) return "every difference was excused, and nothing else was compared";
        if (case_.moves.empty() && outcome_.exercised.has(load_clause())) return std::nullopt;
        if (!steps_.selection().only.empty()) return "nothing that --only selects could be compared";
        return "no step at which the port can be loaded";
    }

    [[nodiscard]] Clause load_clause() const { return common_clause(context_.game.name(), "state.load"); }

    Move next_move(std::size_t index) {
        if (!players_) return case_.moves[index];
        Journal unread;
        const bool waits = !reference_->is_over() && !reference_->clone()->advance(unread);
        return waits ? Move(reference_->choose_input(players_->first, players_->second)) : std::nullopt;
    }

    void restart_log() { log_.begin(*reference_, steps_.abilities().own_rng); }

    /// Runs requests to the port, and turns its faults into failures.
    void guarded(auto requests) {
        try {
            requests();
        } catch (const PortFault& fault) {
            fail({context_.judge.step_failure(log_, fault.kind, fault.what())});
        }
    }

    void attach() {
        const std::string_view step = reference_->at();
        if (attached_ || !steps_.drives(step) || !steps_.loads_at(step)) return;
        attached_ = true;
        ran_on_.reset();
        restart_log();
        // A port may be loaded at a step where it does not stop, and is then first compared at its next stop.
        const bool stops_here = steps_.stops_at(step);
        log_.note(*reference_, stops_here ? std::optional(load_clause()) : std::nullopt);
        guarded([&] {
            port_.load(*reference_);
            if (stops_here) compare(port_.state(), false);
        });
    }

    void play(const Move& move) {
        attach();
        if (outcome_.failure) return;
        if (history_ != nullptr) history_->push_back(reference_->clone());
        outcome_.played.push_back(move);

        // Between the port's stops nothing waits, so an input there is refused and changes nothing.
        Journal unread;
        if (move && (!attached_ || !log_.empty())) {
            reference_->input(*move, unread);
        } else if (!attached_) {
            reference_->advance(unread);
        } else {
            guarded([&] { move ? give(*move) : advance(); });
        }
    }

    void advance() {
        if (!log_.advance(*reference_)) log_.note(*reference_, std::nullopt);
        if (!steps_.stops_at(reference_->at())) return;
        const auto already = std::exchange(ran_on_, std::nullopt);
        compare(already ? *already : port_.advance(), true);
    }

    void give(const json::value& input) {
        const std::string_view before = reference_->at();
        const auto refusal = log_.input(*reference_, input);
        const json::value* code = port_.input(input);
        if (refusal.has_value() != (code != nullptr)) {
            ++outcome_.mismatches;
            fail({context_.judge.verdict_failure(log_, refusal, code)});
            return;
        }
        const std::string_view after = reference_->at();
        if (!steps_.stops_at(after)) return;

        const json::value& state = port_.state();
        const json::value* at = state.get_object().if_contains("at");
        const bool may_run_on =
            steps_.abilities().stops != Abilities::Stops::step && after != before && !steps_.waits_at(after);
        if (may_run_on && at != nullptr && *at != json::string_view(after) &&
            *at != json::string_view(before)) {
            ran_on_.emplace(state, json::storage_ptr());
        } else {
            compare(state, true);
        }
    }

    void compare(const json::value& state, bool counts) {
        Judgement judgement = context_.judge.compare(log_, reference_, state);
        if (!judgement.failures.empty()) {
            if (counts) ++outcome_.mismatches;
            fail(std::move(judgement.failures));
            return;
        }
        ClauseSet exercised = outcome_.exercised;
        context_.judge.add_exercised(log_, judgement.by_chance, exercised);
        bool any_selected = false;
        for (const auto& [step, note] : log_.entries()) {
            if (!steps_.selects(note.clause, step)) continue;
            any_selected = true;
            if (exercised.has(note.clause)) outcome_.exercised.add(note.clause);
        }
        if (counts && (any_selected || steps_.selects(own_clause_here(), log_.last_step()))) {
            ++outcome_.comparisons;
            outcome_.values += judgement.values;
        }
        if (judgement.by_chance) {
            ++outcome_.by_chance;
            if (!players_) players_ = case_.players;
        }
        restart_log();
        attached_ = steps_.drives(reference_->at()) && !judgement.needs_reload;
    }

    [[nodiscard]] Clause own_clause_here() const {
        return own_clause(context_.game.name(), log_.last_step());
    }

    /// An error names no field, so it is selected if any rule that should have taken effect is.
    [[nodiscard]] bool is_selected(const Failure& failure) const {
        const auto selects = [&](const MoveLog::Entry& entry) {
            return steps_.selects(entry.note.clause, entry.step);
        };
        return steps_.selects(failure) ||
               (failure.kind == Failure::Kind::error && std::ranges::any_of(log_.entries(), selects));
    }

    void fail(std::vector<Failure> failures) {
        const Excuse excuse = steps_.excuse(failures);
        // A port that hangs or dies is never excused: each time would cost a timeout or a restart.
        const auto counted = std::ranges::find_if(failures, [&](const Failure& failure) {
            return failure.ends_port() || (excuse == Excuse::none && is_selected(failure));
        });
        if (counted != failures.end()) {
            std::swap(counted->port_state, failures.front().port_state);  // only the first has it
            outcome_.failure = std::move(*counted);
            outcome_.failure->request = port_.last_request();
            outcome_.failure->log = port_.take_log();
            return;
        }
        attached_ = false;
        if (excuse != Excuse::known) ++outcome_.excused;
        for (const Failure& failure : failures) {
            for (const Clause clause : failure.related) {
                if (!steps_.selection().known.has(clause)) continue;
                outcome_.known_hits.add(clause);
                if (const auto parent = text_of(clause).parent) outcome_.known_hits.add(*parent);
            }
        }
    }

    const CheckContext& context_;
    const StepPlan& steps_;
    Port& port_;
    const Case& case_;
    std::vector<std::unique_ptr<Match>>* history_;
    std::unique_ptr<Match> reference_;
    MoveLog log_;
    bool attached_ = false;
    std::optional<json::value> ran_on_;  ///< the state at the port's next stop, if an input took it there
    std::optional<std::pair<Rng, Style>> players_;
    Outcome outcome_;
};

}  // namespace

Outcome play_case(const CheckContext& context, Port& port, const Case& test_case,
                  std::vector<std::unique_ptr<Match>>* history) {
    Outcome outcome;
    if (test_case.skip) {
        outcome.skip = test_case.skip;
        return outcome;
    }
    std::ignore = port.take_log();  // a failure shows the log of its own case
    outcome = CasePlayer(context, port, test_case, history).run();
    outcome.transcript = port.take_transcript();
    return outcome;
}

}  // namespace turnspec
