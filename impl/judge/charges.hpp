// Weighs what a run's evidence says against each clause.
#pragma once

#include "impl/judge/evidence.hpp"

namespace turnspec {

/// A clause's score is a weighted sum of these. Shares are of the failures *like its own*: in the same step,
/// with a wrong field in common. So a fault elsewhere changes nothing.
struct Signs {
    double log_failures = 0;  ///< in which it is a suspect
    double log_variety = 0;   ///< those of them that differ in scenario, step, fields or suspects
    double is_in_all = 0;
    double bearing_share = 0;   ///< it bears on a wrong field
    double field_share = 0;     ///< the same, by how many of them
    double own_share = 0;       ///< the same, divided among all that bear
    double foremost_share = 0;  ///< nothing that bears there outranks it
    double exact_share = 0;
    double code_share = 0;          ///< its text names the code with which a legal input was refused
    double log_agreed = 0;          ///< comparisons, however it was used in them
    double rate_by_length = 0;      ///< one slip in a long clause fails few of its uses
    double has_unmet_scenario = 0;  ///< one that lists it, and that failed in what it expects
    double log_unmet_scenarios = 0;
    double has_sole_scenario = 0;  ///< one that failed, and lists no other clause
    double log_led_failed = 0;     ///< scenarios that list it first
    double log_led_cleared = 0;    ///< those that passed, if none failed
    double log_cleared = 0;        ///< the same of all that list it
};
BOOST_DESCRIBE_STRUCT(Signs, (),
                      (log_failures, log_variety, is_in_all, bearing_share, field_share, own_share,
                       foremost_share, exact_share, code_share, log_agreed, rate_by_length,
                       has_unmet_scenario, log_unmet_scenarios, has_sole_scenario, log_led_failed,
                       log_led_cleared, log_cleared))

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
    double failures = 0;
    double agreed = 0;  ///< comparisons in which it was used in the same way
    double failure_rate = 0;
    double unmet_scenarios = 0;
    double passed_scenarios = 0;
    Signs signs{};
    double score = 0;  ///< the logarithm of the odds, but for a constant
};

class Scales {
  public:
    Scales(const std::vector<Symptom>& symptoms, const Agreements& agreements);

    /// Against each suspect of some of the symptoms, which are given in order. The highest score is first.
    [[nodiscard]] std::vector<Charge> charges_in(const std::vector<std::size_t>& open) const;
    [[nodiscard]] double failures_in(const std::vector<std::size_t>& some) const;

  private:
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
