// Weighs what a run's evidence says against each clause.
#pragma once

#include "impl/judge/evidence.hpp"

namespace turnspec {

/// A clause's score is a weighted sum of these. Shares are of the failures *like its own*: in the same step,
/// with a wrong field in common. So a fault elsewhere changes nothing.
struct Signs {
    double log_failures = 0;    ///< in which it is a suspect
    double log_variety = 0;     ///< those of them that differ in scenario, step, fields or suspects
    double bearing_share = 0;   ///< it bears on a wrong field
    double field_share = 0;     ///< the same, by how many of them
    double own_share = 0;       ///< the same, divided among all that bear
    double foremost_share = 0;  ///< nothing that bears there outranks it
    double exact_share = 0;
    double code_share = 0;      ///< its text names the code with which a legal input was refused
    double log_agreed = 0;      ///< comparisons, however it was used in them
    double rate_by_length = 0;  ///< one slip in a long clause fails few of its uses

    // A scenario is *unmet* if it failed in what it expects, and *sole* if it lists one clause.
    double has_unmet_scenario = 0;
    double log_unmet_weight = 0;  ///< each is divided among the clauses that it lists
    double has_unmet_sole = 0;
    double sole_unmet_share = 0;
    double log_sole_cleared = 0;      ///< its sole scenarios that passed, if none is unmet
    double log_led_cleared = 0;       ///< those that list it first and passed, if none failed
    double log_unexplained_sole = 0;  ///< other clauses' unmet ones, in which it is no suspect
    double parent_is_unmet = 0;       ///< a wrong parent fails its rulings' scenarios too
};
BOOST_DESCRIBE_STRUCT(Signs, (),
                      (log_failures, log_variety, bearing_share, field_share, own_share, foremost_share,
                       exact_share, code_share, log_agreed, rate_by_length, has_unmet_scenario,
                       log_unmet_weight, has_unmet_sole, sole_unmet_share, log_sole_cleared, log_led_cleared,
                       log_unexplained_sole, parent_is_unmet))

[[nodiscard]] inline double one_if(bool holds) { return holds ? 1 : 0; }

template <class Measures>
[[nodiscard]] double weighted_sum(const Measures& weights, const Measures& measures) {
    double sum = 0;
    for_each_field<Measures>([&](std::string_view, auto one) { sum += weights.*one * measures.*one; });
    return sum;
}

/// What speaks against one clause.
struct Charge {
    Clause clause{};
    std::vector<std::size_t> symptoms{};  ///< those in which it is a suspect, in order
    bool is_in_all = false;               ///< the failures like its own
    double failure_rate = 0;              ///< of the comparisons in which it was used in the same way
    Signs signs{};
    double score = 0;  ///< the logarithm of the odds, but for a constant
};

class Scales {
  public:
    Scales(const std::vector<Symptom>& symptoms, const Agreements& agreements);

    /// Against each suspect of some of the symptoms, which are given in order. The highest score is first.
    [[nodiscard]] std::vector<Charge> charges_in(const std::vector<std::size_t>& open) const;
    /// Nothing if it is a suspect in none of them.
    [[nodiscard]] std::optional<Charge> charge_in(const std::vector<std::size_t>& open, Clause clause) const;
    [[nodiscard]] double failures_in(const std::vector<std::size_t>& some) const;
    [[nodiscard]] const std::vector<Symptom>& symptoms() const { return symptoms_; }

  private:
    [[nodiscard]] Charge weighed(Charge charge, const std::vector<std::size_t>& open) const;
    [[nodiscard]] std::vector<std::size_t> symptoms_like(const std::vector<std::size_t>& some,
                                                         const std::vector<std::size_t>& open) const;
    void weigh_failures(Charge& charge, const std::vector<std::size_t>& alike) const;
    void weigh_agreements(Charge& charge) const;
    void weigh_scenarios(Charge& charge, const std::vector<std::size_t>& alike) const;

    const std::vector<Symptom>& symptoms_;
    const Agreements& agreements_;
    /// For each symptom, a number for its step with each field.
    std::vector<std::vector<std::size_t>> sites_;
    std::size_t site_count_ = 0;
    std::map<Clause, double> agreed_anywhere_;
    std::vector<std::size_t> varieties_;  ///< a number for each symptom, which shards may have repeated
};

}  // namespace turnspec
