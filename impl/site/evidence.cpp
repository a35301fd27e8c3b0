#include "impl/site/evidence.hpp"

#include <algorithm>

#include "impl/reference/registry.hpp"
#include "impl/site/addresses.hpp"

namespace turnspec::site {
namespace {

/// The invariants name a clause too, but they only watch it.
bool is_of_a_rule(const Mention& mention) {
    return mention.line.path.find("/invariants") == std::string_view::npos;
}

/// What `./dev lines` measured for this line, unless the line or the scenario has changed since. `twins` is
/// the number of earlier lines in its file that read the same.
std::optional<Sighting> measured_reach(const ClauseText& clause, const CodeLine& line, std::ptrdiff_t twins) {
    static const json::value table = parse_json(cited("impl/site/lines.json"));
    const json::value* rows = table.get_object().if_contains(line.path);
    if (rows == nullptr) return std::nullopt;
    for (const json::value& value : rows->get_array()) {
        const json::object& row = value.get_object();
        if (text_member(row, "clause") != clause.id || text_member(row, "line") != line.text) continue;
        if (twins-- > 0) continue;
        if (!row.contains("scenario")) break;
        const auto move = row.at("move").to_number<std::size_t>();
        for (const ScenarioRun& run : scenario_runs()) {
            if (run.game == clause.game && run.name == text_member(row, "scenario") &&
                move <= run.moves.size() && run.moves.at(move - 1).noted.has(clause.clause))
                return Sighting{&run, move};
        }
    }
    return std::nullopt;
}

void find_reach_of_lines(const ClauseText& clause, Evidence& evidence) {
    for (auto mention = evidence.lines.begin(); mention != evidence.lines.end(); ++mention) {
        const auto twins = std::count_if(evidence.lines.begin(), mention, [&](const Mention& other) {
            return other.line.path == mention->line.path && other.line.text == mention->line.text;
        });
        mention->reached = measured_reach(clause, mention->line, twins);
    }
    // Where the rules name a clause once, whatever notes it has reached that line.
    if (std::ranges::count_if(evidence.lines, is_of_a_rule) != 1 || evidence.scenarios.empty()) return;
    const ScenarioRun* run = evidence.scenarios.front();
    const std::size_t move = run->first_move_with(clause.clause);
    if (move > 0 && !evidence.lines.front().reached) evidence.lines.front().reached = Sighting{run, move};
}

std::vector<Evidence> gather() {
    std::vector<Evidence> all(all_clauses().size());
    const auto of = [&](Clause clause) -> Evidence& { return all[static_cast<std::size_t>(clause)]; };

    for (const CodeLine& line : code_lines()) {
        if (!line.path.starts_with("model/")) continue;
        for (auto at = line.text.find(clause_qualifier); at != std::string_view::npos;
             at = line.text.find(clause_qualifier, at + 1)) {
            const ClauseText* clause =
                clause_of_name(leading_name(line.text.substr(at)), game_of_path(line.path));
            if (clause == nullptr) continue;
            auto& lines = of(clause->clause).lines;
            if (lines.empty() || lines.back().line.text.data() != line.text.data()) lines.push_back({line});
        }
    }
    for (const ScenarioRun& run : scenario_runs()) {
        for (const Clause clause : run.listed) of(clause).scenarios.push_back(&run);
    }
    for (const GameKit* game : all_games()) {
        for (const Violation& one : game->invariants()) of(one.clause).invariants.push_back(one);
    }
    for (const ClauseText& clause : all_clauses()) {
        Evidence& evidence = of(clause.clause);
        std::ranges::stable_partition(evidence.scenarios,
                                      [&](const ScenarioRun* run) { return run->fired.has(clause.clause); });
        std::ranges::stable_partition(evidence.lines, is_of_a_rule);
        find_reach_of_lines(clause, evidence);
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
