#include "impl/judge/card_inquiry.hpp"

#include <algorithm>
#include <span>

#include "impl/game/card_index.hpp"
#include "impl/judge/card_twins.hpp"

namespace turnspec {

bool CardInquiry::is_known(const CardLibrary& library, std::string_view card) const {
    if (&library == library_.get()) return true;
    const json::value* known = library_->definition(card);
    const json::value* used = library.definition(card);
    return known != nullptr && used != nullptr && *known == *used;
}

std::string CardInquiry::answerable_for(const std::string& card) {
    if (!bringers_) {
        bringers_.emplace();
        for (const std::string& real : real_cards(*library_)) {
            for (const std::string& brought : engine_cards_of(*library_, real))
                bringers_->emplace(brought, real);
        }
    }
    return bringers_->count(card) == 1 ? bringers_->find(card)->second : card;
}

CardList CardInquiry::answerable_for(const CardList& cards, const CardLibrary& library) {
    CardIds answerable;
    for (const std::string& card : cards) {
        if (is_known(library, card)) answerable.insert(answerable_for(card));
    }
    return {answerable.begin(), answerable.end()};
}

CardList CardInquiry::cards_of(const Match& match) {
    CardList cards;
    for (const auto& entry : match.cards()) cards.emplace_back(entry.key());
    return answerable_for(cards, *match.library());
}

CardAgreements CardInquiry::agreements_in(const Outcome& outcome) const {
    CardAgreements agreements = outcome.card_agreements;
    std::erase_if(agreements.comparisons,
                  [&](const auto& entry) { return !is_known(*outcome.library, entry.first); });
    return agreements;
}

CardSuspects CardInquiry::suspects_in(const Finding& finding, const Outcome& outcome) {
    if (!outcome.library || !finding.failures.front().is_about_rules()) return {};
    CardSuspects suspects{.with_a_say = answerable_for(finding.cards, *outcome.library)};
    suspects.given = finding.start ? cards_of(*finding.start) : suspects.with_a_say;
    return suspects;
}

void CardInquiry::add(std::size_t group, const CardSuspects& suspects) {
    by_group_.try_emplace(group, suspects).first->second.narrow(suspects);
}

void CardInquiry::try_suspects(const FaultFinder& finder, const Retrial& retrial) {
    constexpr std::size_t most_faults = 40;
    constexpr std::size_t most_suspects = 16;
    auto [faults, fault_of] = finder.conclude();
    mark(faults, fault_of);
    for (std::size_t i = 0; i < std::min(faults.size(), most_faults); ++i) {
        const Fault& fault = faults[i];
        if (fault.needs_earlier_cases || !fault.library) continue;
        CardList suspects = fault.cards.given;
        std::ranges::stable_partition(
            suspects, [&](const std::string& card) { return has_card(fault.cards.with_a_say, card); });
        Trials& trials = by_fault_[i];
        for (const std::string& card : std::span(suspects).first(std::min(suspects.size(), most_suspects))) {
            CardList family = engine_cards_of(*library_, card);
            std::erase_if(family,
                          [&](const std::string& brought) { return answerable_for(brought) != card; });
            family.push_back(card);
            const TwinResult result = try_twins(retrial, fault, family);
            if (result == TwinResult::fails_alike) trials.cleared.push_back(card);
            if (result != TwinResult::passes) continue;
            trials.culprit = card;
            break;
        }
    }
}

void CardInquiry::mark(std::vector<Fault>& faults, const std::vector<std::size_t>& fault_of) {
    std::set<std::size_t> marked;
    for (const auto& [group, suspects] : by_group_) {
        CardSuspects& common = faults.at(fault_of.at(group)).cards;
        if (marked.insert(fault_of[group]).second) common = suspects;
        common.narrow(suspects);
    }
    for (Fault& fault : faults) {
        if (!fault.is_shrunk || fault.cards.given.empty()) continue;
        keep_common(fault.cards.given, cards_of(*fault.library->load(fault.script.setup)));
        keep_common(fault.cards.with_a_say, fault.cards.given);
    }
    for (const auto& [number, trials] : by_fault_) {
        Fault& fault = faults.at(number);
        for (const std::string& card : trials.cleared) {
            std::erase(fault.cards.given, card);
            std::erase(fault.cards.with_a_say, card);
        }
        fault.failure.card = trials.culprit;
        fault.cards.is_proven = !trials.culprit.empty();
    }
}

}  // namespace turnspec
