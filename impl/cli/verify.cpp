// The commands that judge without a port: `verify`, and `merge`.
#include <fmt/format.h>

#include "impl/cli/judging.hpp"
#include "impl/files/files.hpp"
#include "impl/report/merge.hpp"
#include "impl/report/rerun.hpp"
#include "impl/report/shard_codec.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec::cli {
namespace {

struct Verify {
    std::vector<std::string> paths;
    VerifyOptions given;
    Reports reports;

    void declare(Options& options) {
        options.list("FILE", "", paths, "Traces, folders of them, or - for stdin");
        options.flag("--own-rng", given.comparing.own_rng, "The engine has its own generator");
        options.flag("--opaque-cards", given.opaque_cards, "Carry along cards that have no definition");
        declare_judging_options(options, given);
        reports.declare(options);
    }

    [[nodiscard]] int run() const {
        VerifyOptions options = given;
        options.keeps_results = !reports.junit_file.empty();
        const FoundFiles traces = find_files(paths, {".jsonl", ".ndjson"});
        FileClaims files;
        files.reads("FILE", traces);
        claim_files(files, options);
        reports.claim(files);
        files.settle();

        RunReport report = verify_files(traces, options);
        for (const std::string& fault : report.bad_inputs) print_error(fmt::format("turnspec: {}\n", fault));
        if (report.compared_nothing() && report.faults.empty() && report.bad_inputs.empty())
            print_error("turnspec: nothing was compared; a trace needs a state after its first line\n");
        return reports.hand_in(report, files, [&] {
            add_reruns(report, options, traces, reports.out, files);
            write_baseline(report, options, false);
        });
    }
};

struct Merge {
    std::vector<std::string> paths;
    std::size_t min_clauses = 0;
    bool must_be_complete = false;
    Reports reports;

    void declare(Options& options) {
        options.list("REPORT", "", paths, "The --json report of each shard, or folders of them");
        options.reads_reports();
        declare_thresholds(options, min_clauses, must_be_complete);
        reports.declare(options);
    }

    [[nodiscard]] int run() const {
        const FoundFiles found = find_files(paths, {".json"});
        FileClaims files;
        files.reads("REPORT", found);
        reports.claim(files);
        files.settle();

        std::vector<Shard> shards;
        for (const FoundFile& file : found.files) {
            const json::value document = read_json_file(file.path);
            // A shard's folder holds its reproductions too.
            const bool was_named = std::ranges::count(paths, file.path) > 0;
            if (!was_named && at_pointer(document, "/script") != nullptr) continue;
            shards.push_back(
                {file.path, from_source(file.path, [&] { return read_shard(as_object(document)); })});
        }
        if (shards.empty()) throw BadInput("there is no report to merge");
        RunReport report = merge(std::move(shards));
        if (min_clauses > 0) report.min_clauses = min_clauses;
        report.must_be_complete = report.must_be_complete || must_be_complete;
        return reports.hand_in(report, files);
    }
};

}  // namespace

void add_verify_commands(CommandLine& commands) {
    commands.add<Verify>("verify", "Check the games that an engine has logged",
                         "game.jsonl logs --junit report.xml");
    commands.add<Merge>("merge", "Join the reports of a check's shards", "shard-*.json --junit report.xml");
}

}  // namespace turnspec::cli
