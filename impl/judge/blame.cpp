#include "impl/judge/blame.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace turnspec {
namespace {

/// Scores that are closer than this, which is odds of 3 to 2, do not tell two clauses apart.
constexpr double least_lead = 0.4;
/// A clause that fails less often than this, with no scenario against it, may only be a bystander.
constexpr double telling_rate = 0.4;
/// So may one with this many scenarios that passed for each that did not.
constexpr double passes_that_outweigh = 4;
/// Beside a cause with this many times its failures.
constexpr double failures_that_dwarf = 3;

/// By how much two clauses have to raise the logarithm of the likelihood to take the place of one.
constexpr double least_gain_of_a_split = 10;

/// Of these counts, if a clause's comparisons fail at a rate of their own.
double log_likelihood(double failed, double agreed) {
    const auto term = [&](double part) { return part > 0 ? part * std::log(part / (failed + agreed)) : 0; };
    return term(failed) + term(agreed);
}

Lineup lineup_of(const std::vector<Charge>& charges) {
    constexpr std::size_t longest = 12;
    Lineup lineup;
    for (std::size_t i = 0; i < std::min(charges.size(), longest); ++i)
        lineup.emplace_back(charges[i].clause, charges[i].signs);
    return lineup;
}

class Inquiry {
  public:
    Inquiry(const std::vector<Symptom>& symptoms, const Agreements& agreements)
        : symptoms_(symptoms), scales_(symptoms, agreements), open_(symptoms.size()) {
        std::iota(open_.begin(), open_.end(), 0);
    }

    /// The likeliest clause takes all the symptoms in which it is a suspect, and the rest are weighed anew.
    std::vector<Cause> run() {
        std::vector<Cause> causes;
        while (!open_.empty()) {
            std::vector<Charge> charges = scales_.charges_in(open_);
            charges.erase(charges.begin(),
                          charges.begin() + static_cast<std::ptrdiff_t>(likeliest_of(charges)));
            const Charge& best = charges.front();
            auto cause =
                std::ranges::find_if(causes, [&](const Cause& one) { return is_echo_of(one, best); });
            if (cause == causes.end())
                cause = causes.insert(cause, {candidates_among(charges), {}, lineup_of(charges)});
            cause->symptoms.insert(cause->symptoms.end(), best.symptoms.begin(), best.symptoms.end());
            std::erase_if(open_, [&](std::size_t i) { return std::ranges::binary_search(best.symptoms, i); });
        }
        return causes;
    }

  private:
    /// The first, unless it is only what two faults have in common. Then it is the first of those two.
    [[nodiscard]] std::size_t likeliest_of(const std::vector<Charge>& charges) const {
        const Charge& whole = charges.front();
        const auto can_replace_it = [&](const Charge& part) {
            return part.unmet_scenarios > 0 || whole.unmet_scenarios == 0;
        };
        std::size_t likeliest = 0;
        double highest = log_likelihood(whole.failures, whole.agreed) + least_gain_of_a_split;
        for (std::size_t one = 1; one < charges.size(); ++one) {
            if (!can_replace_it(charges[one])) continue;
            std::vector<std::size_t> rest = whole.symptoms;
            std::erase_if(rest, [&](std::size_t i) { return bears(charges[one], i); });
            if (rest.empty() || rest.size() == whole.symptoms.size()) continue;
            const double left = scales_.failures_in(rest);
            for (std::size_t other = one + 1; other < charges.size(); ++other) {
                const auto is_others = [&](std::size_t i) { return bears(charges[other], i); };
                if (!can_replace_it(charges[other]) || !std::ranges::all_of(rest, is_others) ||
                    std::ranges::all_of(whole.symptoms, is_others))
                    continue;
                const double apart = log_likelihood(whole.failures - left, charges[one].agreed) +
                                     log_likelihood(left, charges[other].agreed);
                if (apart > highest) std::tie(highest, likeliest) = std::pair(apart, one);
            }
        }
        return likeliest;
    }

    [[nodiscard]] bool bears(const Charge& charge, std::size_t symptom) const {
        const Suspect* suspect = symptoms_[symptom].suspect(charge.clause);
        return suspect != nullptr && suspect->fields > 0;
    }

    /// One wrong function can serve two steps. Then the other step fails in the cause's scenarios, and not in
    /// its own.
    [[nodiscard]] bool is_in_scenario_of(const Cause& cause, const Charge& charge) const {
        return charge.unmet_scenarios == 0 && charge.passed_scenarios > 0 &&
               std::ranges::any_of(charge.symptoms, [&](std::size_t i) {
                   return std::ranges::count(symptoms_[i].shown, cause.candidates.front()) > 0;
               });
    }

    /// An engine can go wrong where the reference has no use for the clause, as by applying it there. Such
    /// symptoms look like the cause's own, and give no good reason to blame another.
    [[nodiscard]] bool is_echo_of(const Cause& cause, const Charge& charge) const {
        if (is_in_scenario_of(cause, charge)) return true;
        const bool is_outweighed =
            charge.passed_scenarios >= passes_that_outweigh * charge.unmet_scenarios &&
            scales_.failures_in(cause.symptoms) >= failures_that_dwarf * charge.failures;
        if (charge.failure_rate >= telling_rate || (charge.unmet_scenarios > 0 && !is_outweighed))
            return false;
        std::set<std::string_view> fields;
        for (const std::size_t i : cause.symptoms)
            fields.insert(symptoms_[i].fields.begin(), symptoms_[i].fields.end());
        return std::ranges::all_of(charge.symptoms, [&](std::size_t i) {
            return text_of(cause.candidates.front()).acts_in(symptoms_[i].step) &&
                   std::ranges::any_of(symptoms_[i].fields,
                                       [&](const std::string& field) { return fields.contains(field); });
        });
    }

    /// A rival is a suspect in the same symptoms. One that scores as well for others is another fault.
    [[nodiscard]] static std::vector<Clause> candidates_among(const std::vector<Charge>& charges) {
        const Charge& best = charges.front();
        std::vector<Clause> candidates;
        for (const Charge& charge : charges) {
            if (best.score - charge.score < least_lead &&
                std::ranges::includes(charge.symptoms, best.symptoms))
                candidates.push_back(charge.clause);
        }
        return candidates;
    }

    const std::vector<Symptom>& symptoms_;
    Scales scales_;
    std::vector<std::size_t> open_;
};

}  // namespace

void Cause::name_in(Failure& failure) const {
    failure.clause = candidates.front();
    failure.candidates = candidates.size() > 1 ? candidates : std::vector<Clause>();
    if (!failure.relates_to(failure.clause)) failure.related.push_back(failure.clause);
    std::ranges::sort(failure.related);
    const ClauseText& text = text_of(failure.clause);
    const auto step =
        std::ranges::find_if(failure.steps, [&](std::string_view one) { return text.acts_in(one); });
    if (!text.acts_in(failure.step) && step != failure.steps.end()) failure.step = *step;
}

std::vector<Cause> causes_of(const std::vector<Symptom>& symptoms, const Agreements& agreements) {
    return Inquiry(symptoms, agreements).run();
}

}  // namespace turnspec
