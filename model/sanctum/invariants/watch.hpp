// The longer of Sanctum's invariants, and what they read off a transition. They restate the rules on
// purpose, and call none of the steps that they watch.
#pragma once

#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum::watch {

using Move = Transition<Rules>;

inline constexpr EnumSet death_triggers{Trigger::dying,      Trigger::killed, Trigger::dies,
                                        Trigger::group_dies, Trigger::ends,   Trigger::bereaved};

/// On the board: red's, blue's and neutral's.
[[nodiscard]] std::vector<Found<const Group>> groups_of(const State& state);
/// Those of the spells and the creatures that are on the board before the move.
[[nodiscard]] std::vector<const Effect*> effects_in_play(const Move& move);

[[nodiscard]] bool any_effect(const Move& move, auto matches) {
    return std::ranges::any_of(effects_in_play(move), [&](const Effect* effect) { return matches(*effect); });
}
[[nodiscard]] bool any_answers(const Move& move, EnumSet<Trigger> triggers);

/// What a player's production comes to, type by type. The two differ only where an effect has a say.
struct Yield {
    Pool least;
    Pool most;

    [[nodiscard]] bool admits(const Pool& pool) const;
};
[[nodiscard]] Yield yield_of(const Move& move, Owner player, const Pool& one_off);

[[nodiscard]] bool mana_ledger_balances(const Move& move);
[[nodiscard]] bool movement_keeps_minions(const Move& move);
[[nodiscard]] bool each_pair_fights_once(const Move& move);
[[nodiscard]] bool fair_play_is_not_flagged(const Move& move);

}  // namespace turnspec::sanctum::watch
