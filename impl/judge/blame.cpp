#include "impl/judge/blame.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace turnspec {
namespace {

/// What speaks against one clause. Shares are of the failures *like its own*: in the same step, with a
/// wrong field in common. So a fault elsewhere changes nothing.
struct Charge {
    Clause clause{};
    std::vector<std::size_t> symptoms{};  ///< those in which it is a suspect

    double failures = 0;
    double bearing_share = 0;   ///< it bears on a wrong field
    double field_share = 0;     ///< the same, by how many of the wrong fields
    double foremost_share = 0;  ///< nothing that bears there outranks it
    double narrow_share = 0;    ///< it bears on less than the whole state
    bool is_in_all = false;
    double agreed = 0;  ///< comparisons in which it was used in the same way
    double failure_rate = 0;

    double failed_scenarios = 0;  ///< that are there to show it
    double passed_scenarios = 0;
    bool leads_a_scenario = false;  ///< one that failed lists it first
    double scenario_focus = 0;      ///< 1 if one that failed lists nothing else, 1/2 if one more, and so on

    double score = 0;
};

/// The logarithm of the odds, but for a constant. The weights are a logistic regression on planted faults
/// (docs/evidence.md).
double score_of(const Charge& charge) {
    const ClauseText& text = text_of(charge.clause);
    const auto when = [](bool holds, double weight) { return holds ? weight : 0; };
    const double by_places = 5.1 * charge.bearing_share + 1.0 * charge.field_share +
                             2.4 * charge.foremost_share + 0.5 * charge.narrow_share;
    const double by_counts = 3.1 * std::log(charge.failures) + when(charge.is_in_all, 1.0) +
                             0.3 * std::log(charge.failure_rate) + 2.1 * std::pow(charge.failure_rate, 2);
    const double by_scenarios = when(charge.failed_scenarios > 0, 1.6) +
                                0.6 * std::log1p(charge.failed_scenarios) +
                                when(charge.leads_a_scenario, 0.7) + 1.4 * charge.scenario_focus -
                                1.2 * std::log1p(charge.passed_scenarios);
    return by_places + by_counts + by_scenarios - when(text.is_ruling(), 0.6) -
           when(text.names_step("any"), 0.7);
}

/// Scores that are closer than this, which is odds of 3 to 2, do not tell two clauses apart.
constexpr double least_lead = 0.4;
/// A clause that fails less often than this, with no scenario against it, may only be a bystander.
constexpr double telling_rate = 0.3;

/// By how much two clauses have to raise the logarithm of the likelihood to take the place of one.
constexpr double least_gain_of_a_split = 10;

/// Of these counts, if a clause's comparisons fail at a rate of their own.
double log_likelihood(double failed, double agreed) {
    const auto term = [&](double part) { return part > 0 ? part * std::log(part / (failed + agreed)) : 0; };
    return term(failed) + term(agreed);
}

class Inquiry {
  public:
    Inquiry(const std::vector<Symptom>& symptoms, const Agreements& agreements)
        : symptoms_(symptoms), agreements_(agreements), open_(symptoms.size()) {
        std::iota(open_.begin(), open_.end(), 0);
        std::map<std::pair<std::string_view, std::string_view>, std::size_t> numbers;
        for (const Symptom& symptom : symptoms) {
            std::vector<std::size_t>& sites = sites_.emplace_back();
            for (const std::string& field : symptom.fields)
                sites.push_back(numbers.try_emplace({symptom.step, field}, numbers.size()).first->second);
        }
        site_count_ = numbers.size();
    }

    /// The likeliest clause takes all the symptoms in which it is a suspect, and the rest are weighed anew.
    std::vector<Cause> run() {
        std::vector<Cause> causes;
        while (!open_.empty()) {
            std::vector<Charge> charges = ranked_charges();
            charges.erase(charges.begin(),
                          charges.begin() + static_cast<std::ptrdiff_t>(likeliest_of(charges)));
            const Charge& best = charges.front();
            auto cause =
                std::ranges::find_if(causes, [&](const Cause& one) { return is_echo_of(one, best); });
            if (cause == causes.end()) cause = causes.insert(cause, {candidates_among(charges), {}});
            cause->symptoms.insert(cause->symptoms.end(), best.symptoms.begin(), best.symptoms.end());
            std::erase_if(open_, [&](std::size_t i) { return std::ranges::binary_search(best.symptoms, i); });
        }
        return causes;
    }

