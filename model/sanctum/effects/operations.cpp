// What each operation of the card vocabulary does.
#include "model/sanctum/effects/effects.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int max_spells = 512;

void heal(Play& play, Found<Group> found, std::optional<int> amount) {
    int& hp = found.minion().hp;
    const int maximum = stats_of(play, found).max_hp;
    if (hp < maximum) hp = std::min(maximum, hp + amount.value_or(bound));
}

void modify(Play& play, Found<Group> found, const Modifiers& change) {
    const Stats before = stats_of(play, found);
    Modifiers& boosts = found.minion().boosts;
    for_each_field<Modifiers>(
        [&](std::string_view, auto stat) { boosts.*stat = bounded_sum(boosts.*stat, change.*stat); });
    const int hp = bounded_sum(found.minion().hp, change.hp);
    follow_stats(play, found.minion().id, before,
                 change.changes_hit_points() ? std::optional(hp) : std::nullopt);
}

void attach(Play& play, const Firing& firing, CardId card, int minion) {
    const Owner caster = firing.source.caster;
    if (count(play.state.side(caster).spells) < max_spells)
        begin_spell(play, caster, card, {.minion = minion});
}

void on_minion(Play& play, const Firing& firing, const Effect& effect, Found<Group> found) {
    const Place group = place::group(found.group->id);
    const int id = found.minion().id;
    const auto amount = effect.amount ? std::optional(firing.scaled(effect, *effect.amount)) : std::nullopt;
    play.note_if(amount == bound, clause::state_bound, group);
    if (effect.op == Op::damage) {
        play.note(clause::effect_damage, group);
        hurt(play, id, amount.value_or(0));
    } else if (effect.op == Op::heal) {
        play.note(clause::effect_heal, group);
        heal(play, found, amount);
    } else if (effect.op == Op::destroy) {
        play.note(clause::effect_destroy, group, place::graveyards);
        take_away(play, id, effect.how);
    } else if (effect.op == Op::modify) {
        play.note(clause::effect_modify, group);
        modify(play, found, effect.stats);
    } else if (effect.op == Op::grant) {
        play.note(clause::effect_grant, group);
        found.minion().granted.add(effect.traits);
    } else {
        play.note(clause::effect_attach, group, place::all_spells);
        attach(play, firing, effect.card, id);
    }
}

Scratch<int> groups_of(const State& state, const Scratch<int>& minions) {
    Scratch<int> groups;
    for (const int minion : minions) {
        const int group = find_minion(state, minion).group->id;
        if (groups.empty() || groups.back() != group) groups.push_back(group);
    }
    return groups;
}

void switch_sides(Play& play, const Firing& firing, const Effect& effect) {
    for (const int id : groups_of(play.state, minions_in_scope(play, firing, effect))) {
        play.note(clause::effect_switch_side, place::all_groups);
        const auto found = find_group(play.state, id);
        if (found.owner == Owner::neutral) continue;
        play.state.player(opponent(found.owner)).groups.push_back(lift_group(play.state, found));
    }
}

void dispel(Play& play, const Firing& firing, const Effect& effect) {
    const Scratch<int> minions = minions_in_scope(play, firing, effect);
    const Scratch<int> groups = groups_of(play.state, minions);
    const auto kinds = effect.kinds;
    play.note(clause::effect_dispel, place::all_spells);
    end_spells_if(play, [&](const Spell& spell) {
        if (kinds.has(SpellKind::self) && spell.id == firing.source.spell) return true;
        if (spell.on.minion) return kinds.has(SpellKind::individual) && contains(minions, *spell.on.minion);
        if (spell.on.group) return kinds.has(SpellKind::group) && contains(groups, *spell.on.group);
        return kinds.has(SpellKind::square) && play.cards[spell.card].target == TargetKind::square &&
               in_scope(firing, effect.scope, spell.on.square.value_or(Square{}));
    });
}

void add_novices(Play& play, const Firing& firing, const Effect& effect) {
    for (Structure& structure : play.state.structures) {
        if (!in_scope(firing, effect.scope, structure.square)) continue;
        play.note(clause::effect_novices, place::structure(play.state, structure, "novices"));
        for (int left = firing.scaled(effect, effect.amount.value_or(0));
             left > 0 && structure.novices < max_novices; --left) {
            ++structure.novices;
            structure.guests.push_back(effect.nation);
        }
    }
}

void summon_hero(Play& play, const Firing& firing) {
    const auto found = find_host(play.state, firing.source.host);
    play.note(clause::effect_summon_hero, place::all_groups);
    if (!found || count(found.group->minions) == max_group) return;
    found.group->minions.push_back(
        new_creature(take_id(play.state, found.owner), play.cards, firing.source.card));
    play.note(clause::state_ids, place::minion_ids);
}

void summon_monsters(Play& play, const Firing& firing, Square here) {
    const Creature& creature = play.cards[firing.source.card].creature;
    const Owner owner = creature.neutral ? Owner::neutral : firing.source.caster;
    play.note(clause::effect_summon, place::all_groups);
    if (group_at(play.state, here)) return;

    Group group{.id = take_id(play.state, owner), .square = here, .home = here};
    while (count(group.minions) < creature.count) {
        group.minions.push_back(new_creature(take_id(play.state, owner), play.cards, firing.source.card));
    }
    play.state.side(owner).groups.push_back(group);
    play.note(clause::state_ids, place::group_ids, place::minion_ids);
}

void owe_mana(Play& play, const Firing& firing, const Effect& effect) {
    const auto who = receiver(play.state, firing, effect);
    if (!who) return;
    Player& player = play.state.player(*who);
    add_mana(player.mana_due, player.house, firing, effect);
    play.note(clause::effect_mana, place::mana(*who));
}

}  // namespace

std::optional<Owner> receiver(const State& state, const Firing& firing, const Effect& effect) {
    std::optional<Owner> who = firing.source.caster;
    if (effect.scope == Scope::occupant) who = firing.occupant;
    if (effect.scope == Scope::owner) {
        const Structure* structure = firing.here ? structure_at(state, *firing.here) : nullptr;
        who = structure == nullptr ? Owner::neutral : structure->owner;
    }
    return who == Owner::neutral ? std::nullopt : who;
}

void add_mana(Pool& pool, House house, const Firing& firing, const Effect& effect) {
    for (const Mana type : all<Mana>)
        pool[type] = bounded_sum(pool[type], firing.scaled(effect, effect.mana[type]));
    int& primary = pool[facts_of(house).primary];
    primary = bounded_sum(primary, firing.scaled(effect, effect.primary));
}

void operate(Play& play, const Firing& firing, const Effect& effect) {
    switch (effect.op) {
        case Op::switch_side: switch_sides(play, firing, effect); return;
        case Op::dispel: dispel(play, firing, effect); return;
        case Op::novices: add_novices(play, firing, effect); return;
        case Op::mana: owe_mana(play, firing, effect); return;
        case Op::set_terrain:
            play.note_if(effect.scope >= Scope::adjacent, clause::effect_scope, place::terrain);
            for (const Square square : board) {
                if (in_scope(firing, effect.scope, square)) set_terrain(play, square, effect.terrain);
            }
            return;
        case Op::summon:
            if (const auto square = firing.source.host.square) {
                summon_monsters(play, firing, *square);
            } else {
                summon_hero(play, firing);
            }
            return;
        default:
            for (const int id : minions_in_scope(play, firing, effect)) {
                on_minion(play, firing, effect, find_minion(play.state, id));
            }
    }
}

}  // namespace turnspec::sanctum
