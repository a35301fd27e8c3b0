// The commands for a reviewer.
#include <fmt/format.h>

#include "impl/cli/command_line.hpp"
#include "impl/files/claims.hpp"
#include "impl/game/exploration.hpp"
#include "impl/reference/scenario.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"
#include "impl/system/shell.hpp"

namespace turnspec::cli {
namespace {

struct Explore {
    std::string game_name;
    ExploreOptions bounds;
    std::string json_file;
    std::string out = "out";
    bool out_is_given = false;

    void declare(Options& options) {
        options.game(game_name);
        options.flag("--large", bounds.large, "Add the configurations that take minutes");
        options.flag("--replicas", bounds.replicas,
                     "Search Sanctum's two replicas, and the messages between them");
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
            if (bounds.replicas) {
                problems.push_back(part.counterexample->problem);
                for (const std::string& line : part.counterexample->exchange)
                    problems.back() += "\n      " + line;
                continue;
            }

            const auto path =
                files.new_file(out, fmt::format("counterexample-{}-{}", game.name(), parts.size()), ".json");
            write_file(path, pretty(write_scenario(*game.starter(), part.counterexample->script,
                                                   part.counterexample->problem, "")));
            problems.push_back(fmt::format("{}:  turnspec run --explain {}", part.counterexample->problem,
                                           quoted_for_user(path.string())));
        }
        for (const std::string_view step : game.steps()) {
            if (total.complete && !bounds.replicas && !total.steps.contains(step))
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
    add_spec_command(commands);
    add_cards_command(commands);
    commands.add<Explore>("explore", "Search every state of small games, and check every invariant",
                          "enchantoria");
}

}  // namespace turnspec::cli
