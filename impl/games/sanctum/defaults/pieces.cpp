// Groups, minions and spells, on the board and off it.
#include "impl/games/sanctum/defaults/parts.hpp"

namespace turnspec::sanctum::defaults {
namespace {

void complete_minion(const Cards& cards, House house, Minion& minion, const json::object& given) {
    if (!given.contains("hp")) minion.hp = 1;  // until its stats are known
    if (minion.card) {
        const Creature& printed = cards[*minion.card].creature;
        if (!given.contains("class")) minion.class_ = printed.class_;
        if (!given.contains("nation")) minion.nation = printed.nation;
    } else if (!given.contains("nation")) {
        minion.nation = nation_of(house);
    }
}

void complete_group(const State& state, const Cards& cards, Owner owner, Group& group,
                    const json::object& given) {
    if (group.minions.empty()) return;
    const House house = owner == Owner::neutral ? House::mind : state.player(owner).house;
    for_each_given(group.minions, given, "minions", [&](Minion& minion, const json::object& own) {
        complete_minion(cards, house, minion, own);
    });
    if (group.is_monsters() && !group.home) group.home = group.square;
    if (group.control == usual_control(owner, group)) group.control.reset();
    if (group.native && group.native->control == usual_control(group.native->owner, group))
        group.native->control.reset();
}

/// As if it stood alone with the two Sancta, and with the spells that went with it.
GroupStats stats_while_away(const State& state, const Cards& cards, Owner owner, const AbsentGroup& group) {
    State alone;
    for (const Owner who : both_players) alone.structures.push_back(state.sanctum_of(who));
    for (const AbsentSpell& spell : group.spells)
        alone.side(spell.owner).spells.push_back(static_cast<const Spell&>(spell));
    return stats_of(alone, cards, alone.side(owner).groups.emplace_back(static_cast<const Group&>(group)));
}

void take_stats(Group& group, const GroupStats& stats, const json::object& given) {
    auto own_stats = stats.begin();
    for_each_given(group.minions, given, "minions", [&](Minion& minion, const json::object& own) {
        if (!own.contains("hp")) minion.hp = own_stats->max_hp;
        if (!own.contains("level")) minion.level = own_stats->fair_level;
        ++own_stats;
        demand_range(minion.hp, "hp", 1);  // effects can take a maximum below that
    });
}

}  // namespace

void complete_groups(State& state, const Cards& cards, const json::object& given) {
    for_each_side(given, [&](Owner owner, const json::object& own) {
        Side& side = state.side(owner);
        for_each_given(side.groups, own, "groups", [&](Group& group, const json::object& keys) {
            complete_group(state, cards, owner, group, keys);
        });
        for_each_given(side.away, own, "away", [&](AbsentGroup& group, const json::object& keys) {
            complete_group(state, cards, owner, group, keys);
            if (!keys.contains("exit")) group.exit = group.square;
        });
    });
}

void complete_spells(State& state, const Cards& cards, const json::object& given) {
    const auto complete_spell = [&](Spell& spell, const json::object& keys) {
        if (!keys.contains("turns")) spell.turns = cards[spell.card].turns;
    };
    for_each_side(given, [&](Owner owner, const json::object& own) {
        Side& side = state.side(owner);
        for_each_given(side.spells, own, "spells", complete_spell);
        for_each_given(side.away, own, "away", [&](AbsentGroup& group, const json::object& keys) {
            for_each_given(group.spells, keys, "spells", complete_spell);
        });
    });
}

void complete_stats(State& state, const Cards& cards, const json::object& given) {
    for_each_side(given, [&](Owner owner, const json::object& own) {
        Side& side = state.side(owner);
        for_each_given(side.groups, own, "groups", [&](Group& group, const json::object& keys) {
            take_stats(group, stats_of(state, cards, group), keys);
        });
        for_each_given(side.away, own, "away", [&](AbsentGroup& group, const json::object& keys) {
            take_stats(group, stats_while_away(state, cards, owner, group), keys);
        });
    });
}

}  // namespace turnspec::sanctum::defaults
