#include "impl/judge/judge.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

/// Whether a state has the keys on the way to a place. An item that is gone is seen from its list.
bool has_keys(const json::value& value, std::span<const std::string> segments) {
    if (segments.empty() || !value.is_structured()) return true;
    const auto has_rest = [&](const json::value& part) { return has_keys(part, segments.subspan(1)); };
    if (value.is_array())
        return value.get_array().empty() || std::ranges::any_of(value.get_array(), has_rest);
    return std::ranges::any_of(value.get_object(), [&](const auto& entry) {
        return (segments.front() == "*" || entry.key() == segments.front()) && has_rest(entry.value());
    });
}

/// Whether the log has a rule that went by ids whose order in the engine is another, or is not known.
bool reads_other_order(const StateFacts& facts, const MoveLog& log, const IdMap& ids) {
    return std::ranges::any_of(split(facts.id_kinds, ' '), [&](std::string_view kind) {
        const std::string by_id = fmt::format("/{}s/#%", kind);
        std::set<std::int64_t> read;
        for (const auto& [step, note] : log.entries()) {
            if (note.place && note.place->pattern.ends_with(by_id) &&
                has_word(facts.clauses_on_order_of_ids, id_of(note.clause)))
                read.insert(note.place->numbers[0]);
        }
        return !ids.keeps_order(kind, read);
    });
}

}  // namespace

Pardon Judge::pardon_for(const Follower& follower) const {
    const auto is_later = [&](const MoveLog::Entry& entry) { return later_clauses().has(entry.note.clause); };
    if (!later_clauses().empty() && std::ranges::any_of(follower.log.entries(), is_later))
        return Pardon::later_edition;
    return habits().own_ids && reads_other_order(game().facts(), follower.log, follower.ids)
               ? Pardon::order_of_ids
               : Pardon::none;
}

Judgement Judge::conclude(Follower& follower, Result result, const json::value& state) const {
    follower.ids = std::move(result.ids);
    if (result.differences.empty()) return {{}, result.values};

    Judgement judgement{field_failures(game(), follower.log, std::move(result.differences)), result.values};
    const auto shown =
        std::make_shared<const json::value>(result.restated ? *result.restated : state, json::storage_ptr());
    for (Failure& failure : judgement.failures) failure.port_state = shown;
    return judgement;
}

Judgement Judge::judge(Follower& follower, const json::value& state) const {
    const Pardon pardon = pardon_for(follower);
    Judgement judgement =
        conclude(follower, compare(*follower.match, state, follower.ids, follower.log.has_input()), state);
    judgement.pardon = pardon;
    return judgement;
}

std::optional<Failure> Judge::hold_to_invariants(Follower& follower, const json::value& state) const {
    const MoveLog& log = follower.log;
    std::unique_ptr<Match> adopted;
    try {
        adopted = adopt_as_given(*follower.match, state, follower.ids, log.has_input());
    } catch (const BadInput& fault) {
        return step_failure(game(), log, Failure::Kind::invariant,
                            fmt::format("After a random draw, the state is malformed: {}", fault.what()));
    }
    // With a phase left out, the steps no longer follow the tables.
    const bool several_steps = !log.is_one_advance() || !habits().omits.empty();
    if (const auto violation =
            log.start() ? adopted->violation_since(*log.start(), several_steps) : std::nullopt) {
        Failure failure =
            step_failure(game(), log, Failure::Kind::invariant,
                         fmt::format("After a random draw, this no longer holds: {}.", violation->invariant));
        failure.clause = violation->clause;
        failure.related = {violation->clause};
        return failure;
    }
    follower.match = std::move(adopted);
    return std::nullopt;
}

void Judge::explain_impossible(Judgement& judgement, const Follower& nearest, const Route& route,
                               const std::optional<Failure>& violation) const {
    const auto state = std::make_shared<const json::value>(nearest.match->state());
    for (Failure& failure : judgement.failures) {
        failure.nearest = state;
        if (route.asks_only_for_chance && !is_left_to_chance(failure.difference)) continue;
        failure.kind = Failure::Kind::impossible;
        failure.message =
            "No draws lead to this state. What is expected is the nearest state that they do lead to.";
        if (violation) failure.message += " " + violation->message;
    }
}

Judgement Judge::judge_draws(Follower& follower, Route route) const {
    using Finding = Retraced::Finding;
    const json::value& state = *route.legs.back().state;
    // Inputs that follow a draw can carry it anywhere.
    route.asks_only_for_chance = route.legs.size() == 1 || !route.plays_peer;
    const auto is_open = [&](const Difference& difference) {
        return !route.asks_only_for_chance || is_left_to_chance(difference);
    };
    Result own = compare(*follower.match, state, follower.ids, follower.log.has_input());
    const bool diverged = std::ranges::any_of(own.differences, is_open);
    Pardon pardon = pardon_for(follower);
    Retraced retraced;
    if (diverged && follower.log.start())
        retraced = retrace(*this, *follower.log.start(), follower.ids, route, *follower.match);

    Judgement judgement;
    if (!diverged) {
        judgement = conclude(follower, std::move(own), state);
    } else if (retraced.finding == Finding::undecided) {
        std::erase_if(own.differences, is_open);
        const auto violation = own.differences.empty() ? hold_to_invariants(follower, state) : std::nullopt;
        judgement = conclude(follower, std::move(own), state);
        if (violation) judgement.failures.push_back(*violation);
        if (violation && later_clauses().has(violation->clause)) pardon = Pardon::later_edition;
        judgement.undecided = true;
    } else {
        Follower unproved{std::exchange(follower.match, std::move(retraced.match)),
                          std::exchange(follower.log, std::move(retraced.log)), follower.ids};
        if (const Move& input = route.legs[std::min(retraced.leg, route.legs.size() - 1)].input) {
            judgement.failures.push_back(
                step_failure(game(), follower.log, Failure::Kind::verdict,
                             "No draws make this input legal, and it was accepted: " + shown(*input)));
        } else {
            judgement = judge(follower, state);
            if (retraced.finding == Finding::impossible)
                explain_impossible(judgement, follower, route, hold_to_invariants(unproved, state));
        }
    }

    // An older engine leaves the reference's ways at a later clause, so any that has one may be the engine's.
    judgement.pardon = retraced.met_later_clause ? Pardon::later_edition : std::max(pardon, judgement.pardon);
    judgement.by_chance = true;
    judgement.diverged = diverged;
    if (judgement.failures.empty() && !options().strict) {
        const Result rest = compare(*follower.match, state, follower.ids, false, Scope::with_bookkeeping);
        judgement.needs_reload =
            std::ranges::any_of(rest.differences, [&](const auto& one) { return is_left_to_chance(one); });
    }
    return judgement;
}

void Judge::add_exercised(const Follower& follower, ClauseSet& exercised, const json::value* given) const {
    const auto was_compared = [&](const Place& place) {
        return sees(place, follower.ids) && (given == nullptr || habits().omits_empty ||
                                             has_keys(*given, Pattern(place.pointer()).segments()));
    };
    for (const auto& [step, note] : follower.log.entries()) {
        if (later_clauses().has(note.clause)) continue;
        if (!exercised.has(note.clause) && (!note.place || was_compared(*note.place)))
            exercised.add(note.clause);
    }
}

std::vector<Failure> Judge::unjudged_differences(const Follower& follower, const json::value& state) const {
    if (options().strict) return {};
    Result result = compare(*follower.match, state, follower.ids, false, Scope::shown_bookkeeping);
    if (result.differences.empty()) return {};
    return field_failures(game(), follower.log, std::move(result.differences));
}

}  // namespace turnspec
