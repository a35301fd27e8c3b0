#include "impl/report/narrate.hpp"

#include <fmt/format.h>

#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec {

std::vector<Clause> clauses_in(const Journal& journal) {
    std::vector<Clause> clauses;
    for (const Note& note : journal.notes()) {
        if (std::ranges::find(clauses, note.clause) == clauses.end()) clauses.push_back(note.clause);
    }
    return clauses;
}

std::string narrate_start(const Scenario& scenario) {
    std::string text = "On the reference, from " + printable_lines(pretty(scenario.setup));
    for (const auto& [name, card] : scenario.library->load(scenario.setup)->cards()) {
        text += printable(fmt::format("  {}: {}", std::string_view(name), json::serialize(card))) + '\n';
    }
    return text;
}

std::string narrate(const Event& event, const json::value& before) {
    std::string text =
        coloured(Colour::bold, fmt::format("{}, turn {}", event.step, shown(before.at("turn"))));
    if (event.move) text += "  " + shown(*event.move);
    if (event.refusal) text += fmt::format("  refused: {}", *event.refusal);
    text += '\n';

    for (const Clause clause : clauses_in(event.journal)) {
        const ClauseText& rule = text_of(clause);
        text +=
            fmt::format("    {} ({})  {}\n", rule.id, rule.provenance, coloured(Colour::faint, rule.summary));
    }
    const auto side = [](const std::optional<json::value>& value) {
        return value ? shown(*value) : "nothing";
    };
    for (const Difference& change :
         compare(event.match.library()->game().state_shape(), before, event.match.state(), {}).differences) {
        if (change.field == "/rng") continue;
        text += fmt::format("      {}  {} -> {}\n", printable(change.pointer), side(change.expected),
                            side(change.actual));
    }
    return text;
}

}  // namespace turnspec
