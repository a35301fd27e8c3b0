// The five realms: what each gives a map, and the roll of one square's terrain.
#pragma once

#include "model/sanctum/workings.hpp"

namespace turnspec::sanctum {

struct RealmFacts {
    /// Twice the average counts in 84 squares, so that they are whole, in the order of sa.state.realm-roll.
    using Odds = std::array<std::pair<Terrain, int>, 6>;

    SanctumClause clause;  ///< the one that gives its odds
    int fewest_towns;
    int most_towns;
    Terrain default_terrain;
    Odds odds;
};

[[nodiscard]] const RealmFacts& facts_of(Realm realm);

[[nodiscard]] inline Realm realm_of(const State& state) { return state.realm.value_or(Realm::veldt); }

/// One draw, for a square of a new map.
[[nodiscard]] Terrain roll_terrain(Realm realm, Rng& rng);
/// One draw, for a square that rolls again in play. It notes its clauses, and lays nothing.
[[nodiscard]] Terrain roll_terrain(Realm realm, const Play& play);

}  // namespace turnspec::sanctum
