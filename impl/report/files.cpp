#include <filesystem>

#include <fmt/format.h>

#include "impl/report/report.hpp"
#include "impl/support/output.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

std::string_view name_of(Failure::Kind kind) {
    constexpr std::array names{"difference", "verdict", "invariant", "error", "crash", "timeout", "protocol"};
    return names.at(static_cast<std::size_t>(kind));
}

json::array ids_of(const std::vector<Clause>& clauses) {
    json::array ids;
    for (const Clause clause : clauses) ids.emplace_back(id_of(clause));
    return ids;
}

json::object json_of(const Fault& fault) {
    const Failure& failure = fault.failure;
    json::object entry{{"case", fault.case_name},
                       {"step", failure.step},
                       {"clause", id_of(failure.clause)},
                       {"related", ids_of(failure.related)},
                       {"provenance", text_of(failure.clause).provenance},
                       {"pointer", failure.difference.pointer}};
    entry["expected"] = failure.difference.expected.value_or(nullptr);
    entry["actual"] = failure.difference.actual.value_or(nullptr);
    entry["scenario"] = fault.file.empty() ? json::value() : json::value(fault.file);
    entry["kind"] = name_of(failure.kind);
    entry["steps"] = json::array(failure.steps.begin(), failure.steps.end());
    entry["turn"] = failure.turn;
    entry["cases"] = fault.cases;
    entry["inputs"] = inputs_in(fault.script.moves);
    entry["needs_earlier_cases"] = fault.needs_earlier_cases;
    if (!failure.message.empty()) entry["message"] = failure.message;
    if (!failure.is_about_rules()) {
        entry["request"] = abridged(failure.request, 1000);
        entry["log"] = printable_lines(failure.log);
    }
    return entry;
}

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

void write_reproductions(CheckReport& report, const CheckOptions& options) {
    namespace fs = std::filesystem;
    const auto is_being_run = [&](const fs::path& path) {
        std::error_code ignored;
        return std::ranges::any_of(scenario_files(options.scenario_files), [&](const std::string& given) {
            return fs::equivalent(given, path, ignored);
        });
    };
    std::set<fs::path> taken;
    for (Fault& fault : report.faults) {
        if (!fault.library) continue;
        const Failure& failure = fault.failure;
        const ClauseText& clause = text_of(failure.clause);
        const bool is_about_rules = failure.is_about_rules();
        std::string stem(is_about_rules ? clause.id
                                        : fmt::format("{}-{}", name_of(failure.kind), failure.step));
        std::ranges::replace(stem, '.', '-');

        fs::path path = fs::path(options.out) / (stem + ".json");
        for (int copy = 2; taken.contains(path) || is_being_run(path); ++copy)
            path.replace_filename(fmt::format("{}-{}.json", stem, copy));
        taken.insert(path);
        const std::string title =
            is_about_rules ? clause.summary : fmt::format("The port gets through {}", failure.step);
        json::object scenario =
            write_scenario(*fault.library, fault.script, title, failure.difference.pointer);
        // A load alone would be an empty run once the port is mended.
        if (fault.script.moves.empty())
            scenario.at("script").as_array().push_back(json::object{{"advance", 1}});
        write_file(path, pretty(scenario));
        fault.file = path.string();
    }
}

json::object json_report(const CheckReport& report) {
    json::array failures;
    for (const Fault& fault : report.faults) failures.push_back(json_of(fault));
    json::object skips;
    for (const auto& [reason, cases] : report.skip_reasons) skips[reason] = cases;
    const json::object clauses{{"exercised", report.exercised.size()},
                               {"total", report.exercised.size() + report.unexercised.size()},
                               {"unexercised", ids_of(report.unexercised)}};
    return {{"format", format_version},
            {"game", report.game},
            {"seed", report.seed},
            {"port", report.abilities.name},
            {"passed", report.passed},
            {"failed", report.failed},
            {"skipped", report.skipped},
            {"known", report.known},
            {"excused", report.excused},
            {"comparisons", report.comparisons},
            {"by_chance", report.by_chance},
            {"interrupted", report.interrupted},
            {"skip_reasons", skips},
            {"clauses", clauses},
            {"problems", json::array(report.problems.begin(), report.problems.end())},
            {"failures", failures}};
}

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
    const bool failed_at_hello = report.results.empty() && !failures.empty();
    if (failed_at_hello) cases += test_case(report, "hello", failures.front());

    const std::string counts =
        fmt::format(R"(tests="{}" failures="{}" errors="0" skipped="{}")",
                    report.results.size() + problems.size() + (failed_at_hello ? 1 : 0),
                    report.failed + problems.size(), report.skipped + report.known);
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites {0}>\n  <testsuite name=\"{1}\" {0}>\n{2}  "
        "</testsuite>\n</testsuites>\n",
        counts, markup_escaped(fmt::format("{} against {}", report.game, report.abilities.name)), cases);
}

}  // namespace turnspec
