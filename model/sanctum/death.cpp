// The Death Pipeline (spec/sanctum/rules/c-damage.md).
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

void spare(Play& play, int minion) {
    auto& doomed = play.workings.doomed;
    doomed.erase(
        std::remove_if(doomed.begin(), doomed.end(), [&](const Doomed& one) { return one.minion == minion; }),
        doomed.end());
}

/// E1. Whether the minion is to be buried here.
bool stays_dying(Play& play, int minion, std::optional<int> killer) {
    play.workings.doomed.push_back({minion});
    send(play, clause::death_dying, Trigger::dying, {.minion = minion}, killer);
    const auto found = find_minion(play.state, minion);
    if (!found) return false;  // it was revived, and has died again
    return !View(play).is_undoomed(minion) || found.minion().hp <= 0;
}

/// E2.
void be_dead(Play& play, int minion, std::optional<int> killer) {
    spare(play, minion);
    play.workings.doomed.push_back({minion, true});
    play.tell(Told::dies, clause::minion_dies, minion, killer.value_or(-1));
    if (killer) send(play, clause::death_dies, Trigger::killed, {.minion = minion}, killer);
    send(play, clause::death_dies, Trigger::dies, {.minion = minion}, killer);

    const Group& group = *find_minion(play.state, minion).group;
    play.note_if(is_heard(play, Trigger::group_dies), clause::death_group, place::everything);
    if (count(group.minions) > 1) return;
    const int heard =
        send(play, clause::death_group, Trigger::group_dies, {.group = group.id}, killer).sources;
    play.note_if(heard > 0, clause::death_group_moment, place::everything);
}

void end_with_host(Play& play, const Host& host) {
    for (const int spell : spells_where(play.state, [&](const Spell& one) { return one.on == host; })) {
        play.note(clause::minion_spell_ends_with_host, place::spell(spell));
        erase_spell(play, spell);
    }
}

/// Whether what this minion bears counts in the stats of others.
bool lends_stats(const View& view, int minion) {
    bool lends = false;
    for_each_source(view, all<Owner>, [&](const Source& source) {
        lends = lends || (source.host.minion == minion &&
                          std::ranges::any_of(effects_of(view.cards, source), [](const Effect& effect) {
                              return effect.when == Trigger::while_ && effect.scope != Scope::host;
                          }));
    });
    return lends;
}

void count_as_fallen(Play& play, Found<Group> found) {
    std::optional<FightFacts>& fight = play.workings.fight;
    if (!fight) return;
    if (const auto side = fight->side_of(found.group->id)) ++fight->fallen[*side];
    play.note_if(play.journal.on() && lends_stats(play, found.minion().id), clause::combat_live_stats,
                 place::all_groups, place::graveyards, place::rng);
}

/// E3.
void bury(Play& play, int minion) {
    StatsBefore stats(play);
    const auto found = find_minion(play.state, minion);
    send_to_graveyard(play, found);
    found.group->minions.erase(found.group->minions.begin() + found.slot);
    spare(play, minion);
    if (found.group->minions.empty()) bury_empty_group(play, found);
    play.workings.is_stirred = true;
    stats.follow();
}

}  // namespace

bool is_alive(const View& view, int minion) {
    return view.is_undoomed(minion) && find_minion(view.state, minion);
}

void take_away(Play& play, int minion, Fate fate, std::optional<int> killer) {
    if (!is_alive(play, minion)) return;
    const Place group = place::group(find_minion(play.state, minion).group->id);
    if (fate == Fate::removed) {
        play.tell(Told::removed, clause::minion_removed, minion);
        play.note(clause::minion_removed, group);
        play.note(clause::minion_buried, place::graveyards);
        play.note_if(is_heard(play, Trigger::group_dies), clause::death_group_moment, place::everything);
    } else {
        if (!stays_dying(play, minion, killer)) return;
        be_dead(play, minion, killer);
        play.note(clause::minion_dies, group, place::graveyards);
    }
    bury(play, minion);
}

bool revive(Play& play, int minion) {
    const Doomed* doomed = find_by(play.workings.doomed, minion, &Doomed::minion);
    if (doomed == nullptr || doomed->is_dead) return false;
    spare(play, minion);
    play.tell(Told::revived, clause::death_dying, minion);
    return true;
}

void send_to_graveyard(Play& play, Found<Group> minion) {
    const int id = minion.minion().id;
    count_as_fallen(play, minion);
    play.state.side(minion.owner).graveyard.push_back({PieceKind::minion, id});
    end_with_host(play, {.minion = id});
    forget_age(play, {.minion = id});
}

void bury_empty_group(Play& play, Found<Group> found) {
    const int id = lift_group(play.state, found).id;
    play.state.side(found.owner).graveyard.push_back({PieceKind::group, id});
    end_with_host(play, {.group = id});
}

Group lift_group(State& state, Found<Group> found) {
    std::vector<Group>& groups = state.side(found.owner).groups;
    Group group = *found.group;
    groups.erase(groups.begin() + (found.group - groups.data()));
    return group;
}

}  // namespace turnspec::sanctum
