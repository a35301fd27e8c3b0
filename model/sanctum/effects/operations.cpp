// What each operation of the card vocabulary does.
#include "model/sanctum/effects/effects.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int max_spells = 512;

/// The minion that an operation has come to.
struct Reached {
    Found<Group> found;
    int id = 0;
    Place group;
    std::optional<int> amount;  ///< the effect's, scaled
};

Reached reach(Play& play, const Firing& firing, const Effect& effect, int id) {
    const auto found = find_minion(play.state, id);
    const Place group = place::group(found.group->id);
    const auto amount = effect.amount ? std::optional(firing.scaled(effect, *effect.amount)) : std::nullopt;
    play.note_if(amount == bound, clause::state_bound, group);
    return {found, id, group, amount};
}

void damage(Play& play, const Reached& minion) {
    play.note(clause::effect_damage, minion.group);
    hurt(play, minion.id, minion.amount.value_or(0));
}

void heal(Play& play, const Reached& minion) {
    play.note(clause::effect_heal, minion.group);
    int& hp = minion.found.minion().hp;
    const int maximum = stats_of(play, minion.found).max_hp;
    play.note_if(hp > maximum, clause::effect_heal_above_maximum, minion.group);
    if (hp < maximum) hp = std::min(maximum, hp + minion.amount.value_or(bound));
}

void destroy(Play& play, const Reached& minion, Fate how) {
    play.note(clause::effect_destroy, minion.group, place::graveyards);
    take_away(play, minion.id, how);
}

void modify(Play& play, const Reached& minion, const Modifiers& change) {
    play.note(clause::effect_modify, minion.group);
    const Stats before = stats_of(play, minion.found);
    Modifiers& boosts = minion.found.minion().boosts;
    for_each_field<Modifiers>(
        [&](std::string_view, auto stat) { boosts.*stat = bounded_sum(boosts.*stat, change.*stat); });
    const int hp = bounded_sum(minion.found.minion().hp, change.hp);
    follow_stats(play, minion.id, before, change.changes_hit_points() ? std::optional(hp) : std::nullopt);
}

void grant(Play& play, const Reached& minion, Traits traits) {
    play.note(clause::effect_grant, minion.group);
    minion.found.minion().granted.add(traits);
}

void attach(Play& play, const Reached& minion, Owner caster, CardId card) {
    play.note(clause::effect_attach, minion.group, place::all_spells);
    const int held = count(play.state.side(caster).spells);
    play.note_if(held >= max_spells - 1, clause::effect_attach_limit, minion.group, place::all_spells,
                 place::counters);
    if (held >= max_spells) return;

    const int spell = begin_spell(play, caster, card, {.minion = minion.id});
    play.note_if(caster != Owner::neutral, clause::effect_attach_owner, place::spell(spell),
                 Place{"/players/neutral/spells"}, place::counters);
    note_reach(play, clause::effect_attach_no_cast, play.cards[card].effects, Trigger::cast);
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
        const auto found = find_group(play.state, id);
        if (found.owner == Owner::neutral) {
            play.note(clause::effect_switch_side_neutral, place::group(id));
            continue;
        }
        play.note(clause::effect_switch_side, place::groups(Owner::red), place::groups(Owner::blue));
        play.state.player(opponent(found.owner)).groups.push_back(lift_group(play.state, found));
    }
}

void dispel(Play& play, const Firing& firing, const Effect& effect) {
    const Scratch<int> minions = minions_in_scope(play, firing, effect);
    const Scratch<int> groups = groups_of(play.state, minions);
    const auto is_reached = [&](const Spell& spell, SpellKind kind) {
        switch (kind) {
            case SpellKind::individual: return spell.on.minion && contains(minions, *spell.on.minion);
            case SpellKind::group: return spell.on.group && contains(groups, *spell.on.group);
            case SpellKind::square:
                return !spell.on.minion && !spell.on.group &&
                       play.cards[spell.card].target == TargetKind::square &&
                       in_scope(firing, effect.scope, spell.on.square.value_or(Square{}));
            case SpellKind::self: return spell.id == firing.source.spell;
        }
        no_such_case();
    };
    play.note(clause::effect_dispel, place::all_spells);
    end_spells_if(play, [&](const Spell& spell) {
        return std::ranges::any_of(all<SpellKind>, [&](SpellKind kind) {
            return effect.kinds.has(kind) && is_reached(spell, kind);
        });
    });
}

