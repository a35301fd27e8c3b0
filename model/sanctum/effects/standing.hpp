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
/// For a caller who has the group's covers already.
[[nodiscard]] GroupStats stats_of(const View& view, const Group& group, const Scratch<Cover>& covers);

/// A `while` effect that is not on stats.
struct Standing {
    Firing firing;
    const Effect* effect = nullptr;

    [[nodiscard]] Selection selection(const View& view) const { return {view.standing(), firing, *effect}; }
    [[nodiscard]] bool covers(const View& view, Owner player) const;
    [[nodiscard]] bool covers_any(const View& view, Found<const Group> group) const;
};

/// Visits each effect of this operation that `concerns` the asker and whose tests hold.
void for_each_standing(const View& view, Op op, auto concerns, auto visit,
                       const std::array<Owner, 3>& owners = all<Owner>) {
    if (!repertoire(view).standing.has(op)) return;
    for_each_source(view, owners, [&](const Source& source) {
        for (const Effect& effect : effects_of(view.cards, source)) {
            if (effect.op != op || effect.when != Trigger::while_) continue;
            const Standing one{begin_firing(view.standing(), source), &effect};
            if (!concerns(one)) continue;
            view.journal.note_card(source.card);
            note_words(view, effect, place::everything);
            if (all_hold(view.standing(), one.firing, effect.given)) visit(one);
        }
    });
}

[[nodiscard]] bool any_standing(const View& view, Op op, auto concerns) {
    bool found = false;
    for_each_standing(view, op, concerns, [&](const Standing&) { found = true; });
    return found;
}

/// The last of them by age.
[[nodiscard]] std::optional<Standing> newest_standing(const View& view, Op op, auto concerns) {
    std::optional<Standing> newest;
    const auto age = [&](const Standing& one) { return age_of(view.state, one.firing.source.aged()); };
    const auto keep = [&](const Standing& one) {
        if (!newest || age(one) >= age(*newest)) newest = one;
    };
    for_each_standing(view, op, concerns, keep, view.state.initiative_sequence());
    return newest;
}

// standing.cpp
/// No kinds means all.
[[nodiscard]] inline bool is_of_kinds(const Card& card, EnumSet<SpellKind> kinds) {
    return kinds.empty() || kinds.has(card.kind());
}
/// Whether a `shroud`, a `forbid` or a `cost` is about this cast.
[[nodiscard]] bool is_about(const View& view, const Standing& one, const Cast& cast, const Host& host);
/// For `enter` and `exit`.
[[nodiscard]] bool is_barred(const View& view, Deed deed, Square square, const Group& group);
/// For `mana` and `novices`.
[[nodiscard]] bool is_idle(const View& view, Deed deed, const Structure& structure);
[[nodiscard]] bool is_permitted(const View& view, Square square, Found<const Group> minion);
[[nodiscard]] bool is_shrouded(const View& view, const Cast& cast, const Host& host);
[[nodiscard]] bool is_forbidden_to_cast(const View& view, const Cast& cast, const Host& host);
/// For `discard` and `draw`.
[[nodiscard]] bool is_forbidden(const View& view, Owner player, Deed deed);

// income.cpp
[[nodiscard]] Pool production(const View& view, Owner player);
/// The mana of a `mana` or a `drain`, in a player's types. `times` multiplies it.
void add_mana(Pool& pool, House house, const Effect& effect, int times);
/// The same, with its `local` mana.
void add_mana(const View& view, const Firing& firing, const Effect& effect, int times, Owner player,
              Pool& pool);
/// What `each` and `per` come to together.
[[nodiscard]] int multiplier(const View& view, const Firing& firing, const Effect& effect);

}  // namespace turnspec::sanctum
