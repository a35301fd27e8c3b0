// Tells a second fault from an echo of the first. One wrong function can serve several rules, and an engine
// can apply a clause where the reference has no use for it. Such failures lack the wrong clause among their
// suspects.
#pragma once

#include "impl/judge/charges.hpp"

namespace turnspec {

/// Of a later charge to an earlier one, which is the cause. Shares are of the later one's failures.
struct Ties {
    double constant = 1;

    // How well the later one stands by itself.
    double has_unmet_scenario = 0;
    double leads_failed_scenario = 0;
    double log_passed_scenarios = 0;
    double log_rate = 0;  ///< of failure
    double is_in_all = 0;
    double field_share = 0;
    double is_of_a_whole_step = 0;
    double acts_in_any_step = 0;

    // How far the cause may reach.
    double cause_is_in_all = 0;
    double cause_acts_in_any_step = 0;

    // What they have in common.
    double same_fields_share = 0;  ///< a failure of the cause has just these wrong fields
    double same_step_share = 0;
    double cites_the_cause = 0;
    double citing_share = 0;           ///< a clause that has a say in the failure cites it
    double is_in_causes_scenario = 0;  ///< or in one of its family's
};
BOOST_DESCRIBE_STRUCT(Ties, (),
                      (constant, has_unmet_scenario, leads_failed_scenario, log_passed_scenarios, log_rate,
                       is_in_all, field_share, is_of_a_whole_step, acts_in_any_step, cause_is_in_all,
                       cause_acts_in_any_step, same_fields_share, same_step_share, cites_the_cause,
                       citing_share, is_in_causes_scenario))

/// Nothing if the cause has no way to reach the later one's failures.
[[nodiscard]] std::optional<Ties> ties_between(const Charge& cause, const Charge& later,
                                               const std::vector<Symptom>& symptoms);
/// Below 0, it is more likely an echo.
[[nodiscard]] double log_odds_of_another_fault(const Ties& ties);

}  // namespace turnspec
