#include "impl/judge/charges.hpp"

#include <algorithm>
#include <cmath>
#include <set>

namespace turnspec {
namespace {

/// A logistic regression on planted faults (docs/evidence.md). .dev/blame/fit.mjs fits them anew.
constexpr Signs weights{
    .log_failures = 3.6,
    .log_variety = 2.6,
    .bearing_share = 1.6,
    .field_share = 1.1,
    .own_share = 1.9,
    .foremost_share = 0.4,
    .exact_share = 0.8,
    .code_share = 0.5,
    .log_agreed = -1.1,
    .rate_by_length = -0.6,
    .has_unmet_scenario = 1.7,
    .log_unmet_weight = 1.3,
    .has_unmet_sole = 2.5,
    .sole_unmet_share = 1.1,
    .log_sole_cleared = -2.1,
    .log_led_cleared = -1.9,
    .log_unexplained_sole = -0.8,
    .parent_is_unmet = -2.3,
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
    charges.reserve(suspected.size());
    for (auto& [clause, symptoms] : suspected)
        charges.push_back(weighed({clause, std::move(symptoms)}, open));
    std::ranges::stable_sort(charges, std::greater(), &Charge::score);
    return charges;
}

std::optional<Charge> Scales::charge_in(const std::vector<std::size_t>& open, Clause clause) const {
    Charge charge{clause};
    std::ranges::copy_if(open, std::back_inserter(charge.symptoms),
                         [&](std::size_t i) { return symptoms_[i].suspect(clause) != nullptr; });
    if (charge.symptoms.empty()) return std::nullopt;
    return weighed(std::move(charge), open);
}

Charge Scales::weighed(Charge charge, const std::vector<std::size_t>& open) const {
    const std::vector<std::size_t> alike = symptoms_like(charge.symptoms, open);
    weigh_failures(charge, alike);
    weigh_agreements(charge);
    weigh_scenarios(charge, alike);
    charge.score = weighted_sum(weights, charge.signs);
    return charge;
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
    signs.log_failures = std::log(failures_in(charge.symptoms));
    signs.log_variety = std::log(static_cast<double>(varieties.size()));
    charge.is_in_all = alike.size() == charge.symptoms.size();
}

void Scales::weigh_agreements(Charge& charge) const {
    double failed = 0;
    AgreedComparisons agreed;
    for (const std::size_t i : charge.symptoms) {
        const std::vector<Use>& uses = symptoms_[i].suspect(charge.clause)->uses;
        if (!uses.empty()) failed += static_cast<double>(symptoms_[i].times);
        for (const Use& use : uses) agreed.add(use, number_at(agreements_.comparisons, use));
    }
    constexpr double rate_if_unused = 0.05;
    charge.failure_rate = failed == 0 ? rate_if_unused : failed / (failed + agreed.total() + 1);
    const auto length = static_cast<double>(text_of(charge.clause).body.size());
    charge.signs.rate_by_length = charge.failure_rate * std::log(length / usual_length_of_a_clause);
    charge.signs.log_agreed = std::log1p(number_at(agreed_anywhere_, charge.clause));
}

void Scales::weigh_scenarios(Charge& charge, const std::vector<std::size_t>& alike) const {
    Signs& signs = charge.signs;
    const Clause clause = charge.clause;
    // A scenario may fail more than once.
    std::map<std::string_view, std::size_t> clauses_of_unmet;
    std::set<std::string_view> unexplained;
    bool leads_a_failed_one = false;
    for (const std::size_t i : alike) {
        const Symptom& symptom = symptoms_[i];
        if (symptom.shown.empty()) continue;
        leads_a_failed_one = leads_a_failed_one || symptom.shown.front() == clause;
        if (symptom.is_expected && symptom.lists(clause))
            clauses_of_unmet[symptom.scenario] = symptom.shown.size();
        const std::optional<Clause> sole = symptom.sole_unmet();
        if (!sole || sole == clause) continue;
        if (sole == text_of(clause).parent) signs.parent_is_unmet = 1;
        if (symptom.suspect(clause) == nullptr) unexplained.insert(symptom.scenario);
    }
    double unmet_weight = 0;
    double unmet_sole = 0;
    for (const auto& [scenario, listed] : clauses_of_unmet) {
        unmet_weight += 1 / static_cast<double>(listed);
        unmet_sole += one_if(listed == 1);
    }
    const auto passed_sole = static_cast<double>(number_at(agreements_.sole_scenarios, clause));
    const auto passed_led = static_cast<double>(number_at(agreements_.led_scenarios, clause));
    signs.has_unmet_scenario = one_if(!clauses_of_unmet.empty());
    signs.log_unmet_weight = std::log1p(unmet_weight);
    signs.has_unmet_sole = one_if(unmet_sole > 0);
    signs.sole_unmet_share = unmet_sole / (unmet_sole + passed_sole + 1);
    signs.log_sole_cleared = unmet_sole > 0 ? 0 : std::log1p(passed_sole);
    signs.log_led_cleared = leads_a_failed_one ? 0 : std::log1p(passed_led);
    signs.log_unexplained_sole = std::log1p(static_cast<double>(unexplained.size()));
}

}  // namespace turnspec
