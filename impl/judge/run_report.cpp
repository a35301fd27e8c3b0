#include "impl/judge/run_report.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "impl/judge/cases.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

std::string_view phase_of(const ClauseText& clause) {
    if (!clause.is_testable()) return "set-up";
    const std::string_view first = turnspec::phase_of(clause.steps.front());
    const auto is_there = [&](std::string_view step) { return turnspec::phase_of(step) == first; };
    return first != "any" && std::ranges::all_of(clause.steps, is_there) ? first : "general";
}

void put_faults_in_order(RunReport& run) {
    std::vector<std::size_t> order(run.faults.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        // Within a trace, by line: the shorter number is the lower.
        const std::string_view place = run.faults[i].failure.place;
        return std::tuple(run.faults[i].first_case, place.size(), place);
    });
    std::vector<Fault> faults;
    std::vector<std::size_t> numbers(order.size());
    for (const std::size_t i : order) {
        numbers[i] = faults.size();
        faults.push_back(std::move(run.faults[i]));
    }
    run.faults = std::move(faults);
    for (CaseResult& result : run.results) {
        for (CaseResult::Hit& hit : result.hits) hit.fault = numbers[hit.fault];
    }
}

}  // namespace

KnownResult::Status KnownResult::status() const {
    if (entry.unknown) return Status::unknown;
    if (cases > 0) return Status::still_failing;
    return is_fixed ? Status::fixed : Status::not_reached;
}

std::string RunReport::case_name(std::size_t index) const { return turnspec::case_name(case_names, index); }

std::size_t RunReport::reason_number(const std::string& reason) {
    constexpr std::size_t most_skip_reasons = 20;
    const auto found = std::ranges::find(skip_reasons, reason, &std::pair<std::string, std::size_t>::first);
    if (found != skip_reasons.end()) return static_cast<std::size_t>(found - skip_reasons.begin());
    if (skip_reasons.size() >= most_skip_reasons && reason.starts_with("unsupported:"))
        return reason_number("unsupported, for other reasons");
    skip_reasons.emplace_back(reason, 0);
    return skip_reasons.size() - 1;
}

void RunReport::record(CaseResult result, bool keeps_it) {
    using Status = CaseResult::Status;
    switch (result.status) {
        case Status::passed: ++passed; break;
        case Status::failed: ++failed; break;
        case Status::known: ++known; break;
        case Status::skipped:
            ++skipped;
            ++skip_reasons.at(result.skip_reason).second;
            break;
    }
    if (keeps_it || result.status == Status::failed) results.push_back(std::move(result));
}

void RunReport::keep_clauses_up_to(int last_edition) {
    std::erase_if(clauses, [&](Clause clause) { return text_of(clause).edition > last_edition; });
}

void RunReport::conclude() {
    put_faults_in_order(*this);
    for (Fault& fault : faults) fault.cases = 0;
    for (CaseResult& result : results) {
        std::set<std::size_t> seen;
        std::erase_if(result.hits,
                      [&](const CaseResult::Hit& hit) { return !seen.insert(hit.fault).second; });
        for (const std::size_t fault : seen) ++faults.at(fault).cases;
    }
    for (Fault& fault : faults) fault.cases = std::max<std::size_t>(fault.cases, 1);
    for (KnownResult& result : known_results) {
        const KnownEntry& entry = result.entry;
        if (entry.clause && !entry.by_chance && can_find_fixed && !is_cut_short && shards == 1)
            result.is_fixed = exercised.has(*entry.clause);
    }
}

std::size_t RunReport::exercised_count() const { return clauses.size() - unexercised().size(); }

std::vector<Clause> RunReport::unexercised() const {
    std::vector<Clause> left;
    std::ranges::copy_if(clauses, std::back_inserter(left), [&](Clause clause) {
        return !exercised.has(clause) ||
               (obstacles.contains(clause) && obstacles.at(clause) == waived_obstacle);
    });
    return left;
}

std::size_t RunReport::overtaken_count() const {
    return static_cast<std::size_t>(std::ranges::count_if(
        unexercised(), [&](Clause clause) { return overtaken.has(clause) && !obstacles.contains(clause); }));
}

