#include "impl/judge/charges.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace turnspec {
namespace {

/// As .dev/blame/fit.mjs prints them: a logistic regression on planted faults (docs/evidence.md).
constexpr Signs weights{
    .log_failures = 2.3,
    .log_variety = 3.9,
    .is_in_all = 2.3,
    .field_share = 2.5,
    .foremost_share = 1.3,
    .exact_share = 0.9,
    .named_share = 0.4,
    .code_share = 0.6,
    .log_rate = 0.5,
    .squared_rate = 1.5,
    .has_unmet_scenario = 1.3,
    .log_unmet_scenarios = 0.8,
    .leads_unmet_scenario = 0.5,
    .log_passed_scenarios = -0.8,
};

/// Few faults show this sign, so on the scale of the others the regression would hold its weight down.
constexpr double scale_of_a_code = 3;

double score_of(const Signs& signs) {
    double score = 0;
    for_each_field<Signs>([&](std::string_view, auto sign) { score += weights.*sign * signs.*sign; });
    return score;
}

}  // namespace

Scales::Scales(const std::vector<Symptom>& symptoms, const Agreements& agreements)
    : symptoms_(symptoms), agreements_(agreements) {
    std::map<std::pair<std::string_view, std::string_view>, std::size_t> numbers;
    std::map<std::tuple<std::string_view, std::vector<std::size_t>, std::set<Clause>>, std::size_t> varieties;
    for (const Symptom& symptom : symptoms) {
        std::vector<std::size_t>& sites = sites_.emplace_back();
        for (const std::string& field : symptom.fields)
            sites.push_back(numbers.try_emplace({symptom.step, field}, numbers.size()).first->second);
        std::set<Clause> clauses;
        for (const Suspect& suspect : symptom.suspects) clauses.insert(suspect.clause);
        varieties_.push_back(
            varieties.try_emplace({symptom.scenario, sites, std::move(clauses)}, varieties.size())
                .first->second);
    }
    site_count_ = numbers.size();
}

std::vector<Charge> Scales::charges_in(const std::vector<std::size_t>& open) const {
    std::map<Clause, std::vector<std::size_t>> suspected;
    for (const std::size_t i : open) {
        for (const Suspect& suspect : symptoms_[i].suspects) suspected[suspect.clause].push_back(i);
    }
    std::vector<Charge> charges;
    for (auto& [clause, symptoms] : suspected) {
        Charge& charge = charges.emplace_back(Charge{clause, std::move(symptoms)});
        const std::vector<std::size_t> alike = symptoms_like(charge.symptoms, open);
        weigh_failures(charge, alike);
        weigh_agreements(charge);
        weigh_scenarios(charge, alike);
        charge.score = score_of(charge.signs);
    }
    std::ranges::stable_sort(charges, std::greater(), &Charge::score);
    return charges;
}

double Scales::failures_in(const std::vector<std::size_t>& some) const {
    double failures = 0;
    for (const std::size_t i : some) failures += static_cast<double>(symptoms_[i].times);
    return failures;
}

std::vector<std::size_t> Scales::symptoms_like(const std::vector<std::size_t>& some,
                                               const std::vector<std::size_t>& open) const {
    std::vector<bool> is_theirs(site_count_);
    for (const std::size_t i : some) {
        for (const std::size_t site : sites_[i]) is_theirs[site] = true;
    }
    std::vector<std::size_t> alike;
    std::ranges::copy_if(open, std::back_inserter(alike), [&](std::size_t i) {
        return std::ranges::any_of(sites_[i], [&](std::size_t site) -> bool { return is_theirs[site]; });
    });
    return alike;
}

void Scales::weigh_failures(Charge& charge, const std::vector<std::size_t>& alike) const {
    Signs& signs = charge.signs;
    const double all = failures_in(alike);
    std::set<std::size_t> varieties;
    for (const std::size_t i : charge.symptoms) {
        const Symptom& symptom = symptoms_[i];
        const Suspect& suspect = *symptom.suspect(charge.clause);
        const double share = static_cast<double>(symptom.times) / all;
        varieties.insert(varieties_[i]);
        if (suspect.is_named) signs.named_share += share;
        if (suspect.is_named && symptom.is_refused_wrongly) signs.code_share += scale_of_a_code * share;
        if (suspect.fields == 0) continue;
        signs.field_share +=
            share * static_cast<double>(suspect.fields) / static_cast<double>(symptom.traced_fields);
        if (suspect.is_foremost) signs.foremost_share += share;
        if (suspect.is_exact) signs.exact_share += share;
    }
    charge.failures = failures_in(charge.symptoms);
    signs.log_failures = std::log(charge.failures);
    signs.log_variety = std::log(static_cast<double>(varieties.size()));
    signs.is_in_all = alike.size() == charge.symptoms.size() ? 1 : 0;
}

void Scales::weigh_agreements(Charge& charge) const {
    double failed = 0;
    // One comparison may have several uses, so each step counts with its commonest.
    std::map<std::pair<std::string_view, bool>, std::size_t> agreed_in;
    for (const std::size_t i : charge.symptoms) {
        const std::vector<Use>& uses = symptoms_[i].suspect(charge.clause)->uses;
        if (!uses.empty()) failed += static_cast<double>(symptoms_[i].times);
        for (const Use& use : uses) {
            const auto found = agreements_.comparisons.find(use);
            std::size_t& most = agreed_in[{use.step, use.in_refusal}];
            if (found != agreements_.comparisons.end()) most = std::max(most, found->second);
        }
    }
    for (const auto& [step, number] : agreed_in) charge.agreed += static_cast<double>(number);
    constexpr double rate_if_unused = 0.05;
    charge.failure_rate = failed == 0 ? rate_if_unused : failed / (failed + charge.agreed + 1);
    charge.signs.log_rate = std::log(charge.failure_rate);
    charge.signs.squared_rate = charge.failure_rate * charge.failure_rate;
}

void Scales::weigh_scenarios(Charge& charge, const std::vector<std::size_t>& alike) const {
    std::set<std::string_view> unmet;
    for (const std::size_t i : alike) {
        const Symptom& symptom = symptoms_[i];
        if (!symptom.is_expected || std::ranges::count(symptom.shown, charge.clause) == 0) continue;
        unmet.insert(symptom.scenario);
        if (symptom.shown.front() == charge.clause) charge.signs.leads_unmet_scenario = 1;
    }
    charge.unmet_scenarios = static_cast<double>(unmet.size());
    if (const auto passed = agreements_.scenarios.find(charge.clause); passed != agreements_.scenarios.end())
        charge.passed_scenarios = static_cast<double>(passed->second);
    charge.signs.has_unmet_scenario = unmet.empty() ? 0 : 1;
    charge.signs.log_unmet_scenarios = std::log1p(charge.unmet_scenarios);
    charge.signs.log_passed_scenarios = std::log1p(charge.passed_scenarios);
}

}  // namespace turnspec
