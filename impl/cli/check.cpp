// The main command.
#include <fmt/format.h>
#include <boost/scope_exit.hpp>

#include "impl/cli/judging.hpp"
#include "impl/cli/port_options.hpp"
#include "impl/files/files.hpp"
#include "impl/report/rerun.hpp"
#include "impl/support/text.hpp"
#include "impl/transport/processes.hpp"

namespace turnspec::cli {
namespace {

void read_shard_option(std::string_view text, CheckOptions& options) {
    const auto parts = split(text, '/');
    options.shard = whole_number<std::size_t>(parts.front()).value_or(0);
    options.shards = whole_number<std::size_t>(parts.back()).value_or(0);
    if (parts.size() != 2 || options.shard < 1 || options.shard > options.shards || options.shards > bound) {
        throw BadInput(printable(fmt::format(
            "--shard {}: give I/N, with I from 1 to N and N up to {}, such as 1/4", text, bound)));
    }
}

struct Check {
    std::string game_name;
    CheckOptions given;
    std::string shard = "1/1";
    Reports reports{std::string(default_out)};

    void declare(Options& options) {
        options.game(game_name);
        options.seed(given.seed);
        options.number("--cases", given.games,
                       fmt::format("Generated games ({}, or none with --scenario)", default_games), 0);
        options.list("--scenario", "FILE", given.scenario_files,
                     "Run just these files, folders or built-in GAME/NAME");
        options.flag("--no-scenarios", given.no_scenarios, "Run the generated games alone");
        options.list("--only", "PREFIX", given.only, "Check just the steps or clauses that begin so");
        options.flag("--odds", given.odds,
                     "Also count the outcomes of small draws, and hold them to their odds");
        declare_judging_options(options, given);
        options.number("--repeat", given.repeats,
                       "Play each case this often, for a port that draws for itself (1)", 1);
        declare_port_options(options, given.port);
        options.number("--jobs", given.jobs, "Port processes or connections at once (1)", 1, 256);
        options.text("--shard", "I/N", shard, "Run only the Ith of N shares of the cases");
        options.flag("--no-shrink", given.no_shrink, "Write failing cases as they are");
        reports.declare(options);
        options.text("--transcript", "FILE", given.transcript_file,
                     "Write every request and reply, as JSON lines");
    }

    [[nodiscard]] int run() const {
        const GameKit& game = game_named(game_name);
        CheckOptions options = given;
        options.port.validate(fmt::format("check {}", game.name()));
        read_shard_option(shard, options);
        FileClaims files;
        files.reads("--scenario", find_scenarios(options.scenario_files));
        claim_files(files, options);
        files.runs(options.port.command);
        files.log("--transcript", options.transcript_file);
        reports.claim(files);
        files.settle();
        options.keeps_results = !reports.junit_file.empty() || !reports.json_file.empty();
        options.port.keeps_transcript = !options.transcript_file.empty();

        supervise_children();
        BOOST_SCOPE_EXIT_ALL(&) { sweep_up_orphans(); };
        RunReport report = check(game, options);
        const int exit_code = reports.hand_in(report, files, [&] {
            add_reruns(report, options, reports.out, files);
            const bool has_all_cases = options.scenario_files.empty() && !options.no_scenarios;
            write_baseline(report, options, has_all_cases && options.only.empty() && options.shards == 1);
        });

        constexpr int killed_by_signal = 128;  // as a shell would report it
        return report.interrupted ? killed_by_signal + interrupting_signal() : exit_code;
    }
};

}  // namespace

void add_check_command(CommandLine& commands) {
    commands.add<Check>("check",
                        "Check a port against the reference: turnspec check GAME [OPTIONS] -- COMMAND...",
                        "enchantoria --junit report.xml -- node port.js");
}

}  // namespace turnspec::cli
