#include "impl/files/vectors.hpp"

#include <algorithm>

#include "impl/judge/step_plan.hpp"
#include "impl/reference/scenario.hpp"

namespace turnspec {
namespace {

/// What a scenario puts a port through.
struct Reach {
    std::vector<Clause> clauses;          ///< in the order of the spec
    std::vector<std::string_view> steps;  ///< where a move is made, in the order of the first
};

Reach reach_of(const Scenario& scenario) {
    Reach reach;
    const Replay replay = run_scenario(scenario, [&](const Event& event) {
        if (std::ranges::count(reach.steps, event.step) == 0) reach.steps.push_back(event.step);
    });
    for (const ClauseText* text : clauses_of(scenario.library->game().name())) {
        if (replay.reached.has(text->clause)) reach.clauses.push_back(text->clause);
    }
    return reach;
}

bool is_selected(const Scenario& scenario, const Reach& reach, const StepPlan& plan) {
    const auto by_id = [&](Clause clause) { return plan.selects(clause, ""); };
    const auto by_step = [&](Clause clause) {
        return std::ranges::any_of(reach.steps, [&](auto step) { return plan.selects(clause, step); });
    };
    return std::ranges::any_of(scenario.clauses, by_id) || std::ranges::any_of(reach.clauses, by_id) ||
           std::ranges::any_of(reach.clauses, by_step);
}

}  // namespace

std::map<std::string, std::string> vector_files(const GameKit& game, const std::vector<std::string>& only) {
    const StepPlan plan(game, {}, only);

    std::map<std::string, std::string> files;
    std::string index;
    for (const Scenario& scenario : builtin_scenarios(game)) {
        const Reach reach = reach_of(scenario);
        if (!is_selected(scenario, reach, plan)) continue;
        const std::string name = scenario.name + ".json";
        files[name] = pretty(write_vector(scenario));
        const json::object entry{{"file", name},
                                 {"title", scenario.title},
                                 {"clauses", ids_of(scenario.clauses)},
                                 {"steps", json::array(reach.steps.begin(), reach.steps.end())},
                                 {"exercises", ids_of(reach.clauses)}};
        index += json::serialize(entry) + '\n';
    }
    if (files.empty()) throw BadInput("--only: no vector reaches such a step or clause");
    files.emplace(vector_index, std::move(index));
    return files;
}

}  // namespace turnspec
