// What the two halves of discard.resolve share: resolve.cpp settles health, and aftermath.cpp the rest.
#pragma once

#include "model/enchantoria/rules.hpp"

namespace turnspec::enchantoria {

/// One effect of a card or of a unit's action, with its X filled in.
struct Aimed {
    Op op;
    int amount;
    std::optional<int> turns;
    Target target;
};

/// What a unit was directed to do this turn, if anything.
[[nodiscard]] std::optional<Aimed> action_of(const Cards& cards, const Unit& unit);
/// The clause of a lasting effect with this operation.
[[nodiscard]] EnchantoriaClause lasting_clause(Op op);
/// Whether an effect adds to one of the state's lists.
[[nodiscard]] bool leaves_something(const CardEffect& effect);

void leave_behind(Play& play, const Cast& cast);
void end_unit_actions(Play& play);
void take_out_the_fallen(Play& play);

}  // namespace turnspec::enchantoria
