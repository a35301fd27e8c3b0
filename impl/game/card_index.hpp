// What the definitions of any game's cards say about each other.
#pragma once

#include <set>

#include "impl/game/game.hpp"

namespace turnspec {

using CardIds = std::set<std::string, std::less<>>;

/// The id that a card of this name should have (spec/sanctum/cards.md).
[[nodiscard]] std::string card_id_for(std::string_view name);
[[nodiscard]] std::string_view card_id_in(const CardLibrary& library, CardId card);
/// Its id, if it has no name.
[[nodiscard]] std::string_view card_name_in(const CardLibrary& library, std::string_view card);

/// False for an engine card, which only effects bring into play.
[[nodiscard]] bool is_real_card(const CardLibrary& library, std::string_view card);
/// Those that an engine of this edition can be given.
[[nodiscard]] CardIds real_cards(const CardLibrary& library, int edition = latest_edition);
/// The engine cards that a card's effects bring into play, and those that these do, the nearest first.
[[nodiscard]] std::vector<std::string> engine_cards_of(const CardLibrary& library, std::string_view card);

}  // namespace turnspec
