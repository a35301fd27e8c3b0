// The effects that never fire, but are asked when needed: those under `while` and `income`.
#pragma once

#include "model/sanctum/effects/selection.hpp"

namespace turnspec::sanctum {

// stats.cpp
[[nodiscard]] GroupStats stats_of(const View& view, const Group& group);
[[nodiscard]] inline Stats stats_of(const View& view, Found<const Group> minion) {
    return stats_of(view, *minion.group)[minion.slot];
}
[[nodiscard]] inline Stats stats_of(const View& view, Found<Group> minion) {
    return stats_of(view, minion.read_only());
}
[[nodiscard]] Stats printed_stats(const Cards& cards, const Minion& minion);
/// Whether one minion of the group has the trait.
[[nodiscard]] bool has_trait(const View& view, const Group& group, Trait trait);

/// A `while` effect on stats that covers a minion.
struct Cover {
    int minion = 0;
    int source = 0;  ///< the id of the spell or the creature
    const Effect* effect = nullptr;
    int per = 1;

    bool operator==(const Cover&) const = default;
};
/// In the order of the sums.
[[nodiscard]] Scratch<Cover> covers_of(const View& view, const Group& group);

// standing.cpp
/// For `enter` and `exit`.
[[nodiscard]] bool is_barred(const View& view, Deed deed, Square square, const Group& group);
/// For `mana` and `novices`.
[[nodiscard]] bool is_idle(const View& view, Deed deed, const Structure& structure);
[[nodiscard]] bool is_permitted(const View& view, Square square, Found<const Group> minion);
[[nodiscard]] bool is_shrouded(const View& view, Owner caster, CardId card, const Host& host);
[[nodiscard]] bool is_forbidden_to_cast(const View& view, Owner caster, CardId card, const Host& host);
/// For `discard` and `draw`.
[[nodiscard]] bool is_forbidden(const View& view, Owner player, Deed deed);

// income.cpp
[[nodiscard]] Pool production(const View& view, Owner player);
/// The mana of a `mana` or a `drain`, in a player's types. `times` multiplies it.
void add_mana(Pool& pool, House house, const Effect& effect, int times);
/// What `each` and `per` come to together.
[[nodiscard]] int multiplier(const View& view, const Firing& firing, const Effect& effect);

}  // namespace turnspec::sanctum