void add_novices(Play& play, const Firing& firing, const Effect& effect) {
    for (Structure& structure : play.state.structures) {
        if (!in_scope(firing, effect.scope, structure.square)) continue;
        play.note(clause::effect_novices, place::structure(play.state, structure, "novices"),
                  place::structure(play.state, structure, "guests"));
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
    play.note(clause::state_ids, place::minion_ids, place::counters);
}

void summon_monsters(Play& play, const Firing& firing, Square here) {
    const Creature& creature = play.cards[firing.source.card].creature;
    const Owner owner = creature.neutral ? Owner::neutral : firing.source.caster;
    if (group_at(play.state, here)) {
        play.note(clause::effect_summon_occupied, place::all_groups, place::counters);
        return;
    }

    Group group{.id = take_id(play.state, owner), .square = here, .home = here};
    while (count(group.minions) < creature.count) {
        group.minions.push_back(new_creature(take_id(play.state, owner), play.cards, firing.source.card));
    }
    play.state.side(owner).groups.push_back(group);
    play.note(clause::effect_summon, place::all_groups);
    play.note(clause::state_ids, place::group_ids, place::minion_ids, place::counters);
    play.note_if(owner != firing.source.caster, clause::effect_summon_ids, place::group_ids,
                 place::minion_ids, place::counters);
    play.note(clause::effect_summon_home, place::group(group.id, "home"));
    note_entering(play, clause::effect_summon_not_entering, here);
    play.note_if(is_fatal(play.state.terrain[here]), clause::effect_summon_not_entering,
                 place::group(group.id), place::graveyards);
}

void summon(Play& play, const Firing& firing) {
    if (const auto square = firing.source.host.square) {
        summon_monsters(play, firing, *square);
    } else {
        summon_hero(play, firing);
    }
}

void change_terrain(Play& play, const Firing& firing, const Effect& effect) {
    play.note_if(is_wide(effect.scope), clause::effect_scope, place::terrain);
    for (const Square square : board) {
        if (in_scope(firing, effect.scope, square)) set_terrain(play, square, effect.terrain);
    }
}

Owner owner_of_structure(const State& state, std::optional<Square> square) {
    const Structure* structure = square ? structure_at(state, *square) : nullptr;
    return structure == nullptr ? Owner::neutral : structure->owner;
}

void owe_mana(Play& play, const Firing& firing, const Effect& effect) {
    const auto who = receiver(play.state, firing, effect);
    if (!who) return;
    Player& player = play.state.player(*who);
    add_mana(player.mana_due, player.house, firing, effect);
    play.note(clause::effect_mana, place::mana(*who), place::mana_due(*who));
}

}  // namespace

std::optional<Owner> receiver(const State& state, const Firing& firing, const Effect& effect) {
    const auto if_player = [](Owner who) {
        return who == Owner::neutral ? std::nullopt : std::optional(who);
    };
    switch (effect.scope) {
        case Scope::owner: return if_player(owner_of_structure(state, firing.here));
        case Scope::occupant: return if_player(firing.occupant.value_or(Owner::neutral));
        case Scope::caster:
        case Scope::host:
        case Scope::group:
        case Scope::here:
        case Scope::adjacent:
        case Scope::block:
        case Scope::board: return if_player(firing.source.caster);
    }
    no_such_case();
}

void add_mana(Pool& pool, House house, const Firing& firing, const Effect& effect) {
    for (const Mana type : all<Mana>)
        pool[type] = bounded_sum(pool[type], firing.scaled(effect, effect.mana[type]));
    int& primary = pool[facts_of(house).primary];
    primary = bounded_sum(primary, firing.scaled(effect, effect.primary));
}

void operate(Play& play, const Firing& firing, const Effect& effect) {
    const auto on_each_minion = [&](auto operation, const auto&... arguments) {
        for (const int id : minions_in_scope(play, firing, effect))
            operation(play, reach(play, firing, effect, id), arguments...);
    };
    switch (effect.op) {
        case Op::damage: on_each_minion(damage); break;
        case Op::heal: on_each_minion(heal); break;
        case Op::destroy: on_each_minion(destroy, effect.how); break;
        case Op::modify: on_each_minion(modify, effect.stats); break;
        case Op::grant: on_each_minion(grant, effect.traits); break;
        case Op::attach: on_each_minion(attach, firing.source.caster, effect.card); break;
        case Op::switch_side: switch_sides(play, firing, effect); break;
        case Op::dispel: dispel(play, firing, effect); break;
        case Op::set_terrain: change_terrain(play, firing, effect); break;
        case Op::novices: add_novices(play, firing, effect); break;
        case Op::summon: summon(play, firing); break;
        case Op::mana: owe_mana(play, firing, effect); break;
    }
}

}  // namespace turnspec::sanctum
