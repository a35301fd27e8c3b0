// What two states of Enchantoria alone can tell, and the names that a telling uses.
#pragma once

#include <turnspec/enchantoria.hpp>

#include "impl/game/story.hpp"

namespace turnspec::enchantoria::telling {

using Rule = EnchantoriaClause;

/// "player 1", or "unit 4 (ash-hound)".
[[nodiscard]] std::string target_name(const State& state, const Cards& cards, const Target& target);
/// "player 0's bolt at player 1"
[[nodiscard]] std::string cast_name(const State& state, const Cards& cards, const Cast& cast);
/// "the lasting damage of 2 on player 1"
[[nodiscard]] std::string effect_name(const State& state, const Cards& cards, const Effect& effect);
[[nodiscard]] Phrases card_names(const Cards& cards, const Pile& pile);

void tell_changes(const State& was, const State& now, const Cards& cards, Story& story);

}  // namespace turnspec::enchantoria::telling
