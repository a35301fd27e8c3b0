#include "impl/judge/echoes.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

namespace turnspec {
namespace {

/// A logistic regression on planted faults, alone and in pairs. .dev/blame/fit.mjs fits them anew.
constexpr Ties weights_of_ties{
    .constant = 0.5,
    .has_unmet_scenario = 1.9,
    .leads_failed_scenario = 1.1,
    .log_passed_scenarios = -0.7,
    .log_rate = 0.4,
    .is_in_all = 1.3,
    .field_share = 1.7,
    .is_of_a_whole_step = -2.1,
    .acts_in_any_step = -2.1,
    .cause_is_in_all = 1.9,
    .cause_acts_in_any_step = -2.1,
    .same_fields_share = -1.1,
    .same_step_share = 1.0,
    .cites_the_cause = -4.3,
    .citing_share = -2.3,
    .is_in_causes_scenario = -1.9,
};

double one_if(bool holds) { return holds ? 1 : 0; }

Clause head_of_family(Clause clause) { return text_of(clause).parent.value_or(clause); }

/// By its id, by its parent's, or by a pattern such as `sa.terrain.*`.
bool cites(Clause clause, Clause cited) {
    const auto has = [&](std::string_view name) {
        return text_of(clause).body.find(fmt::format("`{}`", name)) != std::string_view::npos;
    };
    const std::string_view id = id_of(cited);
    return has(id) || has(id_of(head_of_family(cited))) ||
           has(fmt::format("{}.*", id.substr(0, id.rfind('.'))));
}

bool has_a_say_that_cites(const Symptom& symptom, Clause cited) {
    return std::ranges::any_of(symptom.suspects, [&](const Suspect& suspect) {
        const bool has_a_say = suspect.fields > 0 || std::ranges::count(symptom.shown, suspect.clause) > 0;
        return has_a_say && cites(suspect.clause, cited);
    });
}

/// Where a clause has failed.
struct Footprint {
    Footprint(const Charge& charge, const std::vector<Symptom>& symptoms) {
        for (const std::size_t i : charge.symptoms) {
            steps.insert(symptoms[i].step);
            sets_of_fields.insert(symptoms[i].fields);
            fields.insert(symptoms[i].fields.begin(), symptoms[i].fields.end());
        }
    }

    std::set<std::string_view> steps;
    std::set<std::vector<std::string>> sets_of_fields;
    std::set<std::string> fields;
};

}  // namespace

std::optional<Ties> ties_between(const Charge& cause, const Charge& later,
                                 const std::vector<Symptom>& symptoms) {
    Ties ties{.has_unmet_scenario = later.signs.has_unmet_scenario,
              .leads_failed_scenario = one_if(later.signs.log_led_failed > 0),
              .log_passed_scenarios = std::log1p(later.passed_scenarios),
              .log_rate = std::log(later.failure_rate),
              .is_in_all = later.signs.is_in_all,
              .field_share = later.signs.field_share,
              .is_of_a_whole_step = one_if(text_of(later.clause).rank == 0),
              .acts_in_any_step = one_if(text_of(later.clause).names_step("any")),
              .cause_is_in_all = cause.signs.is_in_all,
              .cause_acts_in_any_step = one_if(text_of(cause.clause).names_step("any")),
              .cites_the_cause = one_if(cites(later.clause, cause.clause))};
    const Footprint footprint(cause, symptoms);
    const auto is_kin = [&](Clause clause) { return head_of_family(clause) == head_of_family(cause.clause); };
    const auto is_causes = [&](const std::string& field) { return footprint.fields.contains(field); };
    bool is_within_reach = false;
    for (const std::size_t i : later.symptoms) {
        const Symptom& symptom = symptoms[i];
        const double share = static_cast<double>(symptom.times) / later.failures;
        if (footprint.sets_of_fields.contains(symptom.fields)) ties.same_fields_share += share;
        if (footprint.steps.contains(symptom.step)) ties.same_step_share += share;
        if (has_a_say_that_cites(symptom, cause.clause)) ties.citing_share += share;
        if (std::ranges::any_of(symptom.shown, is_kin)) ties.is_in_causes_scenario = 1;
        is_within_reach = is_within_reach || text_of(cause.clause).acts_in(symptom.step) ||
                          std::ranges::any_of(symptom.fields, is_causes);
    }
    if (!is_within_reach && ties.cites_the_cause + ties.citing_share + ties.is_in_causes_scenario == 0)
        return std::nullopt;
    return ties;
}

double log_odds_of_another_fault(const Ties& ties) { return weighted_sum(weights_of_ties, ties); }

}  // namespace turnspec
