// The two steps of Combat: who fights whom, and in what sequence.
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

/// The lower rank has precedence.
std::pair<int, int> rank_of(const State& state, Found<const Group> found) {
    const int by_owner = found.owner == state.initiative ? 0 : (found.owner == Owner::neutral ? 1 : 2);
    return {by_owner, found.group->id};
}

/// A group that fights twice comes to the second fight as the first has left it, and all fights draw from one
/// generator.
void note_sequence(Play& play, const Meetings& all_meetings) {
    if (all_meetings.size() < 2) return;
    for (const Meeting& meeting : all_meetings) {
        play.note(clause::combat_sequence, place::group(meeting.first), place::group(meeting.second),
                  place::graveyards, place::rng);
    }
}

}  // namespace

Meetings meetings(const State& state) {
    Meetings found;
    for (const Owner owner : state.initiative_sequence()) {
        for (const Group& group : state.side(owner).groups) {
            for (const Direction direction : all<Direction>) {
                const auto other = group_at(state, group.square.towards(direction));
                if (other && hostile(owner, other.owner) &&
                    rank_of(state, {owner, &group}) < rank_of(state, other))
                    found.push_back({group.id, other.group->id});
            }
        }
    }
    return found;
}

void before_combat(Play& play) {
    play.note(clause::combat_before, place::everything);
    fire_then_terrain(play, Trigger::before_combat, Harm::fatal_only);
}

void fight_all(Play& play) {
    play.note(clause::combat_fight, place::everything);
    const Meetings all_meetings = meetings(play.state);
    note_sequence(play, all_meetings);
    for (int stage = 0; stage < count(all_meetings); ++stage) {
        const auto first = find_group(play.state, all_meetings[stage].first);
        const auto second = find_group(play.state, all_meetings[stage].second);
        if (!first || !second) continue;  // an earlier fight has wiped it out

        play.note_if(first.owner == second.owner, clause::combat_precedence_age,
                     place::group(first.group->id), place::group(second.group->id), place::graveyards,
                     place::rng);
        fight(play, *first.group, *second.group, stage);
    }
}

}  // namespace turnspec::sanctum
