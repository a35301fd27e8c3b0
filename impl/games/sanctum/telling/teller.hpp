// Tells Sanctum's moves in words.
#pragma once

#include "impl/game/telling.hpp"

namespace turnspec::sanctum {

[[nodiscard]] const Teller& teller();

}  // namespace turnspec::sanctum
