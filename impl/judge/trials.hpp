// Cases that are no game played side by side: new games, and the odds of a draw. Their failures name their
// clause beyond doubt, so they are neither shrunk nor weighed against the rest of the run.
#pragma once

#include "impl/judge/cases.hpp"
#include "impl/judge/run_report.hpp"

namespace turnspec {

/// What heads a failure of a new game, in place of a step.
inline constexpr std::string_view new_step = "new";

struct TrialOptions {
    std::uint64_t seed = 0;
    bool odds = false;
    bool has_own_scenarios = false;  ///< they take the place of every built-in case
};

/// Adds the trials that the options and the port's hello call for, and the set-up clauses if it deals.
void add_trials(const CheckContext& context, const TrialOptions& options, Cases& cases, RunReport& report);
/// All that a known-failing list may name.
[[nodiscard]] std::vector<std::string> trial_names(const GameKit& game,
                                                   const std::vector<std::string>& scenario_names);

/// Whether it is a trial's own kind of failure.
[[nodiscard]] bool stands_alone(const Failure& failure);
/// `Fault::is_same_as`, for faults that may stand alone.
[[nodiscard]] bool are_one_fault(const Fault& one, const Fault& other);

/// Adds a finding for each clause among the failures that nothing excuses.
void settle(const CheckContext& context, const std::string& case_name, std::vector<Failure> failures,
            const Finding& way, Outcome& outcome);

}  // namespace turnspec
