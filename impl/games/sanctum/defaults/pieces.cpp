// Groups, minions and spells, on the board and off it.
#include "impl/games/sanctum/defaults/parts.hpp"

namespace turnspec::sanctum::defaults {
namespace {

void complete_minion(const Cards& cards, House house, Minion& minion, const json::object& given) {
    if (minion.card) {
        demand(cards[*minion.card].summons(), "card", "this card summons nothing");
        const Creature& printed = cards[*minion.card].creature;
        if (!given.contains("class")) minion.class_ = printed.class_;
        if (!given.contains("nation")) minion.nation = printed.nation;
        demand(minion.is_monster() == (printed.class_ == Class::monster), "class",
               "is not the class on its card, and only a recruit can change class, to the other one");
    } else {
        demand(!minion.is_monster(), "card", "a monster needs one");
        if (!given.contains("nation")) minion.nation = nation_of(house);
    }
    demand(minion.nation.has_value() != minion.is_monster(), "nation",
           "a recruit has one, and a monster has none");
    demand(!minion.was || minion.was->class_ != Class::monster, "was", "is a swordsman or an archer");
}

void complete_control(Owner owner, Group& group) {
    if (group.control == usual_control(owner, group)) group.control.reset();
    if (group.native && group.native->control == usual_control(group.native->owner, group))
        group.native->control.reset();
    const bool is_bot = control_of(owner, group) == Control::computer;
    demand(!group.heading || is_bot, "heading", "only a computer-controlled group has one");
    if (!group.stride) return;
    demand(is_bot, "stride", "only a computer-controlled group has one");
    demand(std::ranges::count(strides, *group.stride) == 1 && group.stride->is_long(), "stride",
           "is a long one: two squares in a line, or one diagonally");
    demand(!group.heading, "stride", "takes the place of a heading, so that is null");
}

void complete_group(const State& state, const Cards& cards, Owner owner, Group& group,
                    const json::object& given) {
    const House house = owner == Owner::neutral ? House::mind : state.player(owner).house;
    check_on_board(group.square, "square");
    demand(!group.minions.empty(), "minions", "a group holds 1 to 8 minions");
    for_each_given(group.minions, given, "minions", [&](Minion& minion, const json::object& own) {
        complete_minion(cards, house, minion, own);
        demand(minion.is_monster() == group.is_monsters(), "class",
               "a group is all recruits or all monsters");
    });
    if (group.is_monsters() && !group.home) group.home = group.square;
    if (group.home) check_on_board(*group.home, "home");
    complete_control(owner, group);
}

void complete_absence(AbsentGroup& group, const json::object& given) {
    if (!given.contains("exit")) group.exit = group.square;
    check_on_board(group.exit, "exit");
    demand_range(group.turns.value_or(0), "turns", 0);
    check_id(group.spell.value_or(0), "spell");
}

/// The pieces that these name may be gone.
void check_bonds(const Spell& spell, const json::object& given) {
    if (spell.marked) check_on_board(*spell.marked, "marked");
    if (spell.bound) {
        const Host& tie = *spell.bound;
        demand(tie.group && !tie.minion && !tie.square, "bound", "names a group, and nothing else");
        within("bound", [&] { check_id(tie.group.value_or(0), "group"); });
    }
    std::set<int> noted;
    for_each_given(spell.noted, given, "noted", [&](const Host& one, const json::object&) {
        if (!one.minion || one.group || one.square) throw BadInput("names a minion, and nothing else");
        check_id(*one.minion, "minion");
        if (!noted.insert(*one.minion).second) throw BadInput("is listed twice");
    });
}

void complete_spell(const Cards& cards, Spell& spell, const json::object& given) {
    const Card& card = cards[spell.card];
    const Host& host = spell.on;
    demand(card.lasts(), "card", "an instant is never an active spell");
    demand(host.minion.has_value() == card.on_minion() && host.group.has_value() == card.on_group() &&
               host.square.has_value() == card.on_square(),
           "on", "is not the kind of host that this card has");
    if (host.square) within("on", [&] { check_on_board(*host.square, "square"); });
    if (!given.contains("turns")) spell.turns = card.turns;
    demand_range(spell.turns.value_or(0), "turns", 0);
    demand_range(spell.tokens, "tokens", 0);
    check_bonds(spell, given);
}

bool is_in(const Group& group, const Host& host) {
    return host.group == group.id ||
           (host.minion && std::ranges::count(group.minions, *host.minion, &Minion::id) > 0);
}

/// As if it stood on an empty board, with the spells that went with it.
GroupStats stats_while_away(const Cards& cards, Owner owner, const AbsentGroup& group) {
    State alone;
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
        demand_range(minion.hp, "hp", 1);
        demand_range(minion.level, "level", 0);
    });
}

}  // namespace

void complete_groups(State& state, const Cards& cards, const json::object& given) {
    SquareMap<bool> occupied;
    for_each_side(given, [&](Owner owner, const json::object& own) {
        Side& side = state.side(owner);
        for_each_given(side.groups, own, "groups", [&](Group& group, const json::object& keys) {
            complete_group(state, cards, owner, group, keys);
            demand(!std::exchange(occupied[group.square], true), "square",
                   "another group stands on this square");
        });
        for_each_given(side.away, own, "away", [&](AbsentGroup& group, const json::object& keys) {
            complete_group(state, cards, owner, group, keys);
            complete_absence(group, keys);
        });
    });
}

void complete_spells(State& state, const Cards& cards, const json::object& given) {
    for_each_side(given, [&](Owner owner, const json::object& own) {
        Side& side = state.side(owner);
        for_each_given(side.spells, own, "spells", [&](Spell& spell, const json::object& keys) {
            complete_spell(cards, spell, keys);
            demand((!spell.on.minion && !spell.on.group) || find_host(state, spell.on), "on",
                   "no living piece has this id on the board");
        });
        for_each_given(side.away, own, "away", [&](AbsentGroup& group, const json::object& of_group) {
            for_each_given(group.spells, of_group, "spells", [&](Spell& spell, const json::object& keys) {
                complete_spell(cards, spell, keys);
                demand(is_in(group, spell.on), "on", "is neither this group nor one of its minions");
            });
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
            take_stats(group, stats_while_away(cards, owner, group), keys);
        });
    });
}

}  // namespace turnspec::sanctum::defaults
