// How the built-in players find a target that a card's kind, its `requires` and the shrouds in play allow.
#pragma once

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {

/// Whether a card with this kind of target can lie on the minion, or on its group.
[[nodiscard]] bool is_target_for(TargetKind kind, const Minion& minion);

/// The input that casts or discards just the copy at this index of the hand. It has a `mark` only if it needs
/// one.
[[nodiscard]] Input input_for_copy(const State& state, Owner player, Verb verb, int index);

/// Whether the player has the mana for that copy, at what it costs now.
[[nodiscard]] bool can_pay_for(const State& state, const Cards& cards, Owner player, int index);

/// A cast of that copy that the rules accept, if a few tries find one. It is at or beside a piece of
/// `favoured`, if that can be.
[[nodiscard]] std::optional<Input> legal_cast(const State& state, const Cards& cards, Owner player, int index,
                                              Owner favoured, Dice dice);

}  // namespace turnspec::sanctum
