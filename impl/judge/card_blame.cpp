#include "impl/judge/card_blame.hpp"

#include <algorithm>

#include "impl/judge/trials.hpp"

namespace turnspec {
namespace {

/// Where cases are not shrunk, a card may be a bystander. These keep out one that is merely often in play.
constexpr std::size_t least_unshrunk_failures = 3;
constexpr std::size_t most_agreements_a_failure = 4;

bool could_be_a_cards(const Fault& fault) {
    return fault.failure.is_about_rules() && !stands_alone(fault.failure);
}

const CardList& involved_in(const Fault& fault) {
    return fault.is_shrunk ? fault.cards.given : fault.cards.with_a_say;
}

/// To have been given is not enough here: most cards are in the decks of most games.
std::optional<std::string> sole_common_card(const std::vector<const Fault*>& faults) {
    CardList common = faults.front()->cards.with_a_say;
    for (const Fault* fault : faults) keep_common(common, fault->cards.with_a_say);
    return common.size() == 1 ? std::optional(common.front()) : std::nullopt;
}

/// Any failure involves some card, so one failure in one generated game shows nothing.
bool fails_often_enough(const RunReport& report, const std::vector<const Fault*>& faults,
                        const std::string& card) {
    if (std::ranges::all_of(faults, &Fault::is_shrunk))
        return report.failed > 1 || faults.front()->case_name == "card-" + card;
    std::size_t failures = 0;
    for (const Fault* fault : faults) failures += fault->times;
    const auto agreed = report.cards.agreements.comparisons.find(card);
    return failures >= least_unshrunk_failures && (agreed == report.cards.agreements.comparisons.end() ||
                                                   agreed->second <= failures * most_agreements_a_failure);
}

std::optional<std::string> card_behind_all(const RunReport& report) {
    std::vector<const Fault*> faults;
    for (const Fault& fault : report.faults) {
        if (could_be_a_cards(fault)) faults.push_back(&fault);
    }
    // A shard has too little of the evidence, and a run that stopped early has too.
    if (faults.empty() || report.shards > 1 || report.is_cut_short) return std::nullopt;
    auto card = sole_common_card(faults);
    const auto passes_elsewhere = [&](const Fault* fault) {
        return !fault->needs_earlier_cases && std::ranges::all_of(fault->failure.related, [&](Clause clause) {
            return report.cards.agreements.passes_without(clause, *card);
        });
    };
    if (!card || !fails_often_enough(report, faults, *card) || !std::ranges::all_of(faults, passes_elsewhere))
        return std::nullopt;
    return card;
}

void join_faults_of_a_card(RunReport& report) {
    std::vector<Fault> faults;
    std::vector<std::size_t> numbers;
    for (Fault& fault : report.faults) {
        const std::string card = fault.failure.card;
        // Its failures say nothing against any clause.
        if (!card.empty()) fault.symptoms.clear();
        const auto same = std::ranges::find_if(
            faults, [&](const Fault& one) { return !card.empty() && one.failure.card == card; });
        numbers.push_back(static_cast<std::size_t>(same - faults.begin()));
        same == faults.end() ? faults.push_back(std::move(fault)) : same->take_in(std::move(fault));
    }
    report.faults = std::move(faults);
    for (CaseResult& result : report.results) {
        for (CaseResult::Hit& hit : result.hits) hit.fault = numbers.at(hit.fault);
    }
}

}  // namespace

void blame_cards(RunReport& report) {
    CardList wrong;
    for (const Fault& fault : report.faults) {
        if (!fault.failure.card.empty()) wrong.push_back(fault.failure.card);
    }
    if (const auto card = wrong.empty() ? card_behind_all(report) : std::nullopt) wrong.push_back(*card);
    for (Fault& fault : report.faults) {
        const auto card = std::ranges::find_first_of(wrong, involved_in(fault));
        if (card != wrong.end() && fault.failure.card.empty() && could_be_a_cards(fault))
            fault.failure.card = *card;
    }
    join_faults_of_a_card(report);
}

}  // namespace turnspec
