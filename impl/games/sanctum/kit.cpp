#include "impl/games/sanctum/kit.hpp"

#include "impl/game/binding.hpp"
#include "impl/games/sanctum/clues.hpp"

namespace turnspec::sanctum {
namespace {

const TypedGame<Kit> game;

}  // namespace

const GameKit& kit() { return game; }

const Cards& starter_cards() { return game.typed_starter()->cards(); }

}  // namespace turnspec::sanctum
