// Invented cards that hardly change a game, and show in the state what would otherwise pass unseen.
#pragma once

#include "impl/games/sanctum/invention/patterns.hpp"

namespace turnspec::sanctum {

/// Adds these, for each kind of host that can have one:
///
///     a gauge   gains turns by what it measures and hears; tokens would not be compared
///     a straw   ends as soon as its `keeps` is asked
///     a badge   moves levels or hit points when its bearer changes side, class or ground
///     a dart    is cheap to cast, and so meets what guards a target or watches a cast
void add_witnesses(json::object& cards, Dice dice, SelectionInventor& words, PatternFiller& filler);

/// How the ids of the cards from `corners()` begin. Like witnesses, they are part of every theme.
inline constexpr std::string_view corner_prefix = "invented-corner-";

[[nodiscard]] bool is_witness(const Cards& cards, CardId card);

}  // namespace turnspec::sanctum
