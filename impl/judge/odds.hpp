// Loads one small case many times, and holds how often each outcome comes to its exact odds.
#pragma once

#include "impl/judge/play_case.hpp"
#include "impl/reference/scenario.hpp"

namespace turnspec {

struct OddsTrial {
    std::vector<Clause> clauses;  ///< that the scenario is there to show
    std::uint64_t seed = 0;
    double risk = 0;  ///< a fair port fails with at most this chance
};

[[nodiscard]] bool draws_something(const Scenario& scenario);

/// Counts the outcomes of the case's first step that draws, with all that follows up to the port's next stop.
[[nodiscard]] Outcome try_odds(const CheckContext& context, Port& port, const Case& test_case,
                               const OddsTrial& trial);

}  // namespace turnspec
