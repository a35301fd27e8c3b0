#include "impl/judge/outcome.hpp"

#include <algorithm>

namespace turnspec {

void Counts::add(const Counts& more) {
    for_each_field<Counts>([&](std::string_view, auto member) { this->*member += more.*member; });
}

void Outcome::excuse(std::vector<Failure>& failures, const std::vector<Excuse>& excuses, bool is_load) {
    std::vector<Failure> left;
    bool is_known = false;
    bool is_waived = false;
    for (std::size_t i = 0; i < failures.size(); ++i) {
        known_hits.insert(excuses[i].entries.begin(), excuses[i].entries.end());
        is_known = is_known || !excuses[i].entries.empty();
        is_waived = is_waived || (excuses[i].is_waived && excuses[i].entries.empty());
        if (!excuses[i]) {
            left.push_back(std::move(failures[i]));
            continue;
        }
        for (const Clause clause : failures[i].related) excused_on.add(clause);
    }
    if (is_known && !is_load) ++counts.known_mismatches;
    if (is_waived) ++counts.excused;
    const auto is_later = [](const Excuse& one) { return one.pardon == Pardon::later_edition; };
    if (is_waived && std::ranges::any_of(excuses, is_later)) ++counts.excused_as_later;
    failures = std::move(left);
}

const Failure* Outcome::breakdown() const {
    const Failure* last = findings.empty() ? nullptr : &findings.back().failures.front();
    return last != nullptr && last->ends_port() ? last : nullptr;
}

void list_others(std::vector<Failure>& failures) {
    constexpr std::size_t most_listed = 32;
    for (std::size_t i = 1; i < std::min(failures.size(), most_listed); ++i)
        failures.front().others.push_back(failures[i].difference);
}

}  // namespace turnspec
