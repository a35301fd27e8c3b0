// The cards that come with turnspec, for the C++ library. Link to turnspec::cards.
//
// Each set is read on first use, from any thread, and lasts as long as the program. Copy it to add cards.
#pragma once

#include <turnspec/enchantoria.hpp>
#include <turnspec/sanctum.hpp>

namespace turnspec::enchantoria {

[[nodiscard]] const Cards& shipped_cards();

}  // namespace turnspec::enchantoria

namespace turnspec::sanctum {

/// With the engine cards, which other cards bring in and no deck may hold.
[[nodiscard]] const Cards& shipped_cards();

}  // namespace turnspec::sanctum
