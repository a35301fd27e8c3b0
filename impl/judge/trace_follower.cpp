#include "impl/judge/trace_follower.hpp"

#include <algorithm>
#include <limits>

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

constexpr std::size_t most_kinds_of_finding = 200;
constexpr std::size_t most_legs = 10'000;
constexpr int every_turn = std::numeric_limits<int>::max();

std::optional<std::string_view> verdict_at(const Match& match, const json::value& input) {
    Journal unread;
    return match.clone()->input(input, unread);
}

}  // namespace

TraceFollower::TraceFollower(std::unique_ptr<Match> start, const Habits& habits, const OpaqueCards& cards,
                             std::string name, const TraceOptions& options, Outcome& outcome)
    : habits_(habits),
      cards_(cards),
      name_(std::move(name)),
      options_(options),
      outcome_(outcome),
      game_(start->library()->game()),
      follower_{std::move(start)} {
    judge_.emplace(game_, options.comparing, habits, true);
    if (options.started) options.started(match());
    judge_->omitted().pass_over(match());
    follower_.ids = judge_->ids_of_loaded(match());
    has_opaque_card_in_play_ = cards.could_act_in(match().state());
    start_afresh();
}

void TraceFollower::start_afresh() {
    follower_.log.begin(match(), true);
    route_ = {{}, true};
    is_astray_ = false;
}

/// A stand-in has been defined since the reference was loaded.
void TraceFollower::follow_library() {
    if (match().library() == cards_.library() || lost_ != Lost::no) return;
    try {
        follower_.match = cards_.library()->load(match().state());
    } catch (const BadInput&) {
        lost_ = Lost::to_opaque_card;  // one stand-in does not fit both places
    }
}

bool TraceFollower::may_move() {
    if (has_opaque_card_in_play_ && !match().is_over() &&
        !has_word(game_.facts().steps_without_cards, match().at()))
        lost_ = Lost::to_opaque_card;
    return lost_ == Lost::no;
}

/// An engine need not log the peer's honest checksum messages.
bool TraceFollower::advance_past_peer() {
    if (!may_move()) return false;
    const std::string_view step = match().at();
    if (follower_.log.advance(match())) {
        judge_->omitted().pass_over(match());
        if (options_.observer)
            options_.observer({step, Move(), std::nullopt, follower_.log.journal(), match()});
        return true;
    }
    const Move answer = match().peer_input();
    if (answer) give(*answer);
    return answer.has_value();
}

std::optional<std::string_view> TraceFollower::give(const Move& input) {
    const std::string_view step = match().at();
    const auto refusal = follower_.log.input(match(), *input);
    judge_->omitted().pass_over(match());
    if (options_.observer) options_.observer({step, input, refusal, follower_.log.journal(), match()});
    return refusal;
}

/// A trace does not say when a refused input came, so that one is tried on a copy, and moves nothing on.
bool TraceFollower::is_refused_ahead(const json::value& input, const json::value& code) const {
    if (verdict_at(match(), input) != "wrong-step") return false;
    if (code == "wrong-step") return true;
    const auto ahead = match().clone();
    Journal unread;
    while (verdict_at(*ahead, input) == "wrong-step" &&
           (ahead->advance(unread) || (ahead->peer_input() && !ahead->input(*ahead->peer_input(), unread)))) {
        judge_->omitted().pass_over(*ahead);
    }
    return verdict_at(*ahead, input).has_value();
}

void TraceFollower::judge_input(const json::value& input, const json::value* refused) {
    if (refused != nullptr && is_refused_ahead(input, *refused)) return;
    while (verdict_at(match(), input) == "wrong-step" && advance_past_peer()) {
    }
    if (!may_move() || (refused != nullptr && has_drawn())) {
        ++outcome_.counts.unjudged_inputs;
        return;
    }
    auto before = refused == nullptr ? nullptr : match().clone();
    const auto refusal = give(input);
    if (refusal.has_value() == (refused != nullptr)) return;
    if (has_drawn()) {
        is_astray_ = true;
        return;
    }
    if (unsure_ && unsure_->first == match().turn()) {
        ++outcome_.counts.unjudged_inputs;
    } else {
        fail({verdict_failure(game_, follower_.log, refusal, refused)},
             with_doubt(judge_->pardon_for(follower_)));
    }
    // What the engine refused has changed nothing. What it made of an illegal input, only its next state can
    // tell.
    if (refused == nullptr) {
        lost_ = unsure_ && unsure_->first == match().turn() ? unsure_->second : Lost::after_failure;
    } else {
        follower_.match = std::move(before);
        start_afresh();
    }
}

