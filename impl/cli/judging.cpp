#include "impl/cli/judging.hpp"

#include <fmt/format.h>

#include "impl/files/known_failing.hpp"
#include "impl/report/report.hpp"
#include "impl/site/viewer.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec::cli {
namespace {

/// Does every job even if one fails, so that one full disk or closed pipe loses no other report.
void do_all(const std::vector<std::function<void()>>& jobs) {
    std::exception_ptr first_error;
    for (const auto& job : jobs) {
        try {
            if (job) job();
        } catch (const OutputClosed&) {
            continue;  // the verdict is still worth its exit code
        } catch (const BadInput&) {
            if (!first_error) first_error = std::current_exception();
        }
    }
    if (first_error) std::rethrow_exception(first_error);
}

}  // namespace

void declare_compare_options(Options& options, CompareOptions& comparing) {
    options.flag("--strict", comparing.strict, "Compare bookkeeping too");
    options.list("--ignore", "POINTER", comparing.ignored, "Do not compare this field; * is any one segment");
    options.list("--unordered", "POINTER", comparing.unordered, "Compare this list in any order");
}

void declare_thresholds(Options& options, std::size_t& min_clauses, bool& must_be_complete) {
    options.number("--min-clauses", min_clauses, "Fail if fewer clauses are exercised", 0);
    options.flag("--complete", must_be_complete, "Fail if the verdict is only partial");
}

void declare_judging_options(Options& options, JudgingOptions& judging) {
    declare_compare_options(options, judging.comparing);
    options.list("--waive", "CLAUSE", judging.waived,
                 "Excuse the fields that this clause decides, and what follows from them");
    options.flag("--no-rulings", judging.no_rulings, "Waive every clause that is this project's ruling");
    options.text("--cards", "FILE", judging.cards_file, "The team's own card definitions");
    options.text("--known-failing", "FILE", judging.known_failing_file, "The list of what is known to fail");
    options.text("--write-known-failing", "FILE", judging.baseline_file,
                 "Write the narrowest list with which this run passes");
    declare_thresholds(options, judging.min_clauses, judging.must_be_complete);
    options.flag("--fail-fast", judging.fail_fast, "Stop at the first failure");
}

void claim_files(FileClaims& files, const JudgingOptions& judging) {
    if (judging.fail_fast && !judging.baseline_file.empty())
        throw BadInput("--write-known-failing has to see every failure, and --fail-fast stops at the first");
    files.reads("--cards", judging.cards_file);
    files.reads("--known-failing", judging.known_failing_file);
    files.replaces("--write-known-failing", judging.baseline_file, "--known-failing");
}

void write_baseline(RunReport& report, const JudgingOptions& judging, bool whole) {
    if (judging.baseline_file.empty()) return;
    const std::string name = printable(judging.baseline_file);
    if (report.is_cut_short || report.interrupted || !report.bad_inputs.empty()) {
        report.remarks.push_back(
            fmt::format("{} was not written, since the run did not come to its end.", name));
        return;
    }
    const Baseline baseline = baseline_for(report.deviations, report, whole);
    write_file(judging.baseline_file, baseline.text);
    report.remarks.push_back(
        fmt::format("Wrote {} to {}, for --known-failing.", counted(baseline.entries, "line"), name));
    const auto is_outside_the_cases = [](const Fault& fault) {
        return !fault.library && fault.failure.ends_port();
    };
    if (baseline.left_out > 0 || std::ranges::any_of(report.faults, is_outside_the_cases))
        report.remarks.emplace_back(
            "The run will still fail: a crash or a hang can be listed only for a scenario.");
}

void Reports::declare(Options& options) {
    options.text("--out", "DIR", out, "Where reproductions go");
    options.note_given("--out", out_is_given);
    options.report("--json", json_file, "Write the report as JSON");
    options.report("--junit", junit_file, "Write the report as JUnit XML");
    options.report("--html", html_file, "Write a page that replays each failure");
}

void Reports::claim(FileClaims& files) const {
    files.report("--json", json_file);
    files.report("--junit", junit_file);
    files.report("--html", html_file);
    if (out_is_given) files.folder("--out", out);  // a run that passes needs no ./out
}

int Reports::hand_in(RunReport& report, FileClaims& files, const std::function<void()>& finish) const {
    std::vector<std::function<void()>> jobs;
    if (!out.empty()) jobs.emplace_back([&] { write_reproductions(report, out, files); });
    jobs.push_back(finish);
    if (!json_file.empty()) jobs.emplace_back([&] { write_file(json_file, pretty(json_report(report))); });
    if (!junit_file.empty()) jobs.emplace_back([&] { write_file(junit_file, junit_report(report)); });
    if (!html_file.empty()) jobs.emplace_back([&] { write_file(html_file, site::html_report(report)); });
    jobs.emplace_back([&] { print(terminal_report(report)); });
    do_all(jobs);
    return report.exit_code();
}

}  // namespace turnspec::cli
