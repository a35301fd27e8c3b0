// The mechanics that a card needs, read from its definition by the table in spec/GAME/mechanics.md.
#pragma once

#include "impl/game/game.hpp"

namespace turnspec {

/// In the order of the table.
[[nodiscard]] std::vector<std::string> mechanics_of(const GameKit& game);
/// With those of the cards that it brings into play. An `op` or a `when` that the table lacks is a mechanic
/// of its own, such as "op: burn", so that no card looks simpler than it is.
[[nodiscard]] std::vector<std::string> mechanics_of(const CardLibrary& library, std::string_view card);

}  // namespace turnspec
