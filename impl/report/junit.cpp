// The report of --junit.
#include <fmt/format.h>

#include "impl/report/report.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

std::string test_case(const CheckReport& report, std::string_view name, std::string_view content) {
    const std::string opening = fmt::format(R"(    <testcase classname="turnspec.{}" name="{}")", report.game,
                                            markup_escaped(printable(name)));
    return content.empty() ? opening + "/>\n" : fmt::format("{}>{}</testcase>\n", opening, content);
}

std::string failure_element(std::string_view type, std::string_view message, std::string_view text) {
    return fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", type, markup_escaped(message),
                       markup_escaped(text));
}

}  // namespace

std::string junit_report(const CheckReport& report, const CheckOptions& options) {
    using Status = CaseResult::Status;
    std::vector<std::string> failures;
    for (const Fault& fault : report.faults) {
        const Failure& failure = fault.failure;
        const std::string message =
            fmt::format("{}: {}", step_range(failure),
                        failure.kind == Failure::Kind::difference ? id_of(failure.clause) : failure.message);
        failures.push_back(
            failure_element(name_of(failure.kind), message, describe(fault, report, options, false)));
    }

    std::string cases;
    for (const auto& [index, status, detail] : report.results) {
        std::string content = status == Status::failed ? failures[detail] : "";
        if (status == Status::known) content = R"(<skipped message="known to fail"/>)";
        if (status == Status::skipped)
            content =
                fmt::format(R"(<skipped message="{}"/>)", markup_escaped(report.skip_reasons[detail].first));
        cases += test_case(report, case_name(report.scenario_names, index), content);
    }
    // What fails the run without being a case still has to turn the CI's table red.
    std::vector<std::string> problems = report.problems;
    if (report.exit_code() == exit_bad_call)
        problems.emplace_back(report.interrupted ? "the run was interrupted" : "nothing was compared");
    for (const std::string& problem : problems)
        cases += test_case(report, problem, failure_element("run", problem, problem));
    std::size_t outside_cases = 0;  // faults at the hello or the exit
    for (std::size_t i = 0; i < failures.size(); ++i) {
        if (report.faults[i].library) continue;
        cases += test_case(report, report.faults[i].case_name, failures[i]);
        ++outside_cases;
    }

    const std::string counts = fmt::format(R"(tests="{}" failures="{}" errors="0" skipped="{}")",
                                           report.results.size() + problems.size() + outside_cases,
                                           report.failed + problems.size(), report.skipped + report.known);
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite name=\"{1}\" {0}>\n{2}  "
        "</testsuite>\n</testsuites>\n",
        counts, markup_escaped(fmt::format("{} against {}", report.game, report.abilities.name)), cases);
}

}  // namespace turnspec
