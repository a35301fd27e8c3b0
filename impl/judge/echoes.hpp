// Tells another fault from an echo of those that are found. One wrong function can serve several rules, and a
// rule that builds on a wrong one fails with it.
#pragma once

#include "impl/judge/charges.hpp"

namespace turnspec {

/// Of a further suspect to the *causes*, which are the clauses that are blamed so far. Its *own* failures are
/// those that point to it, and shares are of those. The *rest* are the failures that point to no cause.
struct Ties {
    double constant = 1;

    // What the causes leave unexplained.
    double unsuspected_share = 0;  ///< no cause is a suspect there
    double log_unsuspected = 0;
    double sole_is_unsuspected = 0;  ///< so in an unmet sole scenario of its own
    double log_in_the_rest = 0;
    double leads_the_rest = 0;
    double is_in_all_the_rest = 0;
    double score_in_the_rest = 0;

    // How well it stands by itself.
    double lead = 0;  ///< of its score over the causes', in its own failures
    double sole_unmet_share = 0;
    double log_sole_cleared = 0;
    double acts_in_any_step = 0;

    // What it has in common with the causes.
    double same_fields_share = 0;     ///< another failure of a cause has just these wrong fields
    double sole_fails_elsewhere = 0;  ///< in no field that is wrong in that step in such a failure
    double cause_acts_in_any_step = 0;
    double cites_a_cause = 0;
    double citing_share = 0;           ///< the failure points to a clause that cites a cause
    double is_in_causes_scenario = 0;  ///< or in one of its family's
};
BOOST_DESCRIBE_STRUCT(Ties, (),
                      (constant, unsuspected_share, log_unsuspected, sole_is_unsuspected, log_in_the_rest,
                       leads_the_rest, is_in_all_the_rest, score_in_the_rest, lead, sole_unmet_share,
                       log_sole_cleared, acts_in_any_step, same_fields_share, sole_fails_elsewhere,
                       cause_acts_in_any_step, cites_a_cause, citing_share, is_in_causes_scenario))

struct FurtherSuspect {
    const Charge* charge = nullptr;
    Ties ties{};
    double log_odds = 0;           ///< of another fault, against an echo
    bool is_out_of_reach = false;  ///< no cause has a way to its failures, so it cannot be an echo
};

/// The few clauses that may be one more fault. `charges` are those in all symptoms, the highest score first.
[[nodiscard]] std::vector<FurtherSuspect> further_suspects(const Scales& scales,
                                                           const std::vector<Charge>& charges,
                                                           const std::vector<Clause>& causes);

}  // namespace turnspec
