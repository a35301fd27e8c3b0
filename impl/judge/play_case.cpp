#include "impl/judge/play_case.hpp"

#include <algorithm>
#include <chrono>

namespace turnspec {
namespace {

constexpr std::size_t most_findings = 8;

/// The reference makes every move of the case. The port is *attached* while it holds the same game: from
/// a load until a step that it need not run, or a difference.
class CasePlayer {
  public:
    CasePlayer(const CheckContext& context, Port& port, const Case& test_case, const Failure* sought,
               std::vector<std::unique_ptr<Match>>* history)
        : context_(context),
          steps_(context.steps),
          judge_(context.judge),
          port_(port),
          case_(test_case),
          sought_(sought),
          history_(history),
          let_off_(context.excuses.whole_clauses()),
          follower_{test_case.start->clone()},
          origin_(test_case.start) {}

    Outcome run() {
        std::ignore = port_.take_log();  // a failure shows the log of its own case
        outcome_.library = case_.start->library();
        try {
            pass_over_omitted();
            if (case_.moves.empty()) attach();
            for (std::size_t i = 0; i < case_.moves.size() && !has_ended_; ++i) play(next_move(i));
            // A port that stops less often is compared once more at its next stop.
            while (attached_ && !follower_.log.empty() && !has_ended_) play(std::nullopt);
        } catch (const Unsupported& why) {
            outcome_.skip = std::string("unsupported: ") + why.what();
        }
        if (outcome_.findings.empty() && !outcome_.skip) outcome_.skip = why_it_shows_nothing();
        count_passed_scenario();
        outcome_.transcript = port_.take_transcript();
        return std::move(outcome_);
    }

  private:
    [[nodiscard]] Match& reference() const { return *follower_.match; }

    [[nodiscard]] std::optional<std::string> why_it_shows_nothing() const {
        if (outcome_.counts.comparisons > 0 || !outcome_.known_hits.empty()) return std::nullopt;
        if (outcome_.counts.excused > 0) return "every difference was excused, and nothing else was compared";
        if (case_.moves.empty() && outcome_.exercised.has(load_clause())) return std::nullopt;
        if (judge_.omitted().has(case_.start->at())) return "it lies in a phase that the port omits";
        if (!judge_.can_load(*case_.start)) return "it needs what the port's edition does not have";
        if (!steps_.only().empty()) return "nothing that --only selects could be compared";
        return R"(no step at which the port can be loaded; "loads" in its hello can list more)";
    }

    void count_passed_scenario() {
        if (!outcome_.findings.empty() || !outcome_.excused_on.empty()) return;
        const std::vector<Clause>& listed = case_.purpose.clauses;
        if (listed.empty() || !outcome_.exercised.has(listed.front())) return;
        ++outcome_.agreements.led_scenarios[listed.front()];
        if (listed.size() == 1) ++outcome_.agreements.sole_scenarios[listed.front()];
    }

    [[nodiscard]] Clause load_clause() const { return common_clause(context_.game.name(), "state.load"); }

    Move next_move(std::size_t index) {
        if (!players_) return case_.moves[index];
        Journal unread;
        const bool waits = !reference().is_over() && !reference().clone()->advance(unread);
        return waits ? Move(reference().choose_input(players_->first, players_->second)) : std::nullopt;
    }

    void restart_log() { follower_.log.begin(reference(), judge_.habits().own_rng); }

    /// Runs requests to the port, and turns its faults into failures.
    void guarded(auto requests, bool is_load) {
        try {
            requests();
        } catch (const PortFault& fault) {
            fail({step_failure(context_.game, follower_.log, fault.kind, fault.what())}, is_load);
        }
    }

    void attach() {
        const std::string_view step = reference().at();
        if (attached_ || !steps_.drives(step) || !steps_.loads_at(step) || !judge_.can_load(reference()))
            return;
        attached_ = true;
        ran_on_.reset();
        follower_.ids = judge_.ids_of_loaded(reference());
        restart_log();
        // A port may be loaded at a step where it does not stop, and is then first compared at its next stop.
        const bool stops_here = steps_.stops_at(step);
        follower_.log.note(reference(), stops_here ? std::optional(load_clause()) : std::nullopt);
        guarded(
            [&] {
                port_.load(reference());
                if (stops_here) compare(port_.state_unless(glance()), true);
            },
            true);
    }

