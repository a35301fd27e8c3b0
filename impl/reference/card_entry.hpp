// All that there is to say about one card, for a terminal or a page.
#pragma once

#include "impl/game/card_words.hpp"
#include "impl/game/game.hpp"

namespace turnspec {

/// The card with this id, or with this name however it is capitalised and punctuated. Throws BadInput, with
/// the nearest, if there is none.
[[nodiscard]] std::string card_called(const CardLibrary& library, std::string_view name);

/// Made from its definition alone.
[[nodiscard]] CardWords card_in_words(const CardLibrary& library, std::string_view card);

/// The built-in scenario that is named after the card, or else the first in which it has a say. None for a
/// card that is not as it ships.
[[nodiscard]] std::optional<std::string> scenario_of_card(const CardLibrary& library, std::string_view card);

}  // namespace turnspec
