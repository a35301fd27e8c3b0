// The way from a game to its set-up.
#pragma once

#include "impl/game/dealer.hpp"

namespace turnspec {

[[nodiscard]] const Dealer& dealer_of(const GameKit& game);

}  // namespace turnspec
