#include "impl/judge/blame.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "impl/judge/echoes.hpp"

namespace turnspec {
namespace {

/// Scores that are closer than this, which is odds of 5 to 3, do not tell two clauses apart.
constexpr double least_lead = 0.5;

/// Above 0, it gets an entry. An echo's entry goes away with the fix of its cause, but a hidden fault costs
/// another run. So odds of 1 to 5 are enough, except where the spec says that a rule builds on a cause.
double margin_of(const FurtherSuspect& suspect) {
    constexpr double benefit_of_the_doubt = 1.6;
    return suspect.log_odds + benefit_of_the_doubt * (1 - suspect.ties.citing_share);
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
        : symptoms_(symptoms), scales_(symptoms, agreements) {
        std::vector<std::size_t> all(symptoms.size());
        std::iota(all.begin(), all.end(), 0);
        charges_ = scales_.charges_in(all);
    }

    /// The likeliest clause is blamed, and then one more at a time, until what is left is more like an echo.
    std::vector<Cause> run() {
        if (charges_.empty()) return {};
        for (const Charge* next = &charges_.front(); next != nullptr && uphold(*next);)
            next = another_fault();
        std::vector<Cause> causes;
        for (const Charge* charge : upheld_) causes.push_back({candidates_beside(*charge), {}});
        for (std::size_t i = 0; i < symptoms_.size(); ++i) causes[cause_of(i)].symptoms.push_back(i);
        causes.front().weighings = {{"lineup", lineup_of(charges_)}, {"rounds", std::move(rounds_)}};
        return causes;
    }

  private:
    /// Each cause keeps one symptom for itself, so that it has a case to show. False if none is left for it.
    bool uphold(const Charge& charge) {
        const auto fitness = [&](std::size_t i) {
            return std::tuple(!kept_.contains(i), symptoms_[i].sole_unmet() == charge.clause,
                              symptoms_[i].points_to(charge.clause));
        };
        if (!kept_.emplace(std::ranges::max(charge.symptoms, {}, fitness), upheld_.size()).second)
            return false;
        upheld_.push_back(&charge);
        clauses_.push_back(charge.clause);
        return true;
    }

    const Charge* another_fault() {
        const std::vector<FurtherSuspect> suspects = further_suspects(scales_, charges_, clauses_);
        record_round(suspects);
        const auto best = std::ranges::max_element(suspects, {}, [](const FurtherSuspect& one) {
            return std::pair(one.is_out_of_reach, margin_of(one));
        });
        if (best == suspects.end()) return nullptr;
        return best->is_out_of_reach || margin_of(*best) > 0 ? best->charge : nullptr;
    }

    /// The weights are fitted to single faults and pairs, so two rounds are enough.
    void record_round(const std::vector<FurtherSuspect>& suspects) {
        if (clauses_.size() > 2) return;
        json::array causes;
        json::array weighings;
        for (const Clause clause : clauses_) causes.emplace_back(id_of(clause));
        for (const FurtherSuspect& one : suspects)
            weighings.push_back(weighing_of(one.charge->clause, one.ties));
        rounds_.push_back(json::object{{"causes", std::move(causes)}, {"suspects", std::move(weighings)}});
    }

    /// A rival scores as well, and is a suspect in the same symptoms.
    [[nodiscard]] std::vector<Clause> candidates_beside(const Charge& blamed) const {
        std::vector<Clause> candidates{blamed.clause};
        for (const Charge& charge : charges_) {
            const bool is_rival = std::abs(blamed.score - charge.score) < least_lead &&
                                  std::ranges::includes(charge.symptoms, blamed.symptoms);
            if (is_rival && std::ranges::count(clauses_, charge.clause) == 0)
                candidates.push_back(charge.clause);
        }
        return candidates;
    }

    /// The cause to which the symptom points most clearly. An echo goes to one that fails in its step.
    [[nodiscard]] std::size_t cause_of(std::size_t number) const {
        if (kept_.contains(number)) return kept_.at(number);
        const Symptom& symptom = symptoms_[number];
        const auto claim = [&](const Charge* charge) {
            const Suspect* suspect = symptom.suspect(charge->clause);
            const auto is_in_its_step = [&](std::size_t i) { return symptoms_[i].step == symptom.step; };
            return std::tuple(symptom.points_to(charge->clause), symptom.lists(charge->clause),
                              suspect != nullptr, suspect != nullptr ? suspect->fields : 0,
                              suspect != nullptr || std::ranges::any_of(charge->symptoms, is_in_its_step),
                              charge->failure_rate);
        };
        return static_cast<std::size_t>(std::ranges::max_element(upheld_, {}, claim) - upheld_.begin());
    }

    const std::vector<Symptom>& symptoms_;
    Scales scales_;
    std::vector<Charge> charges_;  ///< in all symptoms
    std::vector<const Charge*> upheld_;
    std::vector<Clause> clauses_;              ///< of those
    std::map<std::size_t, std::size_t> kept_;  ///< from a symptom to its cause
    json::array rounds_;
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
