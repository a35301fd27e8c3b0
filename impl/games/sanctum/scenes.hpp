// Gives a theme's cards something to act on, and a position all that edition 2 added to the state.
#pragma once

#include <span>

#include "impl/games/sanctum/themes.hpp"

namespace turnspec::sanctum {

/// Where a position is made.
struct Setting {
    const Cards& cards;
    const Pile& pool;
    std::span<const Square> arena;
    bool small_fights = false;
};

/// For a board that has no spells yet. Every minion is left with a maximum above 0, and the caller then gives
/// it its level and hit points.
void set_scene(State& state, const Setting& setting, const Theme& theme, Dice dice);

}  // namespace turnspec::sanctum
