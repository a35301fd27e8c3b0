#include "impl/report/retelling.hpp"

#include <fmt/ranges.h>

#include "impl/game/story.hpp"
#include "impl/reference/tellers.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

constexpr std::size_t most_told = 12;
constexpr std::size_t most_departures = 6;
constexpr std::size_t longest_told = 400;

std::vector<std::string> texts_of(const Telling& telling) {
    std::vector<std::string> texts;
    for (const ToldLine& line : telling) texts.push_back(line.text);
    return texts;
}

void make_unheard(Match& match, const Move& move) {
    Journal unread;
    move ? static_cast<void>(match.input(*move, unread)) : static_cast<void>(match.advance(unread));
}

/// Of a long telling, the lines from the first that has the clause, and those that this one belongs to.
Telling excerpt(const Telling& telling, Clause clause) {
    const auto cites = [&](const ToldLine& line) { return std::ranges::count(line.clauses, clause) > 0; };
    const auto cited = static_cast<std::size_t>(std::ranges::find_if(telling, cites) - telling.begin());
    const std::size_t first = cited < most_told || cited == telling.size() ? 0 : cited;
    Telling lines;
    for (std::size_t i = first; i-- > 0;) {
        if (telling[i].depth < (lines.empty() ? telling[first] : lines.front()).depth)
            lines.insert(lines.begin(), telling[i]);
    }
    for (std::size_t i = first; i < telling.size() && lines.size() < most_told; ++i)
        lines.push_back(telling[i]);
    return lines;
}

void add_departure(std::vector<std::string>& lines, const Departure& departure, std::string_view other_side) {
    const auto add = [&](std::string heading, const std::vector<std::string>& changes) {
        if (changes.empty()) return;
        lines.push_back(std::move(heading));
        for (std::size_t i = 0; i < std::min(changes.size(), most_departures); ++i)
            lines.push_back("  " + printable(abridged(changes[i], longest_told)));
        if (changes.size() > most_departures)
            lines.push_back(fmt::format("  ... and {} more", changes.size() - most_departures));
    };
    add(fmt::format("Only in the {}'s state:", other_side), departure.instead);
    add(fmt::format("Not in the {}'s state:", other_side), departure.left_out);
}

}  // namespace

std::optional<Departure> departure_of(const Match& agreed, const Match& reference,
                                      const json::value& other_state) {
    const auto library = agreed.library();
    const Shape& shape = library->game().state_shape();
    std::unique_ptr<Match> other;
    try {
        std::vector<std::string> unknown_keys;
        json::value given = known_part(shape, other_state, false, unknown_keys);
        std::ignore = as_object(given);
        given.as_object().erase("rng");
        load_overlaid(shape, reference.state(), given,
                      [&](const json::value& whole) { other = library->load(whole); });
    } catch (const BadInput&) {
        return std::nullopt;
    }
    const Teller& teller = teller_of(library->game());
    const auto ours = texts_of(teller.changes(agreed, reference));
    const auto theirs = texts_of(teller.changes(agreed, *other));
    return Departure{lacking_in(ours, theirs), lacking_in(theirs, ours)};
}

std::size_t moves_before_failure(const Fault& fault) {
    const Failure& failure = fault.failure;
    std::vector<std::string_view> steps;
    const auto match = fault.library->load(fault.script.setup);
    for (const Move& move : fault.script.moves) {
        steps.push_back(match->at());
        make_unheard(*match, move);
    }
    std::size_t first = steps.size();
    if (failure.steps.size() < 2) return first - std::min<std::size_t>(first, 1);
    std::for_each(failure.steps.rbegin(), failure.steps.rend(), [&](std::string_view step) {
        while (first > 0 && steps[first - 1] == step) --first;
    });
    return first;
}

std::string told_line_text(const ToldLine& line) {
    std::vector<std::string_view> ids;
    for (const Clause clause : line.clauses) ids.push_back(id_of(clause));
    return fmt::format("{:{}}{}  [{}]", "", 2 * (line.depth + 1), printable(line.text), fmt::join(ids, " "));
}

std::vector<std::string> retell(const Fault& fault, std::string_view other_side) {
    const Failure& failure = fault.failure;
    const std::vector<Move>& moves = fault.script.moves;
    const bool has_two_sides = failure.has_field() || failure.kind == Failure::Kind::verdict;
    if (!fault.library || moves.empty() || !has_two_sides) return {};

    const auto agreed = fault.library->load(fault.script.setup);
    const std::size_t first = moves_before_failure(fault);
    for (std::size_t i = 0; i < first; ++i) make_unheard(*agreed, moves[i]);

    const Teller& teller = teller_of(fault.library->game());
    auto reference = agreed->clone();
    Telling telling;
    std::string_view last_step;
    for (std::size_t i = first; i < moves.size(); ++i) {
        last_step = reference->at();
        std::ranges::move(teller.make(*reference, moves[i], nullptr).lines, std::back_inserter(telling));
    }
    if (failure.nearest) {
        reference = fault.library->load(*failure.nearest);
        telling = teller.changes(*agreed, *reference);
    } else if (failure.by_chance || last_step != failure.steps.back()) {
        return {};
    }

    const std::string_view who = failure.nearest ? "The reference, with the nearest draws" : "The reference";
    std::vector<std::string> lines{fmt::format("{}:{}", who, telling.empty() ? " nothing happens." : "")};
    Telling shown = excerpt(telling, failure.clause);
    for (ToldLine& line : shown) {
        line.text = abridged(line.text, longest_told);
        lines.push_back(told_line_text(line));
    }
    if (shown.size() < telling.size())
        lines.push_back(fmt::format("  ... and {}, which --html shows",
                                    counted(telling.size() - shown.size(), "more line")));
    if (const auto departure =
            failure.port_state ? departure_of(*agreed, *reference, *failure.port_state) : std::nullopt)
        add_departure(lines, *departure, other_side);
    return lines;
}

}  // namespace turnspec
