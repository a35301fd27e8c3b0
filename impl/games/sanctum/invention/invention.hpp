// Invents Sanctum cards, so that generated games reach the parts of the vocabulary, and the mixtures, that
// the shipped cards leave out. Every card keeps to the limits in spec/sanctum/cards.md.
#pragma once

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {

/// In the words of edition 1 alone.
[[nodiscard]] json::object invent_first_cards(Dice dice, bool small_fights);
/// In all words. With an aim that some patterns serve, most of the cards follow those and their neighbours.
[[nodiscard]] json::object invent_later_cards(Dice dice, bool small_fights, std::optional<Clause> aim = {});

}  // namespace turnspec::sanctum
