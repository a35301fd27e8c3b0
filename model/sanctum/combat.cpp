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

Meetings meetings_of(const State& state, auto is_feral) {
    Meetings found;
    for (const Owner owner : state.initiative_sequence()) {
        for (const Group& group : state.side(owner).groups) {
            for (const Direction direction : all<Direction>) {
                const auto other = group_at(state, group.square.towards(direction));
                if (other && (hostile(owner, other.owner) || is_feral(group) || is_feral(*other.group)) &&
                    rank_of(state, {owner, &group}) < rank_of(state, other))
                    found.push_back({group.id, other.group->id});
            }
        }
    }
    return found;
}

bool is_to_be_fought(Play& play, Meeting meeting) {
    const auto first = find_group(play.state, meeting.first);
    const auto second = find_group(play.state, meeting.second);
    if (!first || !second) return false;  // an earlier fight has wiped it out
    const auto note_if = [&](bool applies, SanctumClause clause) {
        play.note_if(applies, clause, place::group(meeting.first), place::group(meeting.second),
                     place::graveyards, place::rng);
        return applies;
    };
    const auto is_off = [&](bool applies, SanctumClause clause) {
        if (applies) play.tell(Told::no_fight, clause, meeting.first, meeting.second);
        return note_if(applies, clause);
    };
    if (is_off(!first.group->square.direction_to(second.group->square), clause::combat_moved_away))
        return false;
    const bool are_friends = !hostile(first.owner, second.owner);
    if (is_off(are_friends && !is_feral(play.cards, *first.group) && !is_feral(play.cards, *second.group),
               clause::combat_fight_list))
        return false;
    note_if(are_friends, clause::combat_feral);
    note_if(are_friends, clause::combat_feral_otherwise);
    const bool is_prevented = has_trait(play, *first.group, Trait::cannot_fight) ||
                              has_trait(play, *second.group, Trait::cannot_fight);
    if (is_off(is_prevented, clause::combat_cannot_fight)) return false;
    note_if(first.owner == second.owner && !are_friends, clause::combat_precedence_age);
    return true;
}

}  // namespace

Meetings meetings(const State& state, const Cards& cards) {
    return meetings_of(state, [&](const Group& group) { return is_feral(cards, group); });
}

Meetings meetings(const State& state) {
    return meetings_of(state, [](const Group&) { return false; });
}

void before_combat(Play& play) {
    play.note(clause::combat_before, place::everything);
    send_to_players(play, Trigger::before_combat, Harm::fatal_only);
}

void fight_all(Play& play) {
    play.note(clause::combat_fight, place::everything);
    const Meetings all_meetings = meetings(play.state, play.cards);
    note_sequence(play, all_meetings);
    for (int stage = 0; stage < count(all_meetings); ++stage) {
        if (is_to_be_fought(play, all_meetings[stage])) fight(play, all_meetings[stage], stage);
    }
    // Effects can make or unmake a pair, which then waits for the next turn.
    const auto is_listed = [&](const Meeting& now) {
        return std::ranges::any_of(all_meetings, [&](const Meeting& was) {
            return was.first == now.first && was.second == now.second;
        });
    };
    play.note_if(play.journal.on() && !std::ranges::all_of(meetings(play.state, play.cards), is_listed),
                 clause::combat_fight_list, place::everything);
}

}  // namespace turnspec::sanctum
