// What a theme's cards could have left behind in earlier turns: marks, bans, bonds, changed forms, holds, and
// pieces off the board. A position has only what its own cards can bring about, so that an engine with few
// cards meets no more than those need.
#pragma once

#include "impl/games/sanctum/scenes.hpp"

namespace turnspec::sanctum {

/// After `set_scene`, and with the same promise.
void add_history(State& state, const Setting& setting, const Theme& theme, Dice dice);

/// Takes a group off the board as it is, with its spells. It has no time set, and is last in `away`.
AbsentGroup& send_away(State& state, Owner owner, int index);

}  // namespace turnspec::sanctum
