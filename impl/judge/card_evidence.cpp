#include "impl/judge/card_evidence.hpp"

#include <algorithm>

#include "impl/game/card_index.hpp"
#include "impl/json/catalogue.hpp"

namespace turnspec {
namespace {

void note_company(std::map<Clause, CardList>& always_with, Clause clause, const CardList& cards) {
    const auto [entry, is_new] = always_with.try_emplace(clause, cards);
    if (!is_new) keep_common(entry->second, cards);
}

}  // namespace

bool has_card(const CardList& cards, std::string_view card) {
    return std::ranges::find(cards, card) != cards.end();
}

void keep_common(CardList& cards, const CardList& others) {
    std::erase_if(cards, [&](const std::string& card) { return !has_card(others, card); });
}

CardList cards_with_a_say(const MoveLog& log, const Match& match) {
    CardList cards;
    for (const CardId card : log.cards()) cards.emplace_back(card_id_in(*match.library(), card));
    std::ranges::sort(cards);
    return cards;
}

void CardAgreements::add_comparison(const MoveLog& log, const Match& match) {
    const CardList cards = cards_with_a_say(log, match);
    for (const std::string& card : cards) ++comparisons[card];
    ClauseSet seen;
    for (const auto& [step, note] : log.entries()) {
        if (!seen.has(note.clause)) note_company(always_with, note.clause, cards);
        seen.add(note.clause);
    }
}

void CardAgreements::add(const CardAgreements& more) {
    for (const auto& [card, number] : more.comparisons) comparisons[card] += number;
    for (const auto& [clause, cards] : more.always_with) note_company(always_with, clause, cards);
}

bool CardAgreements::passes_without(Clause clause, std::string_view card) const {
    const auto found = always_with.find(clause);
    return found != always_with.end() && !has_card(found->second, card);
}

void CardSuspects::narrow(const CardSuspects& others) {
    keep_common(given, others.given);
    keep_common(with_a_say, others.with_a_say);
    is_proven = is_proven || others.is_proven;
}

CardList CardCoverage::unexercised() const {
    CardList cards = on_offer;
    std::erase_if(cards, [&](const std::string& card) { return agreements.comparisons.contains(card); });
    return cards;
}

}  // namespace turnspec
