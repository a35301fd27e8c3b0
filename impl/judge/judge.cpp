#include "impl/judge/judge.hpp"

#include <fmt/format.h>

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

/// Names the most specific of the entries that `bears` accepts: by rank, then by how narrow a place
/// it touched, then the latest.
void name_clause(Failure& failure, const MoveLog& log, auto bears) {
    std::pair<int, std::size_t> best{-1, 0};
    for (const auto& [step, note] : log.entries()) {
        if (!bears(note)) continue;
        if (!failure.relates_to(note.clause)) failure.related.push_back(note.clause);
        const std::pair specificity(text_of(note.clause).rank, note.place ? note.place->pattern.size() : 0);
        if (specificity < best) continue;
        best = specificity;
        failure.clause = note.clause;
        failure.step = step;
    }
    std::ranges::sort(failure.related);
}

/// The clause that says that a field is left alone. One of this very step outweighs one of any step.
std::optional<Clause> keeper_of(std::string_view game, std::string_view step, const Pattern& path) {
    std::optional<Clause> keeper;
    for (const ClauseText* clause : clauses_of(game)) {
        const bool keeps =
            std::ranges::any_of(clause->keeps, [&](const Pattern& kept) { return kept.covers(path); });
        if (keeps && (clause->names_step(step) || (clause->acts_in(step) && !keeper)))
            keeper = clause->clause;
    }
    return keeper;
}

}  // namespace

bool Failure::relates_to(Clause other) const { return std::ranges::find(related, other) != related.end(); }

std::string Failure::signature() const {
    return fmt::format("{} {} {}", static_cast<int>(kind), steps.back(), difference.field);
}

Judge::Judge(const GameKit& game, CompareOptions comparing, bool partial)
    : game_(game), comparing_(std::move(comparing)), options_{comparing_.strict, partial} {
    for (const std::string& pointer : comparing_.ignored) {
        from_source("--ignore " + pointer, [&] { std::ignore = game.state_shape().at(pointer); });
        options_.ignored.emplace_back(pointer);
    }
    if (comparing_.own_rng) options_.ignored.emplace_back("/rng");
    after_a_draw_ = options_;
    for (const Pattern& field : game.chance_fields()) after_a_draw_.ignored.push_back(field);
}

Failure Judge::step_failure(const MoveLog& log, Failure::Kind kind, std::string message) const {
    Failure failure{kind, log.steps(), log.last_step(), log.turn()};
    if (failure.steps.empty()) failure.steps.push_back(failure.step);
    failure.clause = own_clause(game_.name(), failure.step);
    failure.related = {failure.clause};
    failure.message = std::move(message);
    return failure;
}

Failure Judge::blame(const MoveLog& log, Difference difference) const {
    Failure failure = step_failure(log, Failure::Kind::difference, "");
    const Pattern path(difference.path);
    failure.difference = std::move(difference);
    failure.related.clear();
    name_clause(failure, log, [&](const Note& note) {
        if (!note.place) return false;
        // The rule that numbers items has no say in whether an item is there.
        const Pattern place(note.place->pointer());
        return note.place->pattern.ends_with("/id") ? place.covers(path) : place.overlaps(path);
    });
    if (failure.related.empty()) {
        failure.clause = keeper_of(game_.name(), failure.step, path).value_or(failure.clause);
        failure.related = {failure.clause};
    }
    return failure;
}