    void record(const Move& move) {
        if (history_ != nullptr) history_->push_back(reference().clone());
        played_.push_back(move);
    }

    void pass_over_omitted() {
        if (!judge_.omitted().has(reference().at())) return;
        left_behind_ = reference().clone();
        judge_.omitted().pass_over(reference());
    }

    /// The moves of an omitted phase go to a copy that stays behind in it, so that a reproduction is still
    /// a whole game. True if this was one of them.
    bool spend_in_omitted_phase(const Move& move) {
        bool is_spent = false;
        while (left_behind_ && !is_spent) {
            Journal unread;
            const bool is_theirs = move && judge_.omitted().owns(*move);
            const bool has_advanced = !is_theirs && left_behind_->advance(unread);
            const Move made = has_advanced ? Move() : (is_theirs ? move : left_behind_->idle_input());
            if (made) left_behind_->input(*made, unread);
            record(made);
            is_spent = is_theirs || (has_advanced && !move);
            if (!judge_.omitted().has(left_behind_->at())) left_behind_.reset();
        }
        return is_spent || (move && judge_.omitted().owns(*move));
    }

    void play(const Move& move) {
        if (spend_in_omitted_phase(move)) return;
        // What the port has drawn cannot be played again, so the way to a later failure begins here.
        if (has_diverged_ && sought_ == nullptr && steps_.loads_at(reference().at())) {
            origin_ = reference().clone();
            played_.clear();
            has_diverged_ = false;
        }
        attach();
        if (has_ended_) return;
        record(move);

        if (move && attached_ && !judge_.can_take(reference(), *move)) {
            withhold(*move);
            return;
        }

        // Between the port's stops nothing waits, so an input there is refused and changes nothing.
        const bool is_at_a_stop = follower_.log.empty();
        const Move translated =
            move && attached_ && is_at_a_stop ? follower_.ids.for_engine(*move) : std::nullopt;
        if (move && is_at_a_stop && !translated) attached_ = false;
        Journal unread;
        if (translated) {
            guarded([&] { give(*move, *translated); }, false);
        } else if (move) {
            reference().input(*move, unread);
        } else if (attached_) {
            guarded([&] { advance(); }, false);
        } else {
            reference().advance(unread);
        }
        pass_over_omitted();
    }

    /// The reference alone gets an input of a later edition. If it refuses it, the port has missed nothing.
    void withhold(const json::value& input) {
        Journal unread;
        attached_ = reference().input(input, unread).has_value();
        pass_over_omitted();
    }

    void advance() {
        if (!follower_.log.advance(reference())) follower_.log.note(reference(), std::nullopt);
        pass_over_omitted();
        if (!steps_.stops_at(reference().at())) return;
        const auto already = std::exchange(ran_on_, std::nullopt);
        compare(already ? &*already : port_.advance_unless(glance()), false);
    }

    void give(const json::value& input, const json::value& translated) {
        const std::string_view before = reference().at();
        const auto refusal = follower_.log.input(reference(), input);
        pass_over_omitted();
        const json::value* code = port_.input(translated);
        if (refusal.has_value() != (code != nullptr)) {
            fail({verdict_failure(context_.game, follower_.log, refusal, code)}, false,
                 judge_.pardon_for(follower_));
            return;
        }
        const std::string_view after = reference().at();
        if (!steps_.stops_at(after)) return;

        const json::value* state = port_.state_unless(glance());
        const json::value* at = state == nullptr ? nullptr : state->get_object().if_contains("at");
        const bool may_run_on =
            steps_.abilities().stops != Abilities::Stops::step && after != before && !steps_.waits_at(after);
        if (may_run_on && at != nullptr && *at != json::string_view(after) &&
            *at != json::string_view(before)) {
            ran_on_.emplace(*state, json::storage_ptr());
        } else {
            compare(state, false);
        }
    }

    [[nodiscard]] Route route_to(const json::value& state) const {
        Route route;
        for (const Move& move : follower_.log.moves_since_start()) {
            if (move) route.legs.push_back({move});
        }
        route.legs.push_back(
            {std::nullopt, {std::shared_ptr<void>(), &state}, [this](const Match& match, bool has_advanced) {
                 return has_advanced && steps_.stops_at(match.at());
             }});
        return route;
    }

