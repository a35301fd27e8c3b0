#include "impl/check/plan.hpp"

#include <fmt/format.h>

#include <turnspec/core/digest.hpp>

#include "impl/files/files.hpp"
#include "impl/judge/step_plan.hpp"
#include "impl/judge/trials.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

json::array sorted(std::vector<std::string> words) {
    std::ranges::sort(words);
    return json::array(words.begin(), words.end());
}

json::object settings_of(const Plan& plan, const CheckOptions& options) {
    Digest scenarios;
    for (const Scenario& scenario : plan.scenarios) {
        scenarios.add(scenario.name);
        if (!options.scenario_files.empty())
            scenarios.add(json::serialize(scenario.setup) + json::serialize(scenario.script));
    }
    json::array known;
    for (const KnownEntry& entry : plan.excuses.known) known.emplace_back(entry.text);
    return {
        {"release", TURNSPEC_VERSION},
        {"game", plan.library->game().name()},
        {"--seed", options.seed},
        {"--cases", plan.games},
        {"scenarios", fmt::format("{}, with the digest {:016x}", plan.scenarios.size(), scenarios.value())},
        {"--cards", fmt::format("{:016x}", digest(json::serialize(team_cards_in(*plan.library))))},
        {"--odds", options.odds},
        {"--only", sorted(options.only)},
        {"--strict", options.comparing.strict},
        {"--ignore", sorted(options.comparing.ignored)},
        {"--unordered", sorted(options.comparing.unordered)},
        {"--waive", sorted(options.waived)},
        {"--no-rulings", options.no_rulings},
        {"--known-failing", std::move(known)}};
}

}  // namespace

json::object team_cards_in(const CardLibrary& library) {
    json::object cards;
    for (const auto& [name, definition] : library.definitions()) {
        const json::value* standard = library.game().starter()->definitions().if_contains(name);
        if (standard == nullptr || *standard != definition) cards[name] = definition;
    }
    return cards;
}

Plan::Plan(const GameKit& game, const CheckOptions& options)
    : library(library_with_file(game, options.cards_file)),
      games(options.games.value_or(options.scenario_files.empty() ? default_games : 0)) {
    const FoundFiles found = find_scenarios(options.scenario_files);
    left_out = found.left_out;
    for (const FoundFile& file : found.files) {
        Scenario& scenario = scenarios.emplace_back(read_scenario(file));
        from_source(file.path, [&] {
            demand(&scenario.library->game() == &game, "game", fmt::format("is not {}", game.name()));
            const Replay replay = run_scenario(scenario);
            if (!replay.failure) return;
            const std::string fault = "fails on the reference itself: " + *replay.failure;
            if (!replay.correction) throw BadInput(fault);
            outdated.push_back(fmt::format("{}: {}", printable(file.path), fault));
            scenario.script.resize(replay.steps_passed);
        });
    }
    std::vector<std::string> names;
    for (const Scenario& scenario : scenarios) names.push_back(scenario.name);
    const bool runs_built_in = scenarios.empty() && !options.no_scenarios;
    if (runs_built_in || !options.known_failing_file.empty()) {
        std::vector<Scenario> built_in = builtin_scenarios(game);
        for (const Scenario& scenario : built_in) names.push_back(scenario.name);
        if (runs_built_in) scenarios = std::move(built_in);
    }
    for (const std::string& name : trial_names(game, names)) names.push_back(name);
    excuses = options.excuses(game, names);
    settings = settings_of(*this, options);

    // These throw for a wrong --only, --ignore or --unordered.
    std::ignore = StepPlan(game, {}, options.only);
    std::ignore = Comparer(game, options.comparing, {}, false);
}

}  // namespace turnspec
