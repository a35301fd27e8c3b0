// Tells Enchantoria's moves in words.
#pragma once

#include "impl/game/telling.hpp"

namespace turnspec::enchantoria {

[[nodiscard]] const Teller& teller();

}  // namespace turnspec::enchantoria
