#include "impl/judge/echoes.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include <fmt/format.h>

namespace turnspec {
namespace {

/// A logistic regression on planted faults, alone and in pairs. .dev/blame/fit.mjs fits them anew.
constexpr Ties weights_of_ties{
    .constant = -4.6,
    .unsuspected_share = 2.3,
    .log_unsuspected = 1.3,
    .sole_is_unsuspected = 1.3,
    .log_in_the_rest = -1.3,
    .leads_the_rest = 2.1,
    .is_in_all_the_rest = 1.7,
    .score_in_the_rest = 1.5,
    .lead = 0.6,
    .sole_unmet_share = 2.2,
    .log_sole_cleared = -1.9,
    .acts_in_any_step = -1.3,
    .same_fields_share = -1.5,
    .sole_fails_elsewhere = 1.1,
    .cause_acts_in_any_step = -1.5,
    .cites_a_cause = -2.4,
    .citing_share = -4.6,
    .is_in_causes_scenario = -1.4,
};

// These bring scores to the size of the other measures.
constexpr double scale_of_a_score = 10;
constexpr double scale_of_a_lead = 5;
constexpr double greatest_lead = 15;

// How many clauses are weighed: the best in the rest, those with an unmet sole scenario, and the best of all.
constexpr std::size_t most_from_the_rest = 5;
constexpr std::size_t most_by_scenario = 10;
constexpr std::size_t most_by_score = 3;

Clause head_of_family(Clause clause) { return text_of(clause).parent.value_or(clause); }

bool acts_in_any_step(Clause clause) { return text_of(clause).names_step("any"); }

/// By its id, by its parent's, or by a pattern such as `sa.terrain.*`.
void add_those_citing(Clause cited, ClauseSet& citing) {
    const std::string_view id = id_of(cited);
    const std::array names{fmt::format("`{}`", id), fmt::format("`{}`", id_of(head_of_family(cited))),
                           fmt::format("`{}.*`", id.substr(0, id.rfind('.')))};
    for (const ClauseText& text : all_clauses()) {
        const auto is_there = [&](const std::string& name) {
            return text.body.find(name) != std::string::npos;
        };
        if (std::ranges::any_of(names, is_there)) citing.add(text.clause);
    }
}

/// Where some failures lie.
struct Footprint {
    void add(const Symptom& symptom) {
        sets_of_fields.insert(symptom.fields);
        for (const std::string& field : symptom.fields) steps_by_field[field].insert(symptom.step);
    }

    [[nodiscard]] bool has_a_field_of(const Symptom& symptom, bool in_its_step) const {
        return std::ranges::any_of(symptom.fields, [&](const std::string& field) {
            const auto found = steps_by_field.find(field);
            return found != steps_by_field.end() && (!in_its_step || found->second.contains(symptom.step));
        });
    }

    std::set<std::vector<std::string>> sets_of_fields;
    std::map<std::string_view, std::set<std::string_view>> steps_by_field;
};

class Hearing {
  public:
    Hearing(const Scales& scales, const std::vector<Clause>& causes)
        : scales_(scales), symptoms_(scales.symptoms()), causes_(causes) {
        for (const Clause cause : causes) add_those_citing(cause, citing_);
        for (std::size_t i = 0; i < symptoms_.size(); ++i) {
            const bool is_theirs = any_cause([&](Clause cause) { return symptoms_[i].points_to(cause); });
            (is_theirs ? theirs_ : rest_).push_back(i);
        }
        in_the_rest_ = scales.charges_in(rest_);
        std::erase_if(in_the_rest_, [&](const Charge& charge) { return is_cause(charge.clause); });
    }

    [[nodiscard]] std::vector<FurtherSuspect> suspects_among(const std::vector<Charge>& charges) const {
        ClauseSet heard;
        for (std::size_t i = 0; i < std::min(in_the_rest_.size(), most_from_the_rest); ++i)
            heard.add(in_the_rest_[i].clause);
        std::vector<FurtherSuspect> suspects;
        std::size_t by_scenario = 0;
        std::size_t by_score = 0;
        for (const Charge& charge : charges) {
            if (is_cause(charge.clause)) continue;
            if (charge.signs.has_unmet_sole > 0 && ++by_scenario <= most_by_scenario)
                heard.add(charge.clause);
            if (++by_score <= most_by_score || heard.has(charge.clause)) suspects.push_back(hear(charge));
        }
        return suspects;
    }

  private:
    [[nodiscard]] bool any_cause(auto holds) const { return std::ranges::any_of(causes_, holds); }
    [[nodiscard]] bool is_cause(Clause clause) const { return std::ranges::count(causes_, clause) > 0; }

