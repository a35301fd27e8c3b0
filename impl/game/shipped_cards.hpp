// The cards that come with the program.
#pragma once

#include "impl/json/json.hpp"

namespace turnspec {

/// Those under spec/GAME/cards/, which came after the starter set of spec/GAME/cards.json.
[[nodiscard]] const json::object& later_cards(std::string_view game);
/// The starter set, and then the later cards.
[[nodiscard]] json::object shipped_cards(std::string_view game);

}  // namespace turnspec
