// Deck lists as players write them (docs/formats.md), and the table that a call asks for.
#pragma once

#include "impl/game/dealer.hpp"
#include "impl/games/sanctum/decks.hpp"

namespace turnspec::sanctum {

// Each function throws BadInput.

/// Lines of count and name, or JSON. `remark` hears of a line that could have been read in another way.
[[nodiscard]] Entrant read_deck_list(const Cards& cards, const DeckFile& file, const Remark& remark);
/// A list of entries, or an object with that as `cards`, and perhaps a `house`.
[[nodiscard]] Entrant read_deck(const Cards& cards, const json::value& deck);
[[nodiscard]] json::value write_deck(const Cards& cards, const Entrant& entrant);

/// None for Random.
[[nodiscard]] std::optional<Realm> realm_called(std::string_view name);
[[nodiscard]] std::string_view name_of_choice(std::optional<Realm> realm);

[[nodiscard]] Table table_for(const Cards& cards, const TableRequest& request);

}  // namespace turnspec::sanctum
