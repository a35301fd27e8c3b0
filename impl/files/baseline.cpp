// The list that --write-known-failing writes.
#include <algorithm>

#include <fmt/format.h>

#include "impl/files/known_failing.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

/// A difference that only follows from a fault is listed under the fault's clause, and not under an innocent
/// one.
Clause clause_for(const Deviation& deviation, const RunReport& report) {
    std::vector<Clause> blamed;
    for (const KnownResult& known : report.known_results) {
        if (known.entry.clause && known.cases > 0) blamed.push_back(*known.entry.clause);
    }
    for (const Fault& fault : report.faults) blamed.push_back(fault.failure.clause);
    const auto found = std::ranges::find_first_of(blamed, deviation.causes);
    return found == blamed.end() ? deviation.clause : *found;
}

}  // namespace

Baseline baseline_for(const std::set<Deviation>& deviations, const RunReport& report, bool whole) {
    Baseline baseline;
    std::map<std::optional<Clause>, std::set<std::string>> entries;
    for (const Deviation& deviation : deviations) {
        const Failure of_its_kind{deviation.kind};
        const std::string word =
            of_its_kind.has_field() ? deviation.pattern : std::string(name_of(deviation.kind));
        if (of_its_kind.ends_port()) {
            const bool can_be_named = std::ranges::count(report.case_names, deviation.case_name) > 0;
            if (can_be_named) entries[std::nullopt].insert(fmt::format("{} {}", deviation.case_name, word));
            baseline.left_out += can_be_named ? 0 : 1;
            continue;
        }
        const Clause clause = clause_for(deviation, report);
        // What a port's own draws led to may be another field next time, or not show at all.
        const bool is_luck = deviation.by_chance && !report.is_of_traces;
        entries[clause].insert(fmt::format("{} {}", id_of(clause), is_luck ? by_chance_word : word));
    }
    for (const KnownResult& known : report.known_results) {
        const bool may_still_fail = known.entry.by_chance || (!whole && !known.is_fixed);
        if (known.status() == KnownResult::Status::not_reached && may_still_fail)
            entries[known.entry.clause].insert(known.entry.text);
    }

    baseline.text = fmt::format(
        "# What is known to fail in {}, for --known-failing. Each line has a clause or a scenario, and\n"
        "# the field or the kind of failure.\n",
        report.game);
    for (const auto& [clause, lines] : entries) {
        baseline.text += clause ? fmt::format("\n# {}\n", text_of(*clause).summary) : "\n";
        for (const std::string& line : lines) baseline.text += line + '\n';
        baseline.entries += lines.size();
    }
    return baseline;
}

}  // namespace turnspec
