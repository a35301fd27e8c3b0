#include "impl/report/narrate.hpp"

#include <fmt/format.h>

#include "impl/reference/tellers.hpp"
#include "impl/report/retelling.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec {

std::vector<Clause> clauses_shown(const GameKit& game, std::string_view step, const Move& move,
                                  const ToldMove& told) {
    std::vector<Clause> clauses = told.clauses;
    if (!move && !clauses.empty() && told.lines.empty()) std::erase(clauses, own_clause(game.name(), step));
    return clauses;
}

std::string narrate_start(const Scenario& scenario) {
    std::string text = "On the reference, from " + printable_lines(pretty(scenario.setup));
    for (const auto& [name, card] : scenario.library->load(scenario.setup)->cards()) {
        text += printable(fmt::format("  {}: {}", std::string_view(name), json::serialize(card))) + '\n';
    }
    return text;
}

std::string narrate(Match& match, const Move& move) {
    const GameKit& game = match.library()->game();
    const std::string_view step = match.at();
    const json::value before = match.state();
    const ToldMove told = teller_of(game).make(match, move, nullptr);
    std::string text = coloured(Colour::bold, fmt::format("{}, turn {}", step, shown(before.at("turn"))));
    if (move) text += "  " + shown(*move);
    if (told.refusal) text += fmt::format("  refused: {}", *told.refusal);
    text += '\n';

    for (const ToldLine& line : told.lines) text += without_ci_commands(told_line_text(line)) + '\n';
    if (told.lines.empty()) text += "  Nothing happens.\n";
    const std::vector<Clause> clauses = clauses_shown(game, step, move, told);
    if (!clauses.empty()) text += "  Clauses:\n";
    for (const Clause clause : clauses) {
        const ClauseText& rule = text_of(clause);
        text +=
            fmt::format("    {} ({})  {}\n", rule.id, rule.provenance, coloured(Colour::faint, rule.summary));
    }
    const auto side = [](const std::optional<json::value>& value) {
        return value ? shown(*value) : "nothing";
    };
    std::vector<Difference> changes = compare(game.state_shape(), before, match.state(), {}).differences;
    std::erase_if(changes, [](const Difference& change) { return change.field == "/rng"; });
    if (!changes.empty()) text += "  Changes:\n";
    for (const Difference& change : changes) {
        text += fmt::format("    {}  {} -> {}\n", printable(change.pointer), side(change.expected),
                            side(change.actual));
    }
    return text;
}

}  // namespace turnspec
