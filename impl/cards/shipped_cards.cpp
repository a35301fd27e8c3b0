#include "impl/cards/include/turnspec/shipped_cards.hpp"

#include "impl/games/enchantoria/kit.hpp"
#include "impl/games/sanctum/kit.hpp"

namespace turnspec {

const enchantoria::Cards& enchantoria::shipped_cards() { return starter_cards(); }

const sanctum::Cards& sanctum::shipped_cards() { return starter_cards(); }

}  // namespace turnspec