    [[nodiscard]] bool port_drew() const { return judge_.habits().own_rng && follower_.log.drew(); }

    [[nodiscard]] Port::IsExpected glance() {
        if (port_drew() || !judge_.can_glance()) return {};
        return [this](const Token& state) {
            return (values_at_a_glance_ = judge_.glance(reference(), state)).has_value();
        };
    }

    [[nodiscard]] Judgement judgement_of(const json::value* state) {
        if (state == nullptr)
            return {.values = values_at_a_glance_.value(), .pardon = judge_.pardon_for(follower_)};
        return port_drew() ? judge_.judge_draws(follower_, route_to(*state))
                           : judge_.judge(follower_, *state);
    }

    /// The state is null if it agreed at a glance.
    void compare(const json::value* state, bool is_load) {
        Judgement judgement = judgement_of(state);
        outcome_.counts.by_chance += judgement.by_chance ? 1 : 0;
        outcome_.counts.undecided += judgement.undecided ? 1 : 0;
        if (judgement.diverged) {
            has_diverged_ = is_by_chance_ = true;
            if (!players_) players_ = case_.players;
        }
        if (!judgement.failures.empty()) {
            fail(std::move(judgement.failures), is_load, judgement.pardon);
            return;
        }
        count_agreement(judgement, is_load);
        // What is pardoned may have gone into bookkeeping, and would show later with no clause to excuse it.
        attached_ = steps_.drives(reference().at()) && !judgement.needs_reload &&
                    (state == nullptr || !excuses_bookkeeping(*state)) && judgement.pardon == Pardon::none;
        restart_log();
    }

    void count_agreement(const Judgement& judgement, bool is_load) {
        const MoveLog& log = follower_.log;
        ClauseSet exercised = outcome_.exercised;
        if (!judgement.undecided) judge_.add_exercised(follower_, exercised);
        bool any_selected =
            steps_.selects(own_clause(context_.game.name(), log.last_step()), log.last_step());
        for (const auto& [step, note] : log.entries()) {
            if (!steps_.selects(note.clause, step)) continue;
            any_selected = true;
            if (exercised.has(note.clause)) outcome_.exercised.add(note.clause);
        }
        if (is_load || !any_selected) return;
        if (!judgement.undecided && sought_ == nullptr) {
            outcome_.agreements.add_comparison(log);
            outcome_.card_agreements.add_comparison(log, reference());
        }
        ++outcome_.counts.comparisons;
        outcome_.counts.values += judgement.values;
    }

    /// A clause that is let off may have left the port with other bookkeeping, for which a later one would be
    /// blamed.
    bool excuses_bookkeeping(const json::value& state) {
        const auto is_let_off = [&](const MoveLog::Entry& entry) { return let_off_.has(entry.note.clause); };
        if (std::ranges::none_of(follower_.log.entries(), is_let_off)) return false;
        const std::vector<Failure> failures = judge_.unjudged_differences(follower_, state);
        if (failures.empty()) return false;
        bool any = false;
        for (const Excuse& excuse : context_.excuses.of(context_.game, follower_.log, failures, "")) {
            any = any || static_cast<bool>(excuse);
            outcome_.known_hits.insert(excuse.entries.begin(), excuse.entries.end());
        }
        return any;
    }

    /// An error names no field, so it is selected if any rule that should have taken effect is.
    [[nodiscard]] bool is_selected(const Failure& failure) const {
        const auto selects = [&](const MoveLog::Entry& entry) {
            return steps_.selects(entry.note.clause, entry.step);
        };
        return failure.ends_port() || steps_.selects(failure) ||
               (failure.kind == Failure::Kind::error &&
                std::ranges::any_of(follower_.log.entries(), selects));
    }

    void note_deviations(const std::vector<Failure>& failures, const std::vector<Excuse>& excuses) {
        const auto deviations = deviations_of(context_.game, follower_.log, failures, case_.name);
        for (std::size_t i = 0; i < failures.size(); ++i) {
            if (!excuses[i].is_waived && is_selected(failures[i])) outcome_.deviations.insert(deviations[i]);
        }
    }

    void note_overtaken() {
        for (const auto& [step, note] : follower_.log.entries()) {
            if (steps_.selects(note.clause, step)) outcome_.overtaken.add(note.clause);
        }
    }

