// The operations that make minions.
#include "model/sanctum/operations/operation.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {

void bring_into_play(Operation& it, Found<Group> found, Square square, Minions minions,
                     std::optional<int> predecessor) {
    Play& play = it.play;
    for (const Minion& minion : minions) learn_of(play, minion);
    StatsBefore stats(play);
    const bool founds = !found;
    if (founds) {
        const Group group{.id = take_id(play.state, found.owner), .square = square};
        found.group = &play.state.side(found.owner).groups.emplace_back(group);
    }
    for (Minion& minion : minions) {
        minion.id = take_id(play.state, found.owner);
        found.group->minions.push_back(minion);
        stats.touch(minion.id);
        it.acted.add(minion.id);
        give_age(play, minion);
    }
    const Host group{.group = found.group->id};
    if (founds && found.group->is_monsters()) found.group->home = square;
    if (predecessor) pass_order_on(play.state, *predecessor, found.group->id);
    if (Spell* spell = it.effect.bind ? find_spell(play.state, it.firing.source.spell) : nullptr) {
        spell->bound = group;
        play.note(clause::relation_bond, place::spell(spell->id));
    }
    play.note_if(founds, clause::state_ids, place::group_ids);
    play.note(clause::state_ids, place::minion_ids, place::counters);

    stats.follow();
    for (const Minion& minion : minions) {
        if (find_minion(play.state, minion.id))
            send(play, clause::event_created, Trigger::created, {.minion = minion.id});
    }
    if (founds && find_host(play.state, group)) send(play, clause::event_founded, Trigger::founded, group);
}

}  // namespace turnspec::sanctum

namespace turnspec::sanctum::op {
namespace {

Minion new_minion(const Operation& it, Owner owner, std::optional<CardId> creature) {
    const Play& play = it.play;
    if (creature) return new_creature(0, play.cards, *creature);
    const Effect& effect = it.effect;
    const House house = owner == Owner::neutral ? House::mind : play.state.player(owner).house;
    const Class kind = effect.classes.empty() ? Class::swordsman : drawn_from(play, effect.classes);
    const Nation nation = effect.nations.empty() ? nation_of(house) : drawn_from(play, effect.nations);
    return new_recruit(0, kind, nation);
}

/// As many as are wanted and have room.
void make_minions(Operation& it, Found<Group> found, Square square, std::optional<CardId> creature,
                  int wanted) {
    const int room = max_group - (found ? count(found.group->minions) : 0);
    Minions minions;
    while (count(minions) < std::min(wanted, room)) minions.push_back(new_minion(it, found.owner, creature));
    if (!minions.empty()) bring_into_play(it, found, square, minions);
}

bool can_take_in(const View& view, Found<const Group> standing, Owner owner, bool monsters) {
    if (standing.owner != owner || standing.group->is_monsters() != monsters) return false;
    const bool cannot_join = has_trait(view, *standing.group, Trait::cannot_join);
    view.note_if(cannot_join, clause::movement_cannot_join, place::group(standing.group->id),
                 place::counters);
    return !cannot_join;
}

void summon_hero(Operation& it) {
    const auto found = find_host(it.play.state, it.firing.source.host);
    it.play.note(clause::effect_summon_hero, place::all_groups);
    if (found && can_take_in(it.play, found.read_only(), found.owner, false))
        make_minions(it, found, found.group->square, it.firing.source.card, 1);
}

void summon_monsters(Operation& it, Square here) {
    Play& play = it.play;
    const Source& source = it.firing.source;
    const Creature& creature = play.cards[source.card].creature;
    const Owner owner = creature.neutral ? Owner::neutral : source.caster;
    if (group_at(play.state, here) || structure_at(play.state, here) != nullptr ||
        play.workings.is_in_passes) {
        play.note(clause::effect_summon_occupied, place::all_groups, place::counters);
        return;
    }
    play.note(clause::effect_summon, place::all_groups, place::counters);
    play.note_if(owner != source.caster, clause::effect_summon_ids, place::group_ids, place::minion_ids,
                 place::counters);
    play.note(clause::effect_summon_home, Place{"/players/*/groups/*/home"});
    note_entering(play, clause::effect_summon_not_entering, here);
    play.note_if(does_harm(play.state.terrain[here], Harm::fatal_only), clause::effect_summon_not_entering,
                 place::all_groups, place::graveyards);
    make_minions(it, {owner}, here, source.card, creature.count);
}

void create_on(Operation& it, Square square) {
    Play& play = it.play;
    const Creature* creature = it.effect.creature ? &play.cards[*it.effect.creature].creature : nullptr;
    const bool monsters = creature != nullptr && creature->class_ == Class::monster;
    const int wanted = it.amount(creature != nullptr ? creature->count : 1);
    const auto owner =
        it.owner_on(square, creature != nullptr && creature->neutral ? Scope::neutral : Scope::caster);
    if (!owner || wanted <= 0) return;

    if (const auto standing = group_on(play, square)) {
        if (can_take_in(play, standing, *owner, monsters))
            make_minions(it, find_group(play.state, standing.group->id), square, it.effect.creature, wanted);
    } else if (!play.workings.is_in_passes && (!monsters || structure_at(play.state, square) == nullptr)) {
        make_minions(it, {*owner}, square, it.effect.creature, wanted);
    }
}

}  // namespace

void summon(Operation& it) {
    if (const auto square = it.firing.source.host.square) {
        summon_monsters(it, *square);
    } else {
        summon_hero(it);
    }
}

void create(Operation& it) {
    if (it.effect.creature && !it.play.cards[*it.effect.creature].summons())
        return;  // a user's card has taken its id
    it.play.note(clause::op_create, place::all_groups, place::counters, place::rng);
    for (const Square square : it.squares()) create_on(it, square);
}

}  // namespace turnspec::sanctum::op