    [[nodiscard]] FurtherSuspect hear(const Charge& charge) const {
        std::vector<std::size_t> own = charge.symptoms;
        std::erase_if(own, [&](std::size_t i) { return !symptoms_[i].points_to(charge.clause); });
        if (own.empty()) own = charge.symptoms;

        FurtherSuspect suspect{&charge,
                               {.lead = lead_in(own, charge.clause),
                                .sole_unmet_share = charge.signs.sole_unmet_share,
                                .log_sole_cleared = charge.signs.log_sole_cleared,
                                .acts_in_any_step = one_if(acts_in_any_step(charge.clause)),
                                .cause_acts_in_any_step = one_if(any_cause(acts_in_any_step)),
                                .cites_a_cause = one_if(citing_.has(charge.clause))}};
        weigh_the_rest(suspect, own);
        weigh_failures(suspect, own);
        suspect.log_odds = weighted_sum(weights_of_ties, suspect.ties);
        return suspect;
    }

    [[nodiscard]] double lead_in(const std::vector<std::size_t>& own, Clause clause) const {
        std::optional<double> highest;
        for (const Clause cause : causes_) {
            if (const auto charge = scales_.charge_in(own, cause))
                highest = std::max(charge->score, highest.value_or(charge->score));
        }
        const std::optional<Charge> charge = scales_.charge_in(own, clause);
        if (!highest || !charge) return 0;
        return std::clamp(charge->score - *highest, -greatest_lead, greatest_lead) / scale_of_a_lead;
    }

    void weigh_the_rest(FurtherSuspect& suspect, const std::vector<std::size_t>& own) const {
        Ties& ties = suspect.ties;
        const auto is_in_the_rest = [&](std::size_t i) { return std::ranges::binary_search(rest_, i); };
        ties.log_in_the_rest = std::log1p(static_cast<double>(std::ranges::count_if(own, is_in_the_rest)));
        const auto there = std::ranges::find(in_the_rest_, suspect.charge->clause, &Charge::clause);
        if (there == in_the_rest_.end()) return;
        ties.leads_the_rest = one_if(there == in_the_rest_.begin());
        ties.is_in_all_the_rest = one_if(there->is_in_all);
        ties.score_in_the_rest = std::clamp(there->score / scale_of_a_score, -1.0, 2.0);
    }

    void weigh_failures(FurtherSuspect& suspect, const std::vector<std::size_t>& own) const {
        Footprint others;
        for (const std::size_t i : theirs_) {
            if (!std::ranges::binary_search(own, i)) others.add(symptoms_[i]);
        }
        Ties& ties = suspect.ties;
        const double all = scales_.failures_in(own);
        double unsuspected = 0;
        bool is_within_reach = false;
        for (const std::size_t i : own) {
            const Symptom& symptom = symptoms_[i];
            const double share = static_cast<double>(symptom.times) / all;
            const bool is_suspected = any_cause([&](Clause one) { return symptom.suspect(one) != nullptr; });
            unsuspected += one_if(!is_suspected);
            ties.unsuspected_share += share * one_if(!is_suspected);
            ties.same_fields_share += share * one_if(others.sets_of_fields.contains(symptom.fields));
            ties.citing_share += share * one_if(points_to_a_citer(symptom));
            if (lists_a_causes_kin(symptom)) ties.is_in_causes_scenario = 1;
            if (symptom.sole_unmet() == suspect.charge->clause) {
                if (!is_suspected) ties.sole_is_unsuspected = 1;
                if (!others.has_a_field_of(symptom, true)) ties.sole_fails_elsewhere = 1;
            }
            is_within_reach = is_within_reach || is_suspected || others.has_a_field_of(symptom, false) ||
                              any_cause([&](Clause cause) { return text_of(cause).acts_in(symptom.step); });
        }
        ties.log_unsuspected = std::log1p(unsuspected);
        suspect.is_out_of_reach =
            !is_within_reach && ties.cites_a_cause + ties.citing_share + ties.is_in_causes_scenario == 0;
    }

    [[nodiscard]] bool points_to_a_citer(const Symptom& symptom) const {
        return std::ranges::any_of(symptom.suspects, [&](const Suspect& one) {
            return citing_.has(one.clause) && symptom.points_to(one.clause);
        });
    }

    [[nodiscard]] bool lists_a_causes_kin(const Symptom& symptom) const {
        return std::ranges::any_of(symptom.shown, [&](Clause listed) {
            return any_cause([&](Clause cause) { return head_of_family(cause) == head_of_family(listed); });
        });
    }

    const Scales& scales_;
    const std::vector<Symptom>& symptoms_;
    const std::vector<Clause>& causes_;
    ClauseSet citing_;
    std::vector<std::size_t> theirs_;  ///< the symptoms that point to a cause
    std::vector<std::size_t> rest_;
    std::vector<Charge> in_the_rest_;
};

}  // namespace

std::vector<FurtherSuspect> further_suspects(const Scales& scales, const std::vector<Charge>& charges,
                                             const std::vector<Clause>& causes) {
    return Hearing(scales, causes).suspects_among(charges);
}

}  // namespace turnspec