std::optional<std::string> RunReport::edition_in_words() const {
    const std::size_t later = clauses_after(edition, game).size();
    if (later == 0 && withheld == 0) return std::nullopt;
    std::string text =
        fmt::format("{} of edition {}, without {}", is_of_traces ? "a trace is" : "the port is", edition,
                    counted(later, "later clause"));
    if (counts.excused_as_later > 0)
        text += fmt::format(", {} excused by them", counted(counts.excused_as_later, "difference"));
    if (withheld > 0) text += fmt::format(", {} withheld", counted(withheld, "scenario"));
    return text + fmt::format(" (`turnspec spec {} --since {}`)", game, edition);
}

std::vector<Unchecked> RunReport::unchecked() const {
    ClauseSet failing;
    for (const Fault& fault : faults) failing.add(fault.failure.clause);
    std::vector<Unchecked> list;
    for (const Clause clause : unexercised()) {
        std::string why = is_of_traces ? "no judged state shows it" : "no case that the port ran reached it";
        if (excused_on.has(clause)) why = "it took effect only where a difference was excused";
        if (overtaken.has(clause)) why = "it took effect only where a later clause excused a difference";
        if (obstacles.contains(clause)) why = obstacles.at(clause);
        if (failing.has(clause)) why = "it fails";
        const std::string_view phase = phase_of(text_of(clause));
        auto same = std::ranges::find_if(
            list, [&](const Unchecked& one) { return one.phase == phase && one.why == why; });
        if (same == list.end()) {
            const auto last_of_phase =
                std::ranges::find(list.rbegin(), list.rend(), phase, &Unchecked::phase);
            same = list.insert(last_of_phase == list.rend() ? list.end() : last_of_phase.base(),
                               {phase, why, {}});
        }
        same->clauses.push_back(clause);
    }
    return list;
}

std::vector<std::string> RunReport::shortfalls() const {
    std::vector<std::string> list = limits;
    const auto add = [&](std::size_t number, std::string_view noun, std::string_view what) {
        if (number > 0) list.push_back(fmt::format("{} {}", counted(number, noun), what));
    };
    const std::string_view noun = is_of_traces ? "trace" : "case";
    if (shards > 1)
        list.push_back(fmt::format("this is shard {} of {}; `turnspec merge` joins them", shard, shards));
    if (interrupted) list.emplace_back("the run was interrupted");
    if (compared_nothing()) list.emplace_back("nothing was compared");
    add(skipped, noun, "skipped");
    add(known, noun, "known to fail");
    add(counts.excused - counts.excused_as_later, "difference", "excused");
    if (const auto older = edition_in_words()) list.push_back(*older);
    add(counts.opaque_states, "comparison", "skipped, since a card with no definition could bear on it");
    add(counts.unjudged_states - counts.opaque_states, "comparison",
        "skipped, since the reference could not follow the log there");
    add(bad_inputs.size(), "file", "not read to the end");
    return list;
}

std::vector<std::string> RunReport::problems() const {
    std::vector<std::string> list = breakdowns;
    for (const KnownResult& result : known_results) {
        const KnownEntry& entry = result.entry;
        if (entry.unknown) list.push_back(printable(entry.place) + ": " + *entry.unknown);
        // A log need not show every fault of its engine.
        if (result.status() == KnownResult::Status::fixed && !is_of_traces)
            list.push_back(printable(
                fmt::format("{}: \"{}\" is listed as failing, and now passes", entry.place, entry.text)));
    }
    if (shards == 1 && exercised_count() + overtaken_count() < min_clauses) {
        list.push_back(fmt::format("{} exercised, and --min-clauses asks for {}",
                                   counted(exercised_count(), "clause"), min_clauses));
    }
    return list;
}

bool RunReport::compared_nothing() const {
    // `game` is one value in every comparison of a port, and says nothing.
    return counts.values <= (is_of_traces ? 0 : counts.comparisons) && counts.known_mismatches == 0;
}

Verdict RunReport::verdict() const {
    if (!faults.empty() || !problems().empty()) return Verdict::fails;
    return unexercised().empty() && shortfalls().empty() ? Verdict::conforms : Verdict::partial;
}

ExitCode RunReport::exit_code() const {
    if (!bad_inputs.empty()) return exit_bad_call;
    if (!faults.empty()) return exit_wrong;
    if (compared_nothing() || interrupted) return exit_bad_call;
    const bool falls_short = must_be_complete && shards == 1 && verdict() == Verdict::partial;
    return verdict() == Verdict::fails || falls_short ? exit_wrong : exit_holds;
}

}  // namespace turnspec
