#include "impl/judge/suspects.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace turnspec {
namespace {

/// The clause that says that a field is left alone. One of this very step outweighs one of any step.
std::optional<Clause> keeper_of(std::string_view game, std::string_view step, const Pattern& path) {
    std::optional<Clause> keeper;
    for (const ClauseText* clause : clauses_of(game)) {
        if (is_kept_by(clause->clause, path) &&
            (clause->names_step(step) || (clause->acts_in(step) && !keeper)))
            keeper = clause->clause;
    }
    return keeper;
}

/// Names the most specific of the entries that bear on a path: by rank, then by how narrow a place it
/// touched, then the latest.
void name_clause(Failure& failure, const MoveLog& log, const std::vector<Pattern>& places,
                 const Pattern& path) {
    std::pair<int, std::size_t> best{-1, 0};
    auto place = places.begin();
    for (const auto& [step, note] : log.entries()) {
        if (!note.place) continue;
        if (!bears_on(*place++, path)) continue;
        if (!failure.relates_to(note.clause)) failure.related.push_back(note.clause);
        const std::pair specificity(text_of(note.clause).rank, note.place->pattern.size());
        if (specificity < best) continue;
        best = specificity;
        failure.clause = note.clause;
        failure.step = step;
    }
    std::ranges::sort(failure.related);
}

}  // namespace

bool bears_on(const Pattern& place, const Pattern& path) {
    // A rule that numbers items, or that only says which of them stands where, has no say in how many there
    // are.
    const std::vector<std::string>& segments = place.segments();
    const bool is_of_items = !segments.empty() && (segments.back() == "id" || segments.back() == "*");
    return is_of_items ? place.covers(path) : place.overlaps(path);
}

bool is_kept_by(Clause clause, const Pattern& path) {
    return std::ranges::any_of(text_of(clause).keeps, [&](const Pattern& kept) { return kept.covers(path); });
}

Failure step_failure(const GameKit& game, const MoveLog& log, Failure::Kind kind, std::string message) {
    Failure failure{kind, log.steps(), log.last_step(), log.turn()};
    if (failure.steps.empty()) failure.steps.push_back(failure.step);
    failure.clause = own_clause(game.name(), failure.step);
    failure.related = {failure.clause};
    failure.message = std::move(message);
    return failure;
}

std::vector<Failure> field_failures(const GameKit& game, const MoveLog& log,
                                    std::vector<Difference> differences) {
    std::vector<Pattern> places;
    for (const auto& [step, note] : log.entries()) {
        if (note.place) places.emplace_back(note.place->pointer());
    }
    const Failure of_the_step = step_failure(game, log, Failure::Kind::difference, "");
    std::vector<Failure> failures;
    for (Difference& difference : differences) {
        Failure& failure = failures.emplace_back(of_the_step);
        const Pattern path(difference.path);
        failure.difference = std::move(difference);
        failure.related.clear();
        name_clause(failure, log, places, path);
        if (!failure.related.empty()) continue;
        failure.clause = keeper_of(game.name(), failure.step, path).value_or(failure.clause);
        failure.related = {failure.clause};
    }
    return failures;
}

Failure verdict_failure(const GameKit& game, const MoveLog& log, std::optional<std::string_view> refusal,
                        const json::value* port_code) {
    Failure failure = step_failure(game, log, Failure::Kind::verdict, "");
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
    if (refusal) failure.refusal = *refusal;
    if (!refusal && port_code->is_string()) failure.refusal = port_code->get_string();
    return failure;
}

}  // namespace turnspec
