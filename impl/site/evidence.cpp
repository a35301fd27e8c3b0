#include "impl/site/evidence.hpp"

#include <algorithm>

#include "impl/site/addresses.hpp"
#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

std::vector<Evidence> gather() {
    std::vector<Evidence> all(all_clauses().size());
    const auto of = [&](Clause clause) -> Evidence& { return all[static_cast<std::size_t>(clause)]; };

    for (const auto& [path, text] : embedded_under("model/")) {
        std::size_t number = 0;
        for (const std::string_view line : split(text, '\n')) {
            ++number;
            for (auto at = line.find(clause_qualifier); at != std::string_view::npos;
                 at = line.find(clause_qualifier, at + 1)) {
                const ClauseText* clause = clause_of_name(leading_name(line.substr(at)), game_of_path(path));
                if (clause == nullptr) continue;
                auto& lines = of(clause->clause).lines;
                if (lines.empty() || lines.back().path != path || lines.back().number != number)
                    lines.push_back({path, number, trimmed(line)});
            }
        }
    }
    for (const GameKit* game : all_games()) {
        for (const Scenario& scenario : builtin_scenarios(*game)) {
            const ClauseSet reached = run_scenario(scenario).reached;
            for (const Clause clause : scenario.clauses)
                of(clause).scenarios.push_back({scenario.name, scenario.title, reached.has(clause)});
        }
        for (const Violation& one : game->invariants()) of(one.clause).invariants.push_back(one.invariant);
    }
    for (Evidence& evidence : all) {
        std::ranges::stable_partition(evidence.scenarios, &Example::fires);
        // The rule's own lines come before those that only check it.
        std::ranges::stable_partition(
            evidence.lines, [](const CodeLine& line) { return !line.path.ends_with("/invariants.cpp"); });
    }
    return all;
}

}  // namespace

const Evidence& evidence_for(const ClauseText& clause) {
    static const std::vector<Evidence> all = gather();
    return all[static_cast<std::size_t>(clause.clause)];
}

std::string_view leading_name(std::string_view code) {
    std::size_t end = 0;
    while (end < code.size()) {
        const bool joins = end > 0 && code.substr(end, 2) == "::";
        if (!joins && code[end] != '_' && std::isalnum(static_cast<unsigned char>(code[end])) == 0) break;
        end += joins ? 2 : 1;
    }
    return code.substr(0, end);
}

const ClauseText* clause_of_name(std::string_view name, const GameKit* game) {
    if (game == nullptr || !name.starts_with(clause_qualifier)) return nullptr;
    const auto as_in_code = [](char letter) { return letter == '.' || letter == '-' ? '_' : letter; };
    for (const ClauseText& clause : all_clauses()) {
        const std::string_view unprefixed = clause.id.substr(clause.id.find('.') + 1);
        if (clause.game == game->name() &&
            std::ranges::equal(unprefixed, name.substr(clause_qualifier.size()), {}, as_in_code))
            return &clause;
    }
    return nullptr;
}

}  // namespace turnspec::site