  private:
    [[nodiscard]] std::vector<Charge> ranked_charges() const {
        std::map<Clause, std::vector<std::size_t>> suspected;
        for (const std::size_t i : open_) {
            for (const Suspect& suspect : symptoms_[i].suspects) suspected[suspect.clause].push_back(i);
        }
        std::vector<Charge> charges;
        for (auto& [clause, symptoms] : suspected) {
            Charge& charge = charges.emplace_back(Charge{clause, std::move(symptoms)});
            const std::vector<std::size_t> alike = symptoms_like(charge.symptoms);
            weigh_places(charge, alike);
            weigh_agreements(charge);
            weigh_scenarios(charge, alike);
            charge.score = score_of(charge);
        }
        std::ranges::stable_sort(charges, std::greater(), &Charge::score);
        return charges;
    }

    /// The first, unless it is only what two faults have in common. Then it is the first of those two.
    [[nodiscard]] std::size_t likeliest_of(const std::vector<Charge>& charges) const {
        const Charge& whole = charges.front();
        if (whole.failed_scenarios > 0) return 0;
        std::size_t likeliest = 0;
        double highest = log_likelihood(whole.failures, whole.agreed) + least_gain_of_a_split;
        for (std::size_t one = 1; one < charges.size(); ++one) {
            std::vector<std::size_t> rest = whole.symptoms;
            std::erase_if(rest, [&](std::size_t i) { return bears(charges[one], i); });
            if (rest.empty() || rest.size() == whole.symptoms.size()) continue;
            const double left = failures_in(rest);
            for (std::size_t other = one + 1; other < charges.size(); ++other) {
                const auto is_others = [&](std::size_t i) { return bears(charges[other], i); };
                if (!std::ranges::all_of(rest, is_others) || std::ranges::all_of(whole.symptoms, is_others))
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

    [[nodiscard]] double failures_in(const std::vector<std::size_t>& some) const {
        double failures = 0;
        for (const std::size_t i : some) failures += static_cast<double>(symptoms_[i].times);
        return failures;
    }

    [[nodiscard]] std::vector<std::size_t> symptoms_like(const std::vector<std::size_t>& some) const {
        std::vector<bool> is_theirs(site_count_);
        for (const std::size_t i : some) {
            for (const std::size_t site : sites_[i]) is_theirs[site] = true;
        }
        std::vector<std::size_t> alike;
        std::ranges::copy_if(open_, std::back_inserter(alike), [&](std::size_t i) {
            return std::ranges::any_of(sites_[i], [&](std::size_t site) -> bool { return is_theirs[site]; });
        });
        return alike;
    }

    void weigh_places(Charge& charge, const std::vector<std::size_t>& alike) const {
        const double all = failures_in(alike);
        charge.failures = failures_in(charge.symptoms);
        charge.is_in_all = alike.size() == charge.symptoms.size();
        for (const std::size_t i : charge.symptoms) {
            const Symptom& symptom = symptoms_[i];
            const Suspect& suspect = *symptom.suspect(charge.clause);
            if (suspect.fields == 0) continue;
            const double share = static_cast<double>(symptom.times) / all;
            charge.bearing_share += share;
            charge.field_share +=
                share * static_cast<double>(suspect.fields) / static_cast<double>(symptom.traced_fields);
            if (suspect.is_foremost) charge.foremost_share += share;
            if (std::ranges::any_of(suspect.uses, [](const Use& use) { return !use.place.empty(); }))
                charge.narrow_share += share;
        }
    }

    void weigh_agreements(Charge& charge) const {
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
    }

    void weigh_scenarios(Charge& charge, const std::vector<std::size_t>& alike) const {
        std::set<std::string_view> failed;
        for (const std::size_t i : alike) {
            const std::vector<Clause>& shown = symptoms_[i].shown;
            if (std::ranges::find(shown, charge.clause) == shown.end()) continue;
            failed.insert(symptoms_[i].scenario);
            charge.leads_a_scenario = charge.leads_a_scenario || shown.front() == charge.clause;
            charge.scenario_focus = std::max(charge.scenario_focus, 1 / static_cast<double>(shown.size()));
        }
        charge.failed_scenarios = static_cast<double>(failed.size());
        if (const auto passed = agreements_.scenarios.find(charge.clause);
            passed != agreements_.scenarios.end())
            charge.passed_scenarios = static_cast<double>(passed->second);
    }

    /// An engine can go wrong where the reference has no use for the clause, as by applying it there. Such
    /// symptoms look like the cause's own, and give no good reason to blame another.
    [[nodiscard]] bool is_echo_of(const Cause& cause, const Charge& charge) const {
        if (charge.failed_scenarios > 0 || charge.failure_rate >= telling_rate) return false;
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
    const Agreements& agreements_;
    std::vector<std::size_t> open_;
    std::vector<std::vector<std::size_t>>
        sites_;  ///< for each symptom, a number for its step with each field
    std::size_t site_count_ = 0;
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
