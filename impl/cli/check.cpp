// The main command.
#include <fmt/format.h>
#include <boost/scope_exit.hpp>

#include "impl/cli/compare_options.hpp"
#include "impl/cli/port_options.hpp"
#include "impl/files/claims.hpp"
#include "impl/files/files.hpp"
#include "impl/report/report.hpp"
#include "impl/site/viewer.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"
#include "impl/transport/processes.hpp"

namespace turnspec::cli {
namespace {

void read_shard(std::string_view text, CheckOptions& options) {
    const auto parts = split(text, '/');
    options.shard = whole_number<std::size_t>(parts.front()).value_or(0);
    options.shards = whole_number<std::size_t>(parts.back()).value_or(0);
    if (parts.size() != 2 || options.shard < 1 || options.shard > options.shards || options.shards > bound) {
        throw BadInput(printable(fmt::format("--shard {}: give I/N, with I from 1 to N, such as 1/4", text)));
    }
}

/// Does every job even if one fails, so that one full disk or closed pipe loses no other report.
void do_all(const std::vector<std::function<void()>>& jobs) {
    std::exception_ptr first_error;
    for (const auto& job : jobs) {
        try {
            job();
        } catch (const OutputClosed&) {
            continue;  // the verdict is still worth its exit code
        } catch (const BadInput&) {
            if (!first_error) first_error = std::current_exception();
        }
    }
    if (first_error) std::rethrow_exception(first_error);
}

struct Check {
    std::string game_name;
    CheckOptions given;
    std::string shard = "1/1";
    std::string json_file;
    std::string junit_file;
    std::string html_file;
    bool out_is_given = false;

    void declare(Options& options) {
        options.game(game_name);
        options.seed(given.seed);
        options.number("--cases", given.games,
                       fmt::format("Generated games ({}, or none with --scenario)", default_games), 0);
        options.list("--scenario", "FILE", given.scenario_files,
                     "Run just these files, folders or built-in GAME/NAME");
        options.flag("--no-scenarios", given.no_scenarios, "Run the generated games alone");
        options.list("--only", "PREFIX", given.only, "Check just the steps or clauses that begin so");
        options.list("--waive", "CLAUSE", given.waived, "Excuse the differences that this clause bears on");
        options.flag("--no-rulings", given.no_rulings, "Waive every clause that is this project's ruling");
        declare_compare_options(options, given.comparing);
        options.text("--cards", "FILE", given.cards_file, "The team's own card definitions");
        options.text("--known-failing", "FILE", given.known_failing_file,
                     "Scenarios and clauses that must still fail");
        options.number("--min-clauses", given.min_clauses, "Fail if fewer clauses are exercised", 0);
        declare_port_options(options, given.port);
        options.number("--jobs", given.jobs, "Port processes or connections at once (1)", 1, 256);
        options.text("--shard", "I/N", shard, "Run only the Ith of N shares of the cases");
        options.flag("--fail-fast", given.fail_fast, "Stop at the first failure");
        options.flag("--no-shrink", given.no_shrink, "Write failing cases as they are");
        options.text("--out", "DIR", given.out, "Where reproductions go");
        options.note_given("--out", out_is_given);
        options.report("--json", json_file, "Write the report as JSON");
        options.report("--junit", junit_file, "Write the report as JUnit XML");
        options.report("--html", html_file, "Write a page that replays each failure");
        options.text("--transcript", "FILE", given.transcript_file,
                     "Write every request and reply, as JSON lines");
    }

    [[nodiscard]] int run() const {
        const GameKit& game = game_named(game_name);
        CheckOptions options = given;
        options.port.validate(fmt::format("check {}", game.name()));
        read_shard(shard, options);
        FileClaims files;
        files.reads("--scenario", find_scenarios(options.scenario_files));
        files.reads("--cards", options.cards_file);
        files.reads("--known-failing", options.known_failing_file);
        files.runs(options.port.command);
        files.log("--transcript", options.transcript_file);
        files.report("--json", json_file);
        files.report("--junit", junit_file);
        files.report("--html", html_file);
        if (out_is_given) files.folder("--out", options.out);  // a run that passes needs no ./out
        files.settle();
        options.port.keeps_transcript = !options.transcript_file.empty();

        supervise_children();
        BOOST_SCOPE_EXIT_ALL(&) { sweep_up_orphans(); };
        CheckReport report = check(game, options, !junit_file.empty());

        std::vector<std::function<void()>> jobs{[&] { write_reproductions(report, options, files); }};
        if (!json_file.empty())
            jobs.emplace_back([&] { write_file(json_file, pretty(json_report(report))); });
        if (!junit_file.empty())
            jobs.emplace_back([&] { write_file(junit_file, junit_report(report, options)); });
        if (!html_file.empty())
            jobs.emplace_back([&] { write_file(html_file, site::html_report(report, options)); });
        jobs.emplace_back([&] { print(terminal_report(report, options)); });
        do_all(jobs);

        constexpr int killed_by_signal = 128;  // as a shell would report it
        return report.interrupted ? killed_by_signal + interrupting_signal() : report.exit_code();
    }
};

}  // namespace

void add_check_command(CommandLine& commands) {
    commands.add<Check>("check",
                        "Check a port against the reference: turnspec check GAME [OPTIONS] -- COMMAND...",
                        "enchantoria --junit report.xml -- node port.js");
}

}  // namespace turnspec::cli
