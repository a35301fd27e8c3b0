// The limits on Sanctum's effects and measures (spec/sanctum/cards.md). Each check throws BadInput.
#pragma once

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {

/// A card's `effects`, or its creature's `abilities`. `holder` is the JSON that has the key.
void check_effects(const Card& card, const std::vector<Effect>& effects, const json::object& holder,
                   std::string_view key);
/// A card's `requires` or `keeps`.
void check_card_tests(const Tests& tests, const json::object& card, std::string_view key);

}  // namespace turnspec::sanctum
