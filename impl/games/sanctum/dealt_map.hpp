// The map of another engine's new game, held to sa.setup.towns and sa.setup.terrain.
#pragma once

#include "impl/game/dealer.hpp"

namespace turnspec::sanctum {

/// Adds the map's flaws, and its towns as the engine's choices.
void inspect_map(const json::value& state, Inspection& result);
[[nodiscard]] std::vector<SetupDraw> draws_in_map(const json::value& state);
[[nodiscard]] std::vector<SetupOdds> odds_of_map();

}  // namespace turnspec::sanctum
