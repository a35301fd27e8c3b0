// The ids of pieces, and the counters from which they come.
#include "impl/games/sanctum/defaults/parts.hpp"

namespace turnspec::sanctum::defaults {
namespace {

/// Marks the pieces that have no id yet. Returns the highest of those that have one.
int claim_ids(State& state, const json::object& given) {
    int highest = no_id;
    const auto claim = [&](auto& piece, const json::object& own) {
        if (!own.contains("id")) {
            piece.id = no_id;
            return;
        }
        demand_range(piece.id, "id", 0, 3 * id_counts - 1);  // or it could pass for `no_id`
        highest = std::max(highest, piece.id);
    };
    const auto claim_group = [&](Group& group, const json::object& own) {
        claim(group, own);
        for_each_given(group.minions, own, "minions", claim);
    };
    for_each_side(given, [&](Owner owner, const json::object& own) {
        Side& side = state.side(owner);
        demand_range(side.next_id, "next_id", 0, id_counts - 1);
        for_each_given(side.groups, own, "groups", claim_group);
        for_each_given(side.spells, own, "spells", claim);
        for_each_given(side.away, own, "away", [&](AbsentGroup& group, const json::object& keys) {
            claim_group(group, keys);
            for_each_given(group.spells, keys, "spells", claim);
        });
    });
    return highest;
}

int highest_in_graves_and_orders(const State& state) {
    int highest = no_id;
    for (const Owner owner : all<Owner>) {
        for (const Grave& grave : state.side(owner).graveyard) highest = std::max(highest, grave.id);
    }
    for (const Owner player : both_players) {
        for (const Order& order : state.player(player).orders)
            highest = std::max({highest, order.group.value_or(no_id), order.minion.value_or(no_id)});
    }
    return highest;
}

/// What these name may be gone, and a new piece must not take its place.
int highest_in_bonds(const State& state) {
    int highest = no_id;
    const auto read = [&](const Spell& spell) {
        if (spell.bound) highest = std::max(highest, spell.bound->group.value_or(no_id));
        for (const Host& noted : spell.noted) highest = std::max(highest, noted.minion.value_or(no_id));
    };
    for (const Owner owner : all<Owner>) {
        std::ranges::for_each(state.side(owner).spells, read);
        for (const AbsentGroup& group : state.side(owner).away) {
            highest = std::max(highest, group.spell.value_or(no_id));
            std::ranges::for_each(group.spells, read);
        }
    }
    return highest;
}

/// Returns the highest that it gave.
int assign_ids(State& state) {
    int highest = no_id;
    const auto assign = [&](int& id, Owner owner) {
        if (id == no_id) highest = std::max(highest, id = take_id(state, owner));
    };
    const auto assign_group = [&](Group& group, Owner owner) {
        assign(group.id, owner);
        for (Minion& minion : group.minions) assign(minion.id, owner);
    };
    for (const Owner owner : all<Owner>) {
        for (Group& group : state.side(owner).groups) assign_group(group, owner);
        for (Spell& spell : state.side(owner).spells) assign(spell.id, owner);
    }
    for (const Owner owner : all<Owner>) {
        for (AbsentGroup& group : state.side(owner).away) {
            assign_group(group, owner);
            for (AbsentSpell& spell : group.spells) assign(spell.id, spell.owner);
        }
    }
    return highest;
}

}  // namespace

void complete_ids(State& state, const json::object& given) {
    const auto raise_counters_above = [&](int id) {
        for_each_side(given, [&](Owner owner, const json::object& own) {
            if (!own.contains("next_id")) state.side(owner).next_id = (id + 3) / 3 % id_counts;
        });
    };
    const int highest_given = std::max(claim_ids(state, given), highest_in_graves_and_orders(state));
    raise_counters_above(highest_given);
    // Like a host, a bond may name a piece by the id that it is about to get.
    raise_counters_above(std::max({highest_given, assign_ids(state), highest_in_bonds(state)}));
}

}  // namespace turnspec::sanctum::defaults
