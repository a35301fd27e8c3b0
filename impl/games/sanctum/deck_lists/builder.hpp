// A deck as it is put together from names, and held to sa.setup.decks on the way.
#pragma once

#include <map>

#include "impl/games/sanctum/deck_lists/entries.hpp"
#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {

/// A name as its letters and digits alone, in lower case.
[[nodiscard]] std::string squashed(std::string_view name);

/// What adds to the deck throws BadInput, and leaves it to the caller to name the place.
class DeckBuilder {
  public:
    struct Found {
        CardId card{};
        std::optional<int> copies{};  ///< none for a name alone
    };

    explicit DeckBuilder(const Cards& cards);

    /// What a plain entry says, if it names a card.
    [[nodiscard]] std::optional<Found> find(std::string_view entry) const;
    /// Whether it is but a slip or two from a card's name.
    [[nodiscard]] bool is_nearly_a_card(std::string_view name) const;
    /// The card of an entry whose count cannot be read: "1.5 Fireball", or "n/a" in a column beside the name.
    [[nodiscard]] std::optional<CardId> miscounted_card(std::string_view entry) const;
    /// The message for an entry that names none.
    [[nodiscard]] std::string unknown_card(std::string_view entry) const;

    void add(const Found& found);
    void set_house(std::string_view name);
    /// With its cards in the order of their ids, so that the order of a list does not change the game.
    [[nodiscard]] Entrant finish() const;

  private:
    [[nodiscard]] std::optional<CardId> card_named(std::string_view name) const;
    /// Of the cards that a deck may hold, and its distance.
    [[nodiscard]] std::pair<CardId, std::size_t> nearest_card(std::string_view name) const;
    [[nodiscard]] std::string title_of(CardId card) const;
    [[nodiscard]] House likeliest_house() const;

    const Cards& cards_;
    std::map<std::string, CardId> by_name_;  ///< squashed
    Pile deck_;
    std::optional<House> house_;
};

}  // namespace turnspec::sanctum
