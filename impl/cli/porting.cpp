// The other commands for a team that has a port.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/check/check.hpp"
#include "impl/cli/command_line.hpp"
#include "impl/cli/table_options.hpp"
#include "impl/files/claims.hpp"
#include "impl/files/files.hpp"
#include "impl/files/vectors.hpp"
#include "impl/reference/schemas.hpp"
#include "impl/reference/server.hpp"
#include "impl/reference/simulate.hpp"
#include "impl/report/narrate.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec::cli {
namespace {

struct Serve {
    std::string game;
    std::string cards_file;
    bool deals = false;

    void declare(Options& options) {
        options.game(game);
        options.text("--cards", "FILE", cards_file, "More card definitions");
        options.flag("--deals", deals, "Say in the hello that it deals new games");
    }

    [[nodiscard]] int run() const {
        settle_input("--cards", cards_file);
        TextInput requests("-");
        serve(library_with_file(game_named(game), cards_file), requests, print_line, deals);
        return exit_holds;
    }
};

struct RunScenarios {
    std::vector<std::string> files;
    bool explain = false;
    bool state = false;
    bool invariants = false;

    void declare(Options& options) {
        options.list("FILE", "", files, "Scenario files, folders of them, or built-in GAME/NAME");
        options.flag("--explain", explain, "Tell each step, with its clauses and what changed");
        options.flag("--state", state, "Print only the final state, as JSON");
        options.flag("--invariants", invariants, "Also fail at a move that breaks an invariant");
    }

    [[nodiscard]] int run() const {
        std::array<std::size_t, 3> by_code{};
        const FoundFiles found = find_scenarios(files);
        FileClaims claims;
        claims.reads("FILE", found);
        claims.settle();
        for (const FoundFile& file : found.files) {
            try {
                ++by_code.at(run_one(file.path));
            } catch (const BadInput& fault) {
                print_error(fmt::format("turnspec: {}\n", fault.what()));
                ++by_code[exit_bad_call];
            }
        }
        for (const std::string& remark : found.left_out)
            (state ? print_error : print)(fmt::format("NOTE  {}\n", remark));
        if (!state)
            print_line(fmt::format("{} passed, {} failed", by_code[exit_holds],
                                   by_code[exit_wrong] + by_code[exit_bad_call]));
        if (by_code[exit_bad_call] > 0) return exit_bad_call;
        return by_code[exit_wrong] > 0 ? exit_wrong : exit_holds;
    }

    [[nodiscard]] int run_one(const std::string& path) const {
        const Scenario scenario = read_scenario(path);
        if (!state && !scenario.checks_something()) {
            throw BadInput(printable(path) +
                           ": /script: checks nothing; it needs an expect, a count or a refused input");
        }
        const auto told = scenario.library->load(scenario.setup);
        const Observer tell = [&](const Event& event) { print(narrate(*told, event.move)); };
        if (explain && !state) print(narrate_start(scenario));
        const Replay replay = run_scenario(scenario, explain && !state ? tell : Observer(), invariants);

        if (state) print_line(json::serialize(replay.match->state()));
        const std::string heading = printable(fmt::format("{}  {}", path, scenario.title));
        if (replay.failure) {
            const std::string text =
                fmt::format("{}  {}\n      {}\n", coloured(Colour::red, "FAIL"), heading, *replay.failure);
            state ? print_error(text) : print(text);
        } else if (!state) {
            print_line(fmt::format("{}    {}", coloured(Colour::green, "ok"), heading));
        }
        return replay.failure ? exit_wrong : exit_holds;
    }
};

struct Simulate {
    std::string game;
    std::string cards_file;
    Simulation simulation{default_seed};
    TableOptions table;

    void declare(Options& options) {
        options.game(game);
        options.seed(simulation.seed);
        options.number("--players", simulation.players, "How many play; by default the seed decides", 0);
        options.number("--turns", simulation.turns,
                       fmt::format("Stop after this many ({})", simulation.turns), 1, bound - 1);
        options.text("--cards", "FILE", cards_file, "More card definitions");
        table.declare(options, "the first player's (red without --coin), then the second's");
    }

    [[nodiscard]] int run() const {
        FileClaims files;
        files.reads("--cards", cards_file);
        table.claim(files);
        files.settle();
        const auto library = library_with_file(game_named(game), cards_file);
        Simulation chosen = simulation;
        chosen.table = table.request();
        simulate(*library, chosen, [](const json::value& line) { print_line(json::serialize(line)); });
        return exit_holds;
    }
};

struct Vectors {
    std::string game;
    std::string out;
    std::vector<std::string> only;

    void declare(Options& options) {
        options.game(game);
        options.required("--out", "DIR", out, "The folder to write");
        options.list("--only", "PREFIX", only, "Just those that reach a step or clause that begins so");
    }

    [[nodiscard]] int run() const {
        const auto files = vector_files(game_named(game), only);
        write_folder("--out", out, files);
        print_line(fmt::format("Wrote {} to {}, listed in {}", counted(files.size() - 1, "vector"),
                               printable(out), vector_index));
        std::size_t others = 0;
        for (const auto& entry : std::filesystem::directory_iterator(out)) {
            if (entry.path().extension() == ".json" && !files.contains(entry.path().filename().string()))
                ++others;
        }
        if (others > 0)
            print_line(
                fmt::format("NOTE  The folder also holds {} from before, which the index does not list",
                            counted(others, ".json file")));
        return exit_holds;
    }
};

struct Schemas {
    std::string out;

    void declare(Options& options) { options.required("--out", "DIR", out, "The folder to write"); }

    [[nodiscard]] int run() const {
        std::map<std::string, std::string> files;
        for (const auto& [name, schema] : schemas()) files[name] = pretty(schema);
        write_folder("--out", out, files);
        print_line(fmt::format("Wrote {} to {}", counted(files.size(), "schema"), printable(out)));
        return exit_holds;
    }
};

}  // namespace

void add_porting_commands(CommandLine& commands) {
    add_init_command(commands);
    commands.add<Serve>("serve", "Be a port: the reference, speaking the protocol on stdin and stdout",
                        "sanctum");
    commands.add<RunScenarios>("run", "Run scenarios on the reference", "--explain enchantoria/four-mana");
    commands.add<Simulate>("simulate", "Play a whole game with built-in players, and print its trace",
                           "sanctum --seed 7 > game.jsonl");
    commands.add<Vectors>("vectors", "Write the scenarios with every state in full, for a port's own tests",
                          "sanctum --out vectors");
    commands.add<Schemas>("schemas", "Write the JSON Schemas of every message and file", "--out schemas");
}

}  // namespace turnspec::cli
