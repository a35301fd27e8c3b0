#include "impl/site/runs.hpp"

#include "impl/reference/scenario.hpp"

namespace turnspec::site {
namespace {

ScenarioRun::Played played_in(const Event& event, const CardLibrary& library) {
    ScenarioRun::Played played{event.step, event.move.has_value()};
    for (const Note& note : event.journal.notes()) played.noted.add(note.clause);
    for (const CardId card : event.journal.cards()) {
        const std::string_view id = card_id_in(library, card);
        const json::value* shipped = library.game().starter()->definition(id);
        if (shipped != nullptr && *shipped == *library.definition(id)) played.cards.emplace(id);
    }
    return played;
}

std::vector<ScenarioRun> run_all_scenarios() {
    std::vector<ScenarioRun> runs;
    for (const GameKit* game : all_games()) {
        for (const Scenario& scenario : builtin_scenarios(*game)) {
            ScenarioRun run{game->name(), scenario.name, scenario.title, scenario.source, scenario.clauses};
            const auto watch = [&](const Event& event) {
                run.moves.push_back(played_in(event, *scenario.library));
            };
            run.fired = run_scenario(scenario, watch).reached;
            runs.push_back(std::move(run));
        }
    }
    return runs;
}

}  // namespace

std::size_t ScenarioRun::first_move_with(Clause clause) const {
    const auto found =
        std::ranges::find_if(moves, [&](const Played& move) { return move.noted.has(clause); });
    return found == moves.end() ? 0 : static_cast<std::size_t>(found - moves.begin()) + 1;
}

const std::vector<ScenarioRun>& scenario_runs() {
    static const std::vector<ScenarioRun> runs = run_all_scenarios();
    return runs;
}

}  // namespace turnspec::site