Failure Judge::verdict_failure(const MoveLog& log, std::optional<std::string_view> refusal,
                               const json::value* port_code) const {
    Failure failure = step_failure(log, Failure::Kind::verdict, "");
    failure.steps = {failure.step};
    failure.related.clear();
    // A refusal's own clause is the last of those that decided on the input.
    for (const Note& note : log.journal().notes()) {
        if (refusal && note.place) continue;
        if (!failure.relates_to(note.clause)) failure.related.push_back(note.clause);
        if (refusal || (!note.place && text_of(note.clause).rank >= text_of(failure.clause).rank))
            failure.clause = note.clause;
    }
    if (!failure.relates_to(failure.clause)) failure.related.push_back(failure.clause);
    std::ranges::sort(failure.related);

    failure.difference = {"", "", std::string(refusal.value_or("accepted")),
                          json::value(refusal ? "refused" : "accepted"),
                          json::value(refusal ? "accepted" : "refused")};
    failure.message = refusal
                          ? fmt::format("The input should be refused as {}, and was accepted.", *refusal)
                          : fmt::format("The input is legal, and was refused with {}.", shown(*port_code));
    return failure;
}

std::optional<Failure> Judge::adopt(const MoveLog& log, std::unique_ptr<Match>& reference,
                                    const json::value& state) const {
    const Shape& shape = game_.state_shape();
    const auto load = [&](json::value given) {
        given.get_object().erase("rng");
        return reference->library()->load(overlaid(shape, reference->state(), given));
    };
    std::vector<std::string> unknown;
    const json::value known = known_part(shape, state, false, unknown);
    std::unique_ptr<Match> adopted;
    try {
        adopted = load(known);
    } catch (const BadInput&) {
        try {
            adopted =
                load(without_bookkeeping(shape, known));  // the engine may keep other things under those keys
        } catch (const BadInput& fault) {
            return step_failure(log, Failure::Kind::invariant,
                                fmt::format("After a random draw, the state is malformed: {}", fault.what()));
        }
    }
    if (const auto violation = adopted->violation_since(*log.start(), !log.is_one_advance())) {
        Failure failure =
            step_failure(log, Failure::Kind::invariant,
                         fmt::format("After a random draw, this no longer holds: {}.", violation->invariant));
        failure.clause = violation->clause;
        failure.related = {violation->clause};
        return failure;
    }
    reference = std::move(adopted);
    return std::nullopt;
}

bool Judge::hides_chance(const Match& reference, const json::value& state) const {
    DiffOptions with_bookkeeping = options_;
    with_bookkeeping.bookkeeping = true;
    const Comparison rest =
        turnspec::compare(game_.state_shape(), reference.state(), state, with_bookkeeping);
    return std::ranges::any_of(rest.differences, [&](const Difference& difference) {
        return after_a_draw_.ignores(Pattern(difference.path));
    });
}

Judgement Judge::compare(const MoveLog& log, std::unique_ptr<Match>& reference,
                         const json::value& state) const {
    std::array<unsigned char, 1 << 16> buffer;
    json::monotonic_resource memory(buffer.data(), buffer.size());
    const bool drew = comparing_.own_rng && log.start()->rng() != reference->rng();
    Comparison comparison = turnspec::compare(game_.state_shape(), reference->state(&memory), state,
                                              drew ? after_a_draw_ : options_);

    Judgement judgement{{}, comparison.values, drew};
    for (Difference& difference : comparison.differences)
        judgement.failures.push_back(blame(log, std::move(difference)));
    if (drew && judgement.failures.empty()) {
        if (auto failure = adopt(log, reference, state)) judgement.failures.push_back(std::move(*failure));
        judgement.needs_reload = hides_chance(*reference, state);
    }
    if (!judgement.failures.empty())
        judgement.failures.front().port_state.emplace(state, json::storage_ptr());
    return judgement;
}

void Judge::add_exercised(const MoveLog& log, bool by_chance, ClauseSet& exercised) const {
    const auto was_compared = [&](const Place& place) {
        if (options_.ignored.empty()) return true;
        const Pattern pattern(place.pointer());
        if (!by_chance) return !options_.ignores(pattern);
        return std::ranges::none_of(after_a_draw_.ignored,
                                    [&](const Pattern& ignored) { return ignored.overlaps(pattern); });
    };
    for (const auto& [step, note] : log.entries()) {
        if (!exercised.has(note.clause) && (!note.place || was_compared(*note.place)))
            exercised.add(note.clause);
    }
}

}  // namespace turnspec
