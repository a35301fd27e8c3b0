// Legal decks (sa.setup.decks), and the piles that generated positions hold in their place.
#pragma once

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {

[[nodiscard]] Pile cards_where(const Cards& cards, const Pile& pool, auto holds) {
    Pile found;
    std::ranges::copy_if(pool, std::back_inserter(found), [&](CardId card) { return holds(cards[card]); });
    return found;
}

/// Whether it costs only the two types of mana that this house trains.
[[nodiscard]] bool is_affordable(const Card& card, House house);

/// With those that count as the same card.
[[nodiscard]] int copies_in(const Pile& pile, const Cards& cards, CardId card);

/// Adds cards from the pool, never a fifth copy, until the pile has this size or the tries run out.
void fill_fairly(Pile& pile, const Cards& cards, const Pile& pool, Dice dice, int size);

/// The smallest legal deck, of cards that the house can afford as far as the pool has them. A pool that is
/// too small is topped up with any cards.
[[nodiscard]] Pile random_deck(const Cards& cards, const Pile& pool, House house, Dice dice);

}  // namespace turnspec::sanctum
