// Puts Enchantoria's cards into words.
#pragma once

#include "impl/game/card_words.hpp"
#include "impl/game/game.hpp"

namespace turnspec::enchantoria {

[[nodiscard]] CardWords card_in_words(const CardLibrary& library, std::string_view id);

}  // namespace turnspec::enchantoria