void TraceFollower::take_input(json::value input, const json::value* refused) {
    follow_library();
    if (refused == nullptr && match().library() == cards_.library()) match().check_spelling(input);
    ++outcome_.counts.inputs;

    const auto quotes_ids = [&](const auto& entry) {
        return has_word(game_.facts().texts_of_ids, entry.key()) ||
               game_.facts().sums_of_ids.ends_with("/" + std::string(entry.key()));
    };
    const bool is_foreign = judge_->omitted().owns(input) ||
                            (judge_->habits().own_ids && std::ranges::any_of(input.as_object(), quotes_ids));
    if (lost_ == Lost::no && refused == nullptr) {
        if (cards_.could_act_in(input)) lost_ = Lost::to_opaque_card;
        if (!follower_.ids.knows(input) || route_.legs.size() == most_legs) lost_ = Lost::after_failure;
    }
    if (lost_ != Lost::no || is_foreign || cards_.could_act_in(input) || (is_astray_ && refused != nullptr)) {
        ++outcome_.counts.unjudged_inputs;
        return;
    }
    input = follower_.ids.for_reference(std::move(input));
    if (!is_astray_) judge_input(input, refused);
    if (refused == nullptr && judge_->habits().own_rng) route_.legs.push_back({std::move(input)});
}

Leg TraceFollower::leg_to(const json::value& state) const {
    Leg leg{std::nullopt, std::make_shared<const json::value>(state), [](const Match&, bool) { return true; },
            true};
    if (!state.get_object().contains("at")) return leg;

    const std::string_view name = text_member(state.get_object(), "at");
    const std::string_view step = within("at", [&] { return game_.step_named(name); });
    const json::value* given_turn = state.get_object().if_contains("turn");
    const std::int64_t turn = given_turn == nullptr ? 0 : integer_of(*given_turn).value_or(0);
    leg.arrives = [step, turn](const Match& match, bool) {
        return match.at() == step && match.turn() >= turn;
    };
    leg.may_come_later = false;
    return leg;
}

/// Runs on to the step and the turn that a logged state names, as far as the reference can go. Without `at`,
/// it may be the state at any step up to the next one that waits for a player.
void TraceFollower::catch_up(const Leg& leg) {
    const auto is_there = [&] {
        if (!leg.may_come_later) return leg.arrives(match(), true);
        return judge_->compare(match(), *leg.state, follower_.ids, follower_.log.has_input())
            .differences.empty();
    };
    while (!is_astray_ && !is_there() && advance_past_peer()) {
    }
}

Judgement TraceFollower::judge_state(const Leg& leg) {
    if (!judge_->habits().own_rng) return judge_->judge(follower_, *leg.state);
    route_.legs.push_back(leg);
    while (!doubtful_.empty() && (doubtful_.front().start->turn() + 1 < match().turn() ||
                                  doubtful_.front().route.legs.size() > most_legs))
        doubtful_.pop_front();
    for (Doubtful& earlier : doubtful_)
        earlier.route.legs.insert(earlier.route.legs.end(), route_.legs.begin(), route_.legs.end());

    Doubtful these{follower_.log.start(), follower_.ids, route_};
    Judgement judgement =
        has_drawn() ? judge_->judge_draws(follower_, route_) : judge_->judge(follower_, *leg.state);
    if (judgement.diverged && !judgement.undecided && options_.retraced) options_.retraced(follower_.log);
    if (!judgement.failures.empty() && follows_from_earlier_draws()) judgement.failures.clear();
    if (judgement.needs_reload && these.start) doubtful_.push_back(std::move(these));
    return judgement;
}

/// Several draws may have led to an earlier state, with bookkeeping that only shows now.
bool TraceFollower::follows_from_earlier_draws() {
    if (doubtful_.empty()) return false;
    const Doubtful& earliest = doubtful_.front();
    Retraced retraced = retrace(*judge_, *earliest.start, earliest.ids, earliest.route, match());
    if (retraced.finding != Retraced::Finding::possible) return false;
    follower_ = {std::move(retraced.match), {}, std::move(retraced.ids)};
    return true;
}

