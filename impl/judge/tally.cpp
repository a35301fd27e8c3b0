#include "impl/judge/tally.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/judge/card_blame.hpp"
#include "impl/judge/trials.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

constexpr std::size_t highest = std::numeric_limits<std::size_t>::max();

std::optional<std::string> obstacle_to(const ClauseText& clause, const Judge& judge, const Excuses& excuses) {
    if (excuses.waived.has(clause.clause)) return std::string(waived_obstacle);
    if (std::ranges::all_of(clause.steps, [&](std::string_view step) { return judge.omitted().has(step); }))
        return "the engine omits this phase";
    if (judge.habits().own_ids && clause.id.ends_with(".state.ids")) return "the engine has its own ids";
    return std::nullopt;
}

}  // namespace

std::vector<Clause> testable_clauses(const GameKit& game) {
    std::vector<Clause> clauses;
    for (const ClauseText* text : clauses_of(game.name())) {
        if (text->is_testable()) clauses.push_back(text->clause);
    }
    return clauses;
}

Tally::Tally(RunReport& report, const Judge& judge, const Excuses& excuses,
             std::shared_ptr<const CardLibrary> library, bool keeps_results)
    : report_(report), keeps_results_(keeps_results), finder_(judge.game()), cards_(std::move(library)) {
    report.game = judge.game().name();
    report.clauses = testable_clauses(judge.game());
    for (const Clause clause : report.clauses) {
        if (auto why = obstacle_to(text_of(clause), judge, excuses))
            report.obstacles[clause] = std::move(*why);
    }
    for (const KnownEntry& entry : excuses.known) report.known_results.push_back({entry});

    const auto limit = [&](std::string_view what, const auto& items) {
        if (!items.empty())
            report.limits.push_back(printable(fmt::format("{}: {}", what, fmt::join(items, " "))));
    };
    limit("Ignored", judge.options().ignored);
    limit("Compared in any order", judge.options().unordered);
    if (!excuses.waived.empty())
        report.limits.push_back(counted(excuses.waived.size(), "clause") + " waived");
}

void Tally::add(std::size_t index, bool is_generated, bool may_show_fixed, Outcome outcome) {
    using Status = CaseResult::Status;
    report_.exercised.add(outcome.exercised);
    report_.excused_on.add(outcome.excused_on);
    report_.overtaken.add(outcome.overtaken);
    report_.counts.add(outcome.counts);
    finder_.add(outcome.agreements);
    report_.cards.agreements.add(cards_.agreements_in(outcome));
    report_.deviations.merge(outcome.deviations);
    for (const std::size_t entry : outcome.known_hits) ++report_.known_results[entry].cases;

    const std::string name = report_.case_name(index);
    CaseResult result{index, Status::passed, static_cast<float>(outcome.seconds)};
    for (Finding& finding : outcome.findings) {
        const Failure& failure = finding.failures.front();
        std::string detail = failure.detail(report_.other_side());
        if (!failure.place.empty()) detail += "   at " + printable(failure.place);
        CaseResult::Hit& hit =
            result.hits.emplace_back(CaseResult::Hit{0, failure.heading(), std::move(detail)});
        if (stands_alone(failure)) {
            hit.fault = add_standing_alone(index, std::move(finding));
            continue;
        }
        const CardSuspects suspects = cards_.suspects_in(finding, outcome);
        hit.fault = finder_.add(index, name, is_generated, std::move(finding));
        cards_.add(hit.fault, suspects);
    }
    if (!result.hits.empty()) {
        result.status = Status::failed;
    } else if (!outcome.known_hits.empty()) {
        result.status = Status::known;
    } else if (outcome.skip) {
        result.status = Status::skipped;
        result.skip_reason = report_.reason_number(*outcome.skip);
    }
    const bool is_clean = result.hits.empty() && !outcome.skip && outcome.counts.excused == 0;
    for (KnownResult& known : report_.known_results) {
        if (known.entry.case_name == name)
            known.is_fixed = is_clean && may_show_fixed && !known.entry.by_chance;
    }
    report_.record(std::move(result), keeps_results_);
}

std::size_t Tally::add_standing_alone(std::size_t index, Finding finding) {
    Fault fault{report_.case_name(index), std::move(finding.failures.front())};
    fault.library = finding.start->library();
    fault.script = {finding.start->state(), std::move(finding.moves)};
    fault.complexity = {index};
    fault.first_case = index;
    const auto same =
        std::ranges::find_if(standing_alone_, [&](const Fault& one) { return are_one_fault(one, fault); });
    const auto number = static_cast<std::size_t>(same - standing_alone_.begin());
    if (same == standing_alone_.end()) standing_alone_.push_back(std::move(fault));
    return highest - number;
}

void Tally::skip(std::size_t index, const std::string& reason) {
    report_.record({index, CaseResult::Status::skipped, 0, report_.reason_number(reason)}, keeps_results_);
}

void Tally::conclude() {
    auto [faults, fault_of] = finder_.conclude();
    cards_.mark(faults, fault_of);
    report_.faults = std::move(faults);
    if (report_.shards > 1) {
        report_.agreements = finder_.agreements();
    } else {
        for (Fault& fault : report_.faults) fault.symptoms.clear();
    }
    for (CaseResult& result : report_.results) {
        for (CaseResult::Hit& hit : result.hits)
            hit.fault = hit.fault < fault_of.size() ? fault_of[hit.fault]
                                                    : report_.faults.size() + (highest - hit.fault);
    }
    report_.faults.insert(report_.faults.end(), standing_alone_.begin(), standing_alone_.end());
    blame_cards(report_);
    report_.conclude();
}

}  // namespace turnspec