    void fail(std::vector<Failure> failures, bool is_load, Pardon pardon = Pardon::none) {
        if (pardon == Pardon::later_edition) note_overtaken();
        attached_ = false;
        has_ended_ = failures.front().ends_port();
        for (Failure& failure : failures) failure.by_chance = is_by_chance_ || port_drew();
        std::vector<Excuse> excuses =
            context_.excuses.of(context_.game, follower_.log, failures, case_.name, pardon);
        if (context_.keeps_deviations && sought_ == nullptr) note_deviations(failures, excuses);
        for (std::size_t i = 0; i < failures.size(); ++i)
            excuses[i].is_waived = excuses[i].is_waived || !is_selected(failures[i]);
        const auto lists_this_case = [&](std::size_t entry) { return !context_.excuses.known[entry].clause; };
        outcome_.excuse(failures, excuses,
                        is_load && std::ranges::none_of(excuses.front().entries, lists_this_case));
        if (is_load) {
            for (Failure& failure : failures) failure.steps = {failure.step = load_step};
        }
        if (!failures.empty()) report(std::move(failures));
        restart_log();
    }

    void report(std::vector<Failure> failures) {
        if (sought_ != nullptr && !has_ended_) {
            const auto found =
                std::ranges::find_if(failures, [&](const Failure& one) { return one.shows(*sought_); });
            if (found == failures.end()) return;
            std::rotate(failures.begin(), found, found + 1);
        }
        if (outcome_.findings.size() < most_findings || has_ended_) {
            failures.front().request = port_.last_request();
            failures.front().log = port_.take_log();
            list_others(failures);
            Symptom symptom = sought_ == nullptr ? symptom_of(follower_.log, failures) : Symptom();
            symptom.attribute_to(case_.name, case_.purpose, failures);
            outcome_.findings.push_back({std::move(failures), origin_, played_, 1, std::move(symptom)});
            outcome_.findings.back().cards = cards_with_a_say(follower_.log, reference());
        }
        has_ended_ = has_ended_ || sought_ != nullptr || context_.stops_at_failure ||
                     (outcome_.findings.size() == most_findings && !context_.keeps_deviations);
    }

    const CheckContext& context_;
    const StepPlan& steps_;
    const Judge& judge_;
    Port& port_;
    const Case& case_;
    const Failure* sought_;
    std::vector<std::unique_ptr<Match>>* history_;
    ClauseSet let_off_;

    Follower follower_;
    std::unique_ptr<Match> left_behind_;
    std::shared_ptr<const Match> origin_;
    std::vector<Move> played_;           ///< since the origin
    std::optional<json::value> ran_on_;  ///< the state at the port's next stop, if an input took it there
    std::optional<std::size_t> values_at_a_glance_;
    std::optional<std::pair<Rng, Style>> players_;
    bool attached_ = false;
    bool has_ended_ = false;
    bool has_diverged_ = false;  ///< since the origin
    bool is_by_chance_ = false;
    Outcome outcome_;
};

}  // namespace

Outcome play_case(const CheckContext& context, Port& port, const Case& test_case) {
    Outcome outcome;
    outcome.skip = test_case.skip;
    const auto began = std::chrono::steady_clock::now();
    if (test_case.trial && !test_case.skip) {
        std::ignore = port.take_log();
        outcome = test_case.trial(port, test_case);
        outcome.transcript += port.take_transcript();
    }
    const std::size_t plays = test_case.trial || test_case.skip ? 0 : context.repeats;
    for (std::size_t i = 0; i < plays && outcome.findings.empty(); ++i) {
        const std::string transcript = std::move(outcome.transcript);
        outcome = CasePlayer(context, port, test_case, nullptr, nullptr).run();
        outcome.transcript.insert(0, transcript);
    }
    outcome.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    return outcome;
}

Outcome look_for(const Failure& sought, const CheckContext& context, Port& port, const Case& test_case,
                 std::vector<std::unique_ptr<Match>>* history) {
    return CasePlayer(context, port, test_case, &sought, history).run();
}

bool has_found(const Outcome& outcome, const Failure& sought) {
    return !outcome.findings.empty() && outcome.findings.front().failures.front().shows(sought);
}

}  // namespace turnspec
