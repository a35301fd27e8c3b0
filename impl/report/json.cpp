// The report of --json.
#include "impl/report/report.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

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

}  // namespace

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

}  // namespace turnspec
