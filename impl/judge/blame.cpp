#include "impl/judge/blame.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "impl/judge/echoes.hpp"

namespace turnspec {
namespace {

/// Scores that are closer than this, which is odds of 11 to 9, do not tell two clauses apart.
constexpr double least_lead = 0.2;

/// By how much two clauses have to raise the logarithm of the likelihood to take the place of one.
constexpr double least_gain_of_a_split = 10;

/// Of these counts, if a clause's comparisons fail at a rate of their own.
double log_likelihood(double failed, double agreed) {
    const auto term = [&](double part) { return part > 0 ? part * std::log(part / (failed + agreed)) : 0; };
    return term(failed) + term(agreed);
}

template <class Measures>
json::object weighing_of(Clause clause, const Measures& measures) {
    json::object values;
    for_each_field<Measures>([&](std::string_view name, auto one) { values[name] = measures.*one; });
    return {{"clause", id_of(clause)}, {"measures", std::move(values)}};
}

json::array lineup_of(const std::vector<Charge>& charges) {
    constexpr std::size_t longest = 14;
    json::array lineup;
    for (std::size_t i = 0; i < std::min(charges.size(), longest); ++i)
        lineup.push_back(weighing_of(charges[i].clause, charges[i].signs));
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
        while (!open_.empty()) {
            std::vector<Charge> charges = scales_.charges_in(open_);
            charges.erase(charges.begin(),
                          charges.begin() + static_cast<std::ptrdiff_t>(likeliest_of(charges)));
            const Charge& best = charges.front();
            const std::size_t origin = origin_of(best);
            if (origin == causes_.size()) {
                causes_.push_back({candidates_among(charges),
                                   {},
                                   {{"lineup", lineup_of(charges)}, {"later", json::array()}}});
                upheld_.push_back(best);
            }
            std::ranges::copy(best.symptoms, std::back_inserter(causes_[origin].symptoms));
            std::erase_if(open_, [&](std::size_t i) { return std::ranges::binary_search(best.symptoms, i); });
        }
        return std::move(causes_);
    }

  private:
    /// The number of the cause that it most likely echoes, or that of a new one.
    std::size_t origin_of(const Charge& charge) {
        std::size_t origin = causes_.size();
        double lowest = 0;
        for (std::size_t i = 0; i < upheld_.size(); ++i) {
            const std::optional<Ties> ties = ties_between(upheld_[i], charge, symptoms_);
            if (!ties) continue;
            if (i == 0) causes_[i].weighings["later"].as_array().push_back(weighing_of(charge.clause, *ties));
            const double odds = log_odds_of_another_fault(*ties);
            if (odds < lowest) std::tie(lowest, origin) = std::pair(odds, i);
        }
        return origin;
    }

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
    std::vector<Cause> causes_;
    std::vector<Charge> upheld_;  ///< for each cause, the charge that opened it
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
