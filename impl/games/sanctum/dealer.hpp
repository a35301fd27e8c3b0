// Sanctum's set-up, as the kit asks for it and checks it.
#pragma once

#include "impl/game/dealer.hpp"

namespace turnspec::sanctum {

[[nodiscard]] const Dealer& dealer();

}  // namespace turnspec::sanctum
