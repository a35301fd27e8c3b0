// Minions that change their class or their house, or are replaced (spec/sanctum/rules/j-forms.md).
#include "model/sanctum/operations/operation.hpp"

namespace turnspec::sanctum {
namespace {

bool has_both_classes(const View& view, const Minion& minion) {
    const auto gives_both = [&](const Spell& spell) {
        return spell.on.minion == minion.id && view.cards[spell.card].both_classes;
    };
    const bool has_both = !minion.is_monster() && ((minion.card && view.cards[*minion.card].both_classes) ||
                                                   !spells_where(view.state, gives_both).empty());
    view.note_if(has_both, clause::form_both_classes, place::everything);
    return has_both;
}

/// Removes a group from the game, and founds one of these minions in its place.
void put_in_place_of(Operation& it, Found<Group> found, const Minions& successors) {
    Play& play = it.play;
    const Group old = *found.group;
    const bool is_monsters = !successors.empty() && successors.front().is_monster();
    const bool is_barred = play.workings.is_in_passes || has_doomed(play, old) || successors.empty() ||
                           (is_monsters && structure_at(play.state, old.square) != nullptr);
    if (!is_barred) {
        for (const Minion& minion : old.minions) take_away(play, minion.id, Fate::removed);
    }
    if (is_barred || !can_land(play, old.square, is_monsters)) {
        note_reach(play, clause::form_transform_when, it.effect);
        return;
    }
    bring_into_play(it, {found.owner}, old.square, successors, old.id);
}

/// Unlike `on_each_group`, it counts nothing as acted on.
void for_each_selected_group(Operation& it, auto act) {
    for (const int id : groups_of(it.play.state, it.minions())) {
        if (const auto found = find_group(it.play.state, id)) act(found);
    }
}

}  // namespace

bool is_of_class(const View& view, const Minion& minion, Class wanted) {
    return minion.class_ == wanted || (wanted != Class::monster && has_both_classes(view, minion));
}

void op::reclass(Operation& it) {
    it.on_each_minion([&](Found<Group> found) {
        Minion& minion = found.minion();
        const Host host{.minion = minion.id};
        note_reach(it.play, clause::form_reclass, it.effect);
        if (minion.is_monster() || has_both_classes(it.play, minion)) return;
        it.play.note_if(minion.card.has_value(), clause::form_reclass_creature,
                        place::group(found.group->id));
        StatsBefore stats(it.play, {minion.id});
        minion.class_ = minion.class_ == Class::archer ? Class::swordsman : Class::archer;
        const TargetKind former = minion.class_ == Class::archer ? TargetKind::swordsman : TargetKind::archer;
        stats.follow();
        for (const int id : spells_where(it.play.state, [&](const Spell& spell) {
                 return spell.on == host && it.play.cards[spell.card].target == former;
             }))
            end_spell(it.play, id);
        recheck(it.play, host);
    });
}

void op::adopt(Operation& it) {
    const Scratch<int> minions = it.minions();
    const std::optional<int> host = it.firing.source.host.minion;
    it.play.note(clause::form_adopt, place::all_groups);
    if (!host || !find_minion(it.play.state, *host) || minions.empty()) return;
    StatsBefore stats(it.play, {host});
    find_minion(it.play.state, *host).minion().house =
        house_of(it.play.cards, find_minion(it.play.state, minions.front()).minion());
    it.acted.add(minions.front());
    stats.follow();
}

void op::replace(Operation& it) {
    Play& play = it.play;
    const CardId card = it.effect.creature.value();
    if (!play.cards[card].summons()) return;  // a user's card has taken its id
    note_reach(play, clause::form_replace, it.effect);
    for (const int id : it.minions()) {
        Minion successor = new_creature(0, play.cards, card);
        const auto found = find_minion(play.state, id);
        if (!is_alive(play, id) || found.minion().is_monster() != successor.is_monster()) continue;

        successor.id = take_id(play.state, found.owner);
        learn_of(play, successor);
        StatsBefore stats(play);
        send_to_graveyard(play, found);
        found.minion() = successor;
        give_age(play, successor);
        stats.touch(successor.id);
        it.acted.add(successor.id);
        stats.follow();
        if (find_minion(play.state, successor.id))
            send(play, clause::event_created, Trigger::created, {.minion = successor.id});
    }
}

void op::transform(Operation& it) {
    const CardId card = it.effect.creature.value();
    if (!it.play.cards[card].summons()) return;  // a user's card has taken its id
    note_reach(it.play, clause::form_transform, it.effect);
    for_each_selected_group(it, [&](Found<Group> found) {
        const int wanted = std::clamp(it.amount(it.play.cards[card].creature.count), 0, max_group);
        Minions successors(wanted, new_creature(0, it.play.cards, card));
        for (int slot = 0; it.effect.each && slot < std::min(wanted, count(found.group->minions)); ++slot) {
            const Minion& old = found.group->minions[slot];
            if (old.nation) successors[slot].was = Form{old.class_, *old.nation};
        }
        put_in_place_of(it, found, successors);
    });
}

void op::revert(Operation& it) {
    note_reach(it.play, clause::form_revert, it.effect);
    for_each_selected_group(it, [&](Found<Group> found) {
        Minions recruits;
        for (found.slot = 0; found.slot < count(found.group->minions); ++found.slot) {
            const std::optional<Form> was = found.minion().was;
            if (!was) return;
            Minion& recruit = recruits.emplace_back(new_recruit(0, was->class_, was->nation));
            const int wounds = stat_of(it.play, found.read_only(), Stat::wounds);
            it.play.note_if(wounds >= recruit.hp, clause::form_revert_survives, place::all_groups,
                            place::graveyards);
            recruit.hp = std::max(recruit.hp - wounds, 1);
        }
        put_in_place_of(it, found, recruits);
    });
}

}  // namespace turnspec::sanctum
