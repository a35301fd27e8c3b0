#include "impl/judge/excuses.hpp"

#include <algorithm>
#include <map>

#include "impl/judge/consequences.hpp"

namespace turnspec {

bool is_narrow_enough_for(const Failure& failure, const KnownEntry& entry) {
    if (entry.kind) return failure.kind == entry.kind;
    if (entry.pointer)
        return failure.has_field() && entry.pointer->covers(Pattern(failure.difference.pointer));
    return !failure.ends_port() && (!entry.by_chance || failure.by_chance);
}

bool names_case(std::string_view listed, std::string_view case_name) {
    return listed == case_name || listed == case_name.substr(case_name.rfind('/') + 1);
}

std::vector<Deviation> deviations_of(const GameKit& game, const MoveLog& log,
                                     const std::vector<Failure>& failures, std::string_view case_name) {
    std::vector<Deviation> deviations;
    std::set<Clause> involved;
    for (const Failure& failure : failures) {
        deviations.push_back({failure.kind,
                              failure.difference.pattern,
                              failure.clause,
                              {},
                              failure.by_chance,
                              std::string(failure.ends_port() ? case_name : "")});
        involved.insert(failure.related.begin(), failure.related.end());
    }
    for (const Clause clause : involved) {
        ClauseSet alone;
        alone.add(clause);
        const std::vector<bool> accounted = accounted_for(game, log, alone, failures);
        for (std::size_t i = 0; i < failures.size(); ++i) {
            if (accounted[i]) deviations[i].causes.push_back(clause);
        }
    }
    return deviations;
}

std::vector<Excuse> Excuses::of(const GameKit& game, const MoveLog& log, const std::vector<Failure>& failures,
                                std::string_view case_name, Pardon pardon) const {
    std::vector<Excuse> excuses(failures.size());
    // No clause excuses a port that hangs or dies: each time would cost a timeout or a restart.
    const bool ends_port = failures.front().ends_port();
    if (!waived.empty() && !ends_port) {
        const std::vector<bool> accounted = accounted_for(game, log, waived, failures);
        for (std::size_t i = 0; i < failures.size(); ++i) excuses[i].is_waived = accounted[i];
    }
    // The list is still consulted, or an entry that only such comparisons need would pass for fixed.
    if (pardon != Pardon::none && failures.front().is_about_rules())
        excuses.assign(failures.size(), {true, {}, pardon});
    std::map<Clause, std::vector<bool>> by_clause;
    for (std::size_t number = 0; number < known.size(); ++number) {
        const KnownEntry& entry = known[number];
        if (entry.unknown || (entry.clause ? ends_port : !names_case(entry.case_name, case_name))) continue;
        for (std::size_t i = 0; i < failures.size(); ++i) {
            if (!is_narrow_enough_for(failures[i], entry)) continue;
            if (entry.clause && !by_clause.contains(*entry.clause))
                by_clause[*entry.clause] = accounted_for(game, log, family_of(*entry.clause), failures);
            if (!entry.clause || by_clause[*entry.clause][i]) excuses[i].entries.push_back(number);
        }
    }
    return excuses;
}

ClauseSet Excuses::whole_clauses() const {
    ClauseSet clauses = waived;
    for (const KnownEntry& entry : known) {
        if (entry.clause && entry.is_bare()) clauses.add(family_of(*entry.clause));
    }
    return clauses;
}

}  // namespace turnspec
