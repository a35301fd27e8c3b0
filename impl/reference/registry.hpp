// The games that turnspec knows.
#pragma once

#include "impl/game/game.hpp"

namespace turnspec {

[[nodiscard]] const std::vector<const GameKit*>& all_games();
/// Throws BadInput, with the nearest name, if there is none.
[[nodiscard]] const GameKit& game_named(std::string_view name);
/// The one that the file's `game` names.
[[nodiscard]] const GameKit& game_of_file(const json::object& file);
/// The game of a scenario, trace or log, with the file's `cards` added to the starter set.
[[nodiscard]] std::shared_ptr<const CardLibrary> library_of_file(const json::object& file);

}  // namespace turnspec