void TraceFollower::count_agreement() {
    outcome_.agreements.add_comparison(follower_.log);
    outcome_.card_agreements.add_comparison(follower_.log, match());
    outcome_.library = match().library();
}

bool TraceFollower::may_glance() const {
    return judge_->can_glance() && judge_->later_clauses().empty() && lost_ == Lost::no && !is_astray_ &&
           doubtful_.empty() && match().library() == cards_.library();
}

bool TraceFollower::take_state_at_a_glance(const Token& state) {
    const Token* at = state.member("at");
    if (at == nullptr || std::ranges::find(steps_, at->text) == steps_.end()) return false;
    const Token* given_turn = state.member("turn");
    const std::int64_t turn =
        given_turn != nullptr && given_turn->kind == json::kind::int64 ? given_turn->number : 0;
    while ((match().at() != at->text || match().turn() < turn) && advance_past_peer()) {
    }
    // Whether a clause is exercised depends on the keys that the state gives.
    const auto is_new = [&](const MoveLog::Entry& entry) {
        return !outcome_.exercised.has(entry.note.clause);
    };
    if (lost_ != Lost::no || has_drawn() || std::ranges::any_of(follower_.log.entries(), is_new))
        return false;
    const auto values = judge_->glance(match(), state);
    if (!values) return false;

    Counts& counts = outcome_.counts;
    ++counts.states;
    ++counts.comparisons;
    counts.values += *values - (state.member("game") != nullptr ? 1 : 0);
    count_agreement();
    start_afresh();
    return true;
}

void TraceFollower::take_state(const json::value& state) {
    Counts& counts = outcome_.counts;
    follow_library();
    const Leg leg = leg_to(state);
    ++counts.states;
    if (lost_ == Lost::no) catch_up(leg);
    Judgement judgement = lost_ == Lost::no ? judge_state(leg) : Judgement();

    if (!judgement.failures.empty() && unsure_ && unsure_->first == follower_.log.turn())
        lost_ = unsure_->second;
    if (judgement.undecided && is_astray_) lost_ = Lost::after_failure;
    if (lost_ != Lost::no) {
        ++counts.unjudged_states;
        counts.opaque_states += lost_ == Lost::to_opaque_card ? 1 : 0;
        take_up(state);
        return;
    }
    counts.by_chance += judgement.by_chance ? 1 : 0;
    counts.undecided += judgement.undecided ? 1 : 0;
    // `game` says nothing.
    counts.values += judgement.values - std::min(judgement.values, state.get_object().count("game"));
    if (!judgement.failures.empty()) {
        const Pardon pardon = with_doubt(judgement.pardon);
        fail(std::move(judgement.failures), pardon);
        pardon == Pardon::later_edition ? take_up_after_later_clause(state) : take_up(state);
        return;
    }
    ++counts.comparisons;
    if (!judgement.undecided) count_agreement();
    if (judgement.undecided)
        unsure_ = judgement.needs_reload ? std::optional(std::pair(match().turn(), Lost::after_failure))
                                         : std::nullopt;
    if (!judgement.undecided) judge_->add_exercised(follower_, outcome_.exercised, &state);
    const bool is_later = judgement.pardon == Pardon::later_edition;
    const bool ends_doubt =
        later_clause_shows_until_ == every_turn && shows_all(match(), state, Comparer::Scope::all);
    if (is_later || ends_doubt) {
        take_up_after_later_clause(state);
    } else if (judgement.needs_reload && shows_other_secrets(state)) {
        take_up(state);
    } else {
        start_afresh();
    }
}

/// Whether the engine's draws went another way than those that were found, in what only shows turns later.
bool TraceFollower::shows_other_secrets(const json::value& state) const {
    const std::vector<Pattern> secrets = patterns_in(game_.facts().lasting_secrets);
    const auto is_secret = [&](const Difference& difference) {
        return std::ranges::any_of(secrets,
                                   [&](const Pattern& one) { return one.covers(Pattern(difference.path)); });
    };
    return !secrets.empty() &&
           std::ranges::any_of(
               judge_->compare(match(), state, follower_.ids, false, Comparer::Scope::shown_bookkeeping)
                   .differences,
               is_secret);
}

Pardon TraceFollower::with_doubt(Pardon pardon) const {
    return later_clause_shows_until_ >= follower_.log.turn() ? Pardon::later_edition : pardon;
}

