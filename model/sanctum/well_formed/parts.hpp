// What makes a state well formed (spec/sanctum/invariants.md). The rules assume all of it. A state that is
// only unfair is well formed, because the Legit step has to see it.
#pragma once

#include "model/core/spot.hpp"
#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum::form {

void check_square(Square square, const Spot& at);
inline void check_id(int id, const Spot& at) { at.demand_range(id, 0, 3 * id_counts - 1); }

// These two are given the spot of `players`.
/// Groups, minions and spells, on the board and off it.
void check_pieces(const State& state, const Cards& cards, const Spot& at);
/// What red and blue have beyond those.
void check_players(const State& state, const Cards& cards, const Spot& at);

}  // namespace turnspec::sanctum::form
