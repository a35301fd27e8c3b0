// Teleports (spec/sanctum/rules/h-hops.md).
#include "model/sanctum/operations/operation.hpp"
#include "model/sanctum/passes.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

/// Whether it went anywhere.
bool teleport_one(Operation& it, Found<Group> found) {
    Play& play = it.play;
    play.note_if(play.workings.is_in_passes, clause::hop_teleport_joins, place::all_groups);
    if (play.workings.is_in_passes || is_immobile(play.cards, *found.group) ||
        has_trait(play, *found.group, Trait::cannot_move))
        return false;
    const auto to = it.destination([&](Square square) {
        const auto standing = group_at(play.state, square);
        if (!standing) return can_land(play, square, found.group->is_monsters());
        if (standing.group == found.group) return false;
        play.note(clause::hop_teleport_joins, place::all_groups, place::all_spells, place::rng);
        return can_join(play, found, standing);
    });
    if (!to) return false;

    if (const auto standing = group_at(play.state, *to)) {
        join(play, found, standing.group->id);
        return true;
    }
    StatsBefore stats(play);
    Group& group = play.state.side(found.owner).groups.emplace_back(lift_group(play.state, found));
    place_without_moving(play.cards, {found.owner, &group}, *to);
    stats.follow();
    return true;
}

}  // namespace

void op::teleport(Operation& it) {
    note_reach(it.play, clause::hop_teleport, it.effect);
    for (const int id : groups_of(it.play.state, it.minions())) {
        const auto found = find_group(it.play.state, id);
        if (found && teleport_one(it, found)) ++it.acted.count;
    }
}

}  // namespace turnspec::sanctum
