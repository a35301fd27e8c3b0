// Where everything is, from the site's root.
#pragma once

#include <string>

#include "impl/game/game.hpp"
#include "impl/json/catalogue.hpp"

namespace turnspec::site {

[[nodiscard]] std::string game_address(std::string_view game, std::string_view page);
[[nodiscard]] std::string step_address(std::string_view game, std::string_view step);
[[nodiscard]] std::string clause_address(const ClauseText& clause);
[[nodiscard]] std::string replay_address(std::string_view game, std::string_view scenario);
[[nodiscard]] std::string card_address(std::string_view game, std::string_view card);
[[nodiscard]] std::string invariant_address(std::string_view id);
/// Line 0 is the file as a whole.
[[nodiscard]] std::string code_address(std::string_view path, std::size_t line = 0);
/// Of a file or folder under spec/. Empty if the site has no such thing.
[[nodiscard]] std::string spec_address(std::string_view path);
/// A heading or a label, as it stands in an address.
[[nodiscard]] std::string slug_of(std::string_view words);
/// The game whose folder under spec/ or model/ has this file, or null.
[[nodiscard]] const GameKit* game_of_path(std::string_view path);

}  // namespace turnspec::site
