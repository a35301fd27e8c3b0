// The commands for a reviewer.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/cli/command_line.hpp"
#include "impl/files/claims.hpp"
#include "impl/game/exploration.hpp"
#include "impl/reference/scenario.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec::cli {
namespace {

void show_clause(const ClauseText& clause) {
    std::vector<std::string> scenarios;
    for (const Scenario& scenario : builtin_scenarios(game_named(clause.game))) {
        if (std::ranges::count(scenario.clauses, clause.clause) > 0)
            scenarios.push_back(fmt::format("{}/{}", clause.game, scenario.name));
    }
    print(fmt::format("{} ({})\nSource: {}\nSteps:  {}\n\n{}\n", coloured(Colour::bold, clause.id),
                      clause.provenance, clause.source,
                      clause.is_testable() ? fmt::to_string(fmt::join(clause.steps, ", "))
                                           : "none; this is set-up, for a port that deals",
                      clause.body));
    if (clause.parent) print(fmt::format("\nThis ruling decides a detail of {}.\n", id_of(*clause.parent)));
    if (const auto children = children_of(clause.clause); !children.empty()) {
        print("\nThis project's rulings on its details:\n");
        for (const Clause child : children)
            print(fmt::format("  {}\n    {}\n", id_of(child), text_of(child).summary));
    }
    if (!scenarios.empty())
        print(
            fmt::format("\nScenarios, for `turnspec run --explain`:\n  {}\n", fmt::join(scenarios, "\n  ")));
}

struct Spec {
    std::string wanted;

    void declare(Options& options) {
        options.text("ID", "", wanted, "A clause; or a game, or the beginning of some steps or ids");
    }

    [[nodiscard]] int run() const {
        std::string listing;
        for (const ClauseText& clause : all_clauses()) {
            if (clause.id == wanted) {
                show_clause(clause);
                return exit_holds;
            }
            const auto begins_so = [&](std::string_view name) { return name.starts_with(wanted); };
            if (begins_so(clause.id) || clause.game == wanted ||
                std::ranges::any_of(clause.steps, begins_so)) {
                listing += fmt::format("{:<40} {:<10} {}\n", clause.id, clause.provenance, clause.summary);
            }
        }
        if (listing.empty()) {
            std::vector<std::string_view> names(clause_ids.begin(), clause_ids.end());
            for (const GameKit* game : all_games()) names.push_back(game->name());
            throw BadInput(printable(unknown_name("clause", wanted, names)));
        }
        print(listing);
        return exit_holds;
    }
};

struct Explore {
    std::string game_name;
    ExploreOptions bounds;
    std::string json_file;
    std::string out = "out";
    bool out_is_given = false;

    void declare(Options& options) {
        options.game(game_name);
        options.flag("--large", bounds.large, "Add the configurations that take minutes");
        options.number("--max-states", bounds.max_states, "Give up on a configuration after this many", 1);
        options.report("--json", json_file, "Write the counts as JSON");
        options.text("--out", "DIR", out, "Where a counterexample goes");
        options.note_given("--out", out_is_given);
    }

    [[nodiscard]] int run() const {
        const GameKit& game = game_named(game_name);
        FileClaims files;
        files.report("--json", json_file);
        if (out_is_given) files.folder("--out", out);  // a search that finds nothing needs no ./out
        files.settle();
        Exploration total{"", 0, 0, true};
        json::array parts;
        std::vector<std::string> problems;
        for (const Exploration& part : game.explore(bounds)) {
            print_line(fmt::format("{:>10} states {:>11} transitions  {}{}", part.states, part.transitions,
                                   part.configuration, part.complete ? "" : " (not complete)"));
            parts.push_back(json::object{{"bounds", part.configuration},
                                         {"states", part.states},
                                         {"transitions", part.transitions},
                                         {"complete", part.complete}});
            total.states += part.states;
            total.transitions += part.transitions;
            total.complete = total.complete && part.complete;
            total.steps.insert(part.steps.begin(), part.steps.end());
            if (!part.counterexample) continue;

            const auto path =
                files.new_file(out, fmt::format("counterexample-{}-{}", game.name(), parts.size()), ".json");
            write_file(path, pretty(write_scenario(*game.starter(), part.counterexample->script,
                                                   part.counterexample->problem, "")));
            problems.push_back(fmt::format("{}:  turnspec run --explain {}", part.counterexample->problem,
                                           shell_quoted(path.string())));
        }
        for (const std::string_view step : game.steps()) {
            if (total.complete && !total.steps.contains(step))
                problems.push_back(fmt::format("{} is never reached", step));
        }

        for (const std::string& problem : problems)
            print_line(fmt::format("{}  {}", coloured(Colour::red, "FAIL"), problem));
        print_line(fmt::format("{} states, {} transitions; the search is {}", total.states, total.transitions,
                               total.complete ? "complete" : "not complete"));
        if (!json_file.empty()) {
            write_file(json_file,
                       pretty(json::object{{"format", format_version},
                                           {"game", game.name()},
                                           {"states", total.states},
                                           {"transitions", total.transitions},
                                           {"complete", total.complete},
                                           {"configurations", parts},
                                           {"problems", json::array(problems.begin(), problems.end())}}));
        }
        return problems.empty() ? exit_holds : exit_wrong;
    }
};

}  // namespace

void add_reviewing_commands(CommandLine& commands) {
    commands.add<Spec>("spec", "List the clauses, or show one", "en.discard.decay-skips-fresh");
    commands.add<Explore>("explore", "Search every state of small games, and check every invariant",
                          "enchantoria");
}

}  // namespace turnspec::cli
