// Moves the numbers of a Sanctum position out to the widths of integers, and to their limits.
#include "impl/games/sanctum/editions.hpp"
#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {
namespace {

void raise_id(std::optional<int>& id, int by) {
    if (id) *id += by;
}

void raise_ids(Group& group, int by) {
    group.id += by;
    for (Minion& minion : group.minions) minion.id += by;
}

void raise_ids(Spell& spell, int by) {
    spell.id += by;
    raise_id(spell.on.minion, by);
    raise_id(spell.on.group, by);
    if (spell.bound) raise_id(spell.bound->group, by);
    for (Host& noted : spell.noted) raise_id(noted.minion, by);
}

/// Adds to every counter, and to every id what that makes of it.
void raise_ids(State& state, int counts) {
    const int by = count(all<Owner>) * counts;
    for (const Owner owner : all<Owner>) {
        Side& side = state.side(owner);
        side.next_id += counts;
        for (Grave& grave : side.graveyard) grave.id += by;
        for (Group& group : side.groups) raise_ids(group, by);
        for (Spell& spell : side.spells) raise_ids(spell, by);
        for (AbsentGroup& group : side.away) {
            raise_ids(group, by);
            raise_id(group.spell, by);
            for (Spell& spell : group.spells) raise_ids(spell, by);
        }
    }
    for (Aged& aged : state.ages) {
        raise_id(aged.spell, by);
        raise_id(aged.minion, by);
    }
}

void widen_ids(State& state, Widener& widen) {
    int size = 0;
    int sign = 0;
    if (!widen(size)) return;
    // Either the counters have that size or the ids do, which are three times as large.
    widen(sign, -1, 1);
    const int counts = sign < 0 ? size / count(all<Owner>) + 1 : size;
    const int counter = state.players.red.next_id;
    // A counter just short of the size passes it in play.
    raise_ids(state, std::clamp(widen.moves_all() ? counts : counts - counter, 0, id_counts - 1 - counter));
}

/// Its hit points and level follow its boosts, so that Legit lets the game go on.
void widen_minion(const State& state, const Cards& cards, Group& group, int slot, Widener& widen) {
    Minion& minion = group.minions[slot];
    const Modifiers before = minion.boosts;
    // In a usual position, 16 attacks each would make fights with more draws than a search can follow.
    const bool moves_attacks = widen.moves_all() && widen.edition() >= second_edition;
    for_each_field<Modifiers>([&](std::string_view key, auto stat) {
        if (key != "attacks" || moves_attacks) widen(minion.boosts.*stat, -bound);
    });
    if (widen.moves_all()) {
        widen(minion.hp, 1);
        widen(minion.level);
        return;
    }
    const Stats stats = stats_of(state, cards, group)[slot];
    if (stats.max_hp < 1) {
        minion.boosts = before;
        return;
    }
    if (minion.boosts.changes_hit_points()) minion.hp = stats.max_hp;
    minion.level = stats.fair_level;
}

void widen_spell(Spell& spell, Widener& widen) {
    if (spell.turns) widen(*spell.turns);
    if (widen.edition() >= second_edition) widen(spell.tokens, 1);
}

void widen_absent(const State& state, const Cards& cards, AbsentGroup& group, Widener& widen) {
    if (group.turns) widen(*group.turns);
    for (Spell& spell : group.spells) widen_spell(spell, widen);
    for (int slot = 0; widen.moves_all() && slot < count(group.minions); ++slot)
        widen_minion(state, cards, group, slot, widen);
}

void widen_marks(Player& player, Widener& widen) {
    for (std::vector<Mark>* marks : {&player.hand_marks, &player.deck_marks}) {
        for (Mark& mark : *marks) widen(mark.tokens, 1);
    }
    for (Order& order : player.orders) {
        if (order.mark) widen(order.mark->tokens, 1);
        if (!order.paid) continue;
        for (int& amount : order.paid->values) widen(amount);
    }
}

}  // namespace

void Kit::widen(State& state, const Cards& cards, Widener& widen) {
    widen(state.turn, 1);
    for (Structure& structure : state.structures) {
        if (structure.owner == Owner::neutral || !widen.moves_all()) continue;
        widen(structure.novices);
        widen(structure.novice_in);
    }
    for (const Owner who : both_players) {
        Player& player = state.player(who);
        for (Pool* pool : {&player.mana, &player.trained_mana, &player.mana_due, &player.mana_bonus}) {
            for (int& amount : pool->values) widen(amount);
        }
        widen(player.delta, -bound);
        widen_marks(player, widen);
    }
    for (const Owner owner : all<Owner>) {
        for (Group& group : state.side(owner).groups) {
            for (int slot = 0; slot < count(group.minions); ++slot)
                widen_minion(state, cards, group, slot, widen);
        }
        for (Spell& spell : state.side(owner).spells) widen_spell(spell, widen);
        for (AbsentGroup& group : state.side(owner).away) widen_absent(state, cards, group, widen);
    }
    for (std::uint32_t& sum : state.checksum.sums) widen(sum);
    widen(state.rng.words.front());
    widen_ids(state, widen);
}

}  // namespace turnspec::sanctum
