// What a run's comparisons say about each card.
#pragma once

#include <map>

#include "impl/judge/move_log.hpp"

namespace turnspec {

/// Ids, in alphabetical order.
using CardList = std::vector<std::string>;

[[nodiscard]] bool has_card(const CardList& cards, std::string_view card);
void keep_common(CardList& cards, const CardList& others);
/// `match` is the one that made the moves.
[[nodiscard]] CardList cards_with_a_say(const MoveLog& log, const Match& match);

/// What speaks for the cards.
struct CardAgreements {
    std::map<std::string, std::size_t> comparisons;  ///< that agreed, and in which it had a say
    /// For each clause that took effect in one, the cards that had a say whenever it did.
    std::map<Clause, CardList> always_with;

    void add_comparison(const MoveLog& log, const Match& match);
    void add(const CardAgreements& more);
    [[nodiscard]] bool passes_without(Clause clause, std::string_view card) const;
};

/// The cards that all failures of one fault have in common, less those that a trial has cleared. An engine
/// card counts as the one card that brings it in.
struct CardSuspects {
    CardList given{};  ///< the engine had them
    CardList with_a_say{};
    bool is_proven = false;  ///< the card that is named passes under another id

    void narrow(const CardSuspects& others);
};

/// The real cards that were on offer to an engine, and how they fared.
struct CardCoverage {
    CardList on_offer;
    CardAgreements agreements;

    [[nodiscard]] CardList unexercised() const;
    [[nodiscard]] std::size_t exercised_count() const { return on_offer.size() - unexercised().size(); }
};

}  // namespace turnspec
