// The way from a game to the words for its moves.
#pragma once

#include "impl/game/telling.hpp"

namespace turnspec {

[[nodiscard]] const Teller& teller_of(const GameKit& game);

}  // namespace turnspec
