#include "impl/report/merge.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "impl/judge/card_blame.hpp"
#include "impl/judge/trials.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

[[noreturn]] void refuse(const std::string& problem) { throw BadInput(printable(problem)); }

void check_same_run(const Shard& first, const Shard& other) {
    const auto differs = [&](std::string_view what, const json::value& its, const json::value& firsts) {
        if (its == firsts) return;
        refuse(fmt::format("{}: is not of the same run as {}: its {} is {}, and not {}", other.path,
                           first.path, what, shown(its), shown(firsts)));
    };
    differs("number of shards", other.report.shards, first.report.shards);
    differs("game", json::string_view(other.report.game), json::string_view(first.report.game));
    differs("seed", other.report.seed, first.report.seed);
    // A port that fails at its hello has said nothing, and has run no case.
    for (const auto& [key, value] : other.report.settings) {
        if (const json::value* firsts = first.report.settings.if_contains(key)) differs(key, value, *firsts);
    }
    if (other.report.all_cases == 0) return;
    differs("port", json::string_view(other.report.subject), json::string_view(first.report.subject));
    differs("number of cases", other.report.all_cases, first.report.all_cases);
    differs("number of known failures", other.report.known_results.size(), first.report.known_results.size());
}

void check_whole(const std::vector<Shard>& shards) {
    for (std::size_t i = 1; i < shards.size(); ++i) {
        const RunReport& report = shards[i].report;
        if (report.shard == shards[i - 1].report.shard)
            refuse(fmt::format("{}: is shard {}/{} again, after {}", shards[i].path, report.shard,
                               report.shards, shards[i - 1].path));
    }
    const std::size_t all = shards.front().report.shards;
    std::size_t missing = 1;
    while (missing <= shards.size() && shards[missing - 1].report.shard == missing) ++missing;
    if (missing <= all)
        refuse(fmt::format("shard {}/{} is missing: there are reports of {} of the {}", missing, all,
                           shards.size(), all));
}

/// Adds a shard's faults to those of the run, and gives the number that each then has.
std::vector<std::size_t> add_faults(std::vector<Fault>& faults, std::vector<Fault> more) {
    std::vector<std::size_t> numbers;
    for (Fault& fault : more) {
        const auto same =
            std::ranges::find_if(faults, [&](const Fault& one) { return are_one_fault(one, fault); });
        numbers.push_back(static_cast<std::size_t>(same - faults.begin()));
        if (same == faults.end()) {
            faults.push_back(std::move(fault));
            continue;
        }
        same->take_in(std::move(fault));
    }
    return numbers;
}

void blame_anew(std::vector<Shard>& shards) {
    Agreements agreements;
    std::vector<Fault*> faults;
    for (Shard& shard : shards) {
        agreements.add(shard.report.agreements);
        for (Fault& fault : shard.report.faults) faults.push_back(&fault);
    }
    blame_together(faults, agreements);
}

void add_totals(RunReport& run, const RunReport& shard) {
    run.counts.add(shard.counts);
    for (const std::string& breakdown : shard.breakdowns) run.breakdowns.push_back(printable(breakdown));
    run.exercised.add(shard.exercised);
    run.cards.agreements.add(shard.cards.agreements);
    run.excused_on.add(shard.excused_on);
    run.overtaken.add(shard.overtaken);
    run.min_clauses = std::max(run.min_clauses, shard.min_clauses);
    run.must_be_complete = run.must_be_complete || shard.must_be_complete;
    run.is_cut_short = run.is_cut_short || shard.is_cut_short;
    run.interrupted = run.interrupted || shard.interrupted;
    for (std::size_t i = 0; i < shard.known_results.size(); ++i) {
        KnownResult& known = run.known_results.at(i);
        known.cases += shard.known_results[i].cases;
        known.is_fixed = known.is_fixed || shard.known_results[i].is_fixed;
    }
}

/// What all shards have in common, with nothing counted yet.
RunReport blank_run(const RunReport& shard) {
    RunReport run;
    run.game = shard.game;
    run.subject = shard.subject;
    run.seed = shard.seed;
    run.edition = shard.edition;
    run.withheld = shard.withheld;
    run.settings = shard.settings;
    run.all_cases = shard.all_cases;
    run.case_names = shard.case_names;
    run.clauses = shard.clauses;
    run.cards.on_offer = shard.cards.on_offer;
    run.team_cards = shard.team_cards;
    run.obstacles = shard.obstacles;
    run.can_find_fixed = shard.can_find_fixed;
    run.limits = shard.limits;
    run.remarks = shard.remarks;
    for (const KnownResult& known : shard.known_results) run.known_results.push_back({known.entry});
    return run;
}

}  // namespace

RunReport merge(std::vector<Shard> shards) {
    std::ranges::stable_sort(shards, {}, [](const Shard& shard) { return shard.report.shard; });
    const Shard& model =
        *std::ranges::max_element(shards, {}, [](const Shard& shard) { return shard.report.all_cases > 0; });
    for (const Shard& shard : shards) check_same_run(model, shard);
    check_whole(shards);
    blame_anew(shards);

    RunReport run = blank_run(model.report);
    std::vector<std::vector<std::size_t>> numbers;
    for (Shard& shard : shards) {
        add_totals(run, shard.report);
        numbers.push_back(add_faults(run.faults, std::move(shard.report.faults)));
    }
    for (std::size_t index = 0; index < run.all_cases; ++index) {
        RunReport& shard = shards[index % shards.size()].report;
        if (shard.results.empty()) {
            run.record({index, CaseResult::Status::skipped, 0,
                        run.reason_number("not run: its shard did not get past the hello")},
                       true);
            continue;
        }
        CaseResult result = std::move(shard.results.at(index / shards.size()));
        for (CaseResult::Hit& hit : result.hits) hit.fault = numbers[index % shards.size()][hit.fault];
        if (result.status == CaseResult::Status::skipped)
            result.skip_reason = run.reason_number(printable(shard.skip_reasons[result.skip_reason].first));
        run.record(std::move(result), true);
    }
    for (const Fault& fault : run.faults) run.failed += fault.library ? 0 : 1;  // at its hello, or its exit
    blame_cards(run);
    run.conclude();
    return run;
}

}  // namespace turnspec
