// The report of --json.
#include "impl/judge/shrink.hpp"
#include "impl/report/progress.hpp"
#include "impl/report/report.hpp"
#include "impl/report/shard_codec.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

json::array texts(const std::vector<std::string>& items) { return json::array(items.begin(), items.end()); }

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
    entry["card"] = failure.card.empty() ? json::value() : json::value(failure.card);
    entry["kind"] = name_of(failure.kind);
    entry["steps"] = json::array(failure.steps.begin(), failure.steps.end());
    entry["turn"] = failure.turn;
    entry["candidates"] =
        ids_of(failure.candidates.empty() ? std::vector{failure.clause} : failure.candidates);
    entry["cases"] = fault.cases;
    entry["inputs"] = inputs_in(fault.script.moves);
    entry["needs_earlier_cases"] = fault.needs_earlier_cases;
    if (!failure.message.empty()) entry["message"] = failure.message;
    if (failure.kind == Failure::Kind::impossible && failure.nearest) entry["nearest"] = *failure.nearest;
    if (!failure.place.empty()) entry["line"] = failure.place;
    if (!fault.rerun.empty()) entry["rerun"] = texts(fault.rerun);
    if (!failure.is_about_rules()) {
        entry["request"] = abridged(failure.request, 1000);
        entry["log"] = printable_lines(failure.log);
    }
    return entry;
}

json::object entries_by_status(const RunReport& report) {
    using Status = KnownResult::Status;
    const auto entries = [&](Status status) {
        json::array list;
        for (const KnownResult& known : report.known_results) {
            if (known.status() == status) list.emplace_back(known.entry.text);
        }
        return list;
    };
    json::array fresh;
    for (const Fault& fault : report.faults) fresh.emplace_back(id_of(fault.failure.clause));
    return {{"new", std::move(fresh)},
            {"still_failing", entries(Status::still_failing)},
            {"fixed", entries(Status::fixed)},
            {"not_judged", entries(Status::not_reached)}};
}

}  // namespace

json::object json_report(const RunReport& report) {
    const Counts& counts = report.counts;
    json::object result{{"format", format_version},
                        {"game", report.game},
                        {"verdict", name_of(report.verdict())},
                        {"seed", report.seed},
                        {"port", report.subject},
                        {"passed", report.passed},
                        {"failed", report.failed},
                        {"skipped", report.skipped},
                        {"known", report.known},
                        {"excused", counts.excused},
                        {"comparisons", counts.comparisons},
                        {"by_chance", counts.by_chance},
                        {"undecided", counts.undecided},
                        {"interrupted", report.interrupted}};
    result["edition"] = report.edition;
    if (report.edition_in_words()) {
        result["later_editions"] =
            json::object{{"clauses", clauses_after(report.edition, report.game).size()},
                         {"excused", counts.excused_as_later},
                         {"withheld", report.withheld},
                         {"overtaken", report.overtaken_count()}};
    }
    json::object& skips = result["skip_reasons"].emplace_object();
    for (const auto& [reason, cases] : report.skip_reasons) skips[reason] = cases;
    result["clauses"] = json::object{{"exercised", report.exercised_count()},
                                     {"total", report.clauses.size()},
                                     {"unexercised", ids_of(report.unexercised())}};
    result["cards"] = json::object{{"exercised", report.cards.exercised_count()},
                                   {"total", report.cards.on_offer.size()},
                                   {"unexercised", texts(report.cards.unexercised())}};
    if (const auto progress = progress_of(report)) result["progress"] = progress_as_json(*progress);
    json::array& unchecked = result["unchecked"].emplace_array();
    for (const auto& [phase, why, clauses] : report.unchecked())
        unchecked.push_back(json::object{{"phase", phase}, {"why", why}, {"clauses", ids_of(clauses)}});
    result["shortfalls"] = texts(report.shortfalls());
    if (report.is_of_traces) {
        result["log"] = json::object{{"states", counts.states},
                                     {"states_judged", counts.states - counts.unjudged_states},
                                     {"skipped_for_opaque_cards", counts.opaque_states},
                                     {"inputs", counts.inputs},
                                     {"inputs_judged", counts.inputs - counts.unjudged_inputs},
                                     {"other_lines", counts.other_lines}};
    }
    if (!report.known_results.empty()) result["known_failing"] = entries_by_status(report);
    std::vector<std::string> problems = report.problems();
    problems.insert(problems.end(), report.bad_inputs.begin(), report.bad_inputs.end());
    result["problems"] = texts(problems);
    json::array& failures = result["failures"].emplace_array();
    for (const Fault& fault : report.faults) failures.push_back(json_of(fault));
    if (!report.is_of_traces) result["for_merge"] = write_shard(report);
    return result;
}

}  // namespace turnspec
