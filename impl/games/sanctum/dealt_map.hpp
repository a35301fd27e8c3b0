// The map of another engine's new game, held to the set-up clauses of its realm.
#pragma once

#include "impl/game/dealer.hpp"

namespace turnspec::sanctum {

/// Those of all realms.
[[nodiscard]] std::vector<ShownClause> clauses_of_maps();
/// Adds the map's flaws, and its realm and towns as the engine's choices.
void inspect_map(const json::value& state, const json::object& request, Inspection& result);
[[nodiscard]] std::vector<SetupDraw> draws_in_map(const json::value& state, const json::object& request);
[[nodiscard]] std::vector<SetupOdds> odds_of_maps();

}  // namespace turnspec::sanctum
