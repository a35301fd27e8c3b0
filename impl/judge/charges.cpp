#include "impl/judge/charges.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace turnspec {
namespace {

/// A logistic regression on planted faults (docs/evidence.md). .dev/blame/fit.mjs fits them anew.
constexpr Signs weights{
    .log_failures = 2.5,
    .log_variety = 2.5,
    .is_in_all = 1.3,
    .bearing_share = 1.3,
    .field_share = 1.3,
    .own_share = 1.3,
    .foremost_share = 0.7,
    .exact_share = 0.9,
    .code_share = 0.6,
    .log_agreed = -0.7,
    .rate_by_length = -0.7,
    .has_unmet_scenario = 1.4,
    .log_unmet_scenarios = 0.9,
    .has_sole_scenario = 1.4,
    .log_led_failed = -0.9,
    .log_led_cleared = -1.0,
    .log_cleared = 0.5,
};

/// Few faults show this sign, so on the scale of the others the regression would hold its weight down.
constexpr double scale_of_a_code = 3;

/// In characters.
constexpr double usual_length_of_a_clause = 150;

/// One comparison may have several uses of a clause, so each step counts with its commonest.
class AgreedComparisons {
  public:
    void add(const Use& use, std::size_t number) {
        std::size_t& most = by_step_[{use.step, use.in_refusal}];
        most = std::max(most, number);
    }

    [[nodiscard]] double total() const {
        std::size_t sum = 0;
        for (const auto& [step, number] : by_step_) sum += number;
        return static_cast<double>(sum);
    }

  private:
    std::map<std::pair<std::string_view, bool>, std::size_t> by_step_;
};

template <class Key, class Number>
Number number_at(const std::map<Key, Number>& numbers, const Key& key) {
    const auto found = numbers.find(key);
    return found == numbers.end() ? 0 : found->second;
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

    std::map<Clause, AgreedComparisons> agreed;
    for (const auto& [use, number] : agreements.comparisons) agreed[use.clause].add(use, number);
    for (const auto& [clause, comparisons] : agreed) agreed_anywhere_[clause] = comparisons.total();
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
        charge.score = weighted_sum(weights, charge.signs);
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
        if (suspect.is_named && symptom.is_refused_wrongly) signs.code_share += scale_of_a_code * share;
        if (suspect.fields == 0) continue;
        const auto bearing =
            std::ranges::count_if(symptom.suspects, [](const Suspect& one) { return one.fields > 0; });
        signs.bearing_share += share;
        signs.own_share += share / static_cast<double>(bearing);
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
    AgreedComparisons agreed;
    for (const std::size_t i : charge.symptoms) {
        const std::vector<Use>& uses = symptoms_[i].suspect(charge.clause)->uses;
        if (!uses.empty()) failed += static_cast<double>(symptoms_[i].times);
        for (const Use& use : uses) agreed.add(use, number_at(agreements_.comparisons, use));
    }
    charge.agreed = agreed.total();
    constexpr double rate_if_unused = 0.05;
    charge.failure_rate = failed == 0 ? rate_if_unused : failed / (failed + charge.agreed + 1);
    const auto length = static_cast<double>(text_of(charge.clause).body.size());
    charge.signs.rate_by_length = charge.failure_rate * std::log(length / usual_length_of_a_clause);
    charge.signs.log_agreed = std::log1p(number_at(agreed_anywhere_, charge.clause));
}

void Scales::weigh_scenarios(Charge& charge, const std::vector<std::size_t>& alike) const {
    Signs& signs = charge.signs;
    std::set<std::string_view> unmet;
    std::set<std::string_view> led;
    bool any_failed = false;
    for (const std::size_t i : alike) {
        const Symptom& symptom = symptoms_[i];
        if (std::ranges::count(symptom.shown, charge.clause) == 0) continue;
        any_failed = true;
        if (symptom.is_expected) unmet.insert(symptom.scenario);
        if (symptom.shown.front() == charge.clause) led.insert(symptom.scenario);
        if (symptom.shown.size() == 1) signs.has_sole_scenario = 1;
    }
    charge.unmet_scenarios = static_cast<double>(unmet.size());
    charge.passed_scenarios = static_cast<double>(number_at(agreements_.scenarios, charge.clause));
    signs.has_unmet_scenario = unmet.empty() ? 0 : 1;
    signs.log_unmet_scenarios = std::log1p(charge.unmet_scenarios);
    signs.log_led_failed = std::log1p(static_cast<double>(led.size()));
    if (led.empty())
        signs.log_led_cleared =
            std::log1p(static_cast<double>(number_at(agreements_.led_scenarios, charge.clause)));
    if (!any_failed) signs.log_cleared = std::log1p(charge.passed_scenarios);
}

}  // namespace turnspec
