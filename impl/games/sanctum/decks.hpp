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

/// A `card_pool` of a dozen cards at most, since a load has the definition of each. Half are square spells,
/// as far as the pool has them, which is all that a `cast` draws.
[[nodiscard]] Pile small_card_pool(const Cards& cards, const Pile& pool, Dice dice);

/// All that may be chosen of a new game, but for its seed.
struct Table {
    Terms terms{};
    std::optional<std::array<Entrant, 2>> entrants{};  ///< without them, the seed decides

    [[nodiscard]] bool is_plain() const { return terms == Terms{} && !entrants; }
};

/// Throws BadInput for any number but 2.
void check_players(std::optional<int> players);
/// Turn 1. With entrants or a coin, it is from the first entrant's seat.
[[nodiscard]] State deal_game(const Cards& cards, const Pile& pool, Dice dice, const Table& table);

}  // namespace turnspec::sanctum