bool TraceFollower::shows_all(const Match& match, const json::value& state, Comparer::Scope scope) const {
    const Comparer whole(game_, {false, true, options_.comparing.ignored, options_.comparing.unordered},
                         habits_, false);
    return whole.compare(match, state, habits_.own_ids ? IdMap(game_, json::object()) : IdMap(), true, scope)
        .differences.empty();
}

/// Even a state that agrees may differ in what is not compared.
void TraceFollower::take_up_after_later_clause(const json::value& state) {
    take_up(state);
    if (shows_all(match(), state, Comparer::Scope::with_bookkeeping)) {
        later_clause_shows_until_.reset();
    } else {
        later_clause_shows_until_ =
            shows_all(match(), state, Comparer::Scope::all) ? match().turn() : every_turn;
    }
}

void TraceFollower::take_up(const json::value& state) {
    const Lost was_lost = std::exchange(lost_, lost_ == Lost::no ? Lost::after_failure : lost_);
    doubtful_.clear();
    std::unique_ptr<Match> adopted;
    try {
        // Ids that have not been followed cannot be paired, so the engine's own become the reference's.
        const bool keeps_ids = was_lost != Lost::no && !habits_.own_ids && !habits_.omits_empty;
        const CardLibrary* library = cards_.library().get();
        adopted = keeps_ids ? judge_->adopt(match(), state, library)
                            : judge_->adopt_as_given(match(), state, follower_.ids, true, library);
    } catch (const BadInput&) {
        return;
    }
    // The reference has missed moves, so what the state leaves out cannot be filled in from it.
    if (was_lost != Lost::no && !shows_all(*adopted, state, Comparer::Scope::all)) return;

    // From here on, the engine's generator and counters are known only if the log shows them.
    Habits habits = habits_;
    const bool shows_bookkeeping = shows_all(*adopted, state, Comparer::Scope::with_bookkeeping);
    habits.own_rng = habits.own_rng || !state.get_object().contains("rng");
    habits.own_ids = habits.own_ids || !shows_bookkeeping;
    judge_.emplace(game_, options_.comparing, habits, true);
    if (was_lost != Lost::no && !shows_bookkeeping) unsure_.emplace(adopted->turn(), was_lost);

    follower_.match = std::move(adopted);
    const IdMap unpaired(game_, json::object());
    follower_.ids = judge_->compare(match(), state, habits.own_ids ? unpaired : IdMap(), true).ids;
    has_opaque_card_in_play_ = cards_.could_act_in(state);
    lost_ = Lost::no;
    start_afresh();
}

void TraceFollower::fail(std::vector<Failure> failures, Pardon pardon) {
    const MoveLog& log = follower_.log;
    if (pardon == Pardon::later_edition) {
        for (const MoveLog::Entry& entry : log.entries()) outcome_.overtaken.add(entry.note.clause);
        later_clause_shows_until_ = every_turn;
    }
    for (Failure& failure : failures) {
        failure.place = place_;
        failure.by_chance = has_drawn() || failure.nearest;
    }
    const std::vector<Excuse> excuses = options_.excuses.of(game_, log, failures, name_, pardon);
    if (options_.keeps_deviations) {
        const auto deviations = deviations_of(game_, log, failures, name_);
        for (std::size_t i = 0; i < failures.size(); ++i) {
            if (!excuses[i].is_waived) outcome_.deviations.insert(deviations[i]);
        }
    }
    outcome_.excuse(failures, excuses, false);
    if (failures.empty()) return;

    Symptom symptom = symptom_of(log, failures);
    std::string likeness = failures.front().signature();
    if (findings_.size() < most_kinds_of_finding) {
        for (const Suspect& suspect : symptom.suspects)
            likeness += std::string(id_of(suspect.clause)) + std::to_string(suspect.fields);
    }
    const CardList cards = cards_with_a_say(log, match());
    outcome_.library = match().library();
    const auto [earlier, is_new] = findings_.emplace(likeness, outcome_.findings.size());
    if (!is_new) {
        ++outcome_.findings[earlier->second].times;
        keep_common(outcome_.findings[earlier->second].cards, cards);
        return;
    }
    list_others(failures);
    outcome_.findings.push_back(
        {std::move(failures), log.start(), log.moves_since_start(), 1, std::move(symptom), cards});
}

}  // namespace turnspec
