// The two steps of Combat: who fights whom, and in what sequence.
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

/// Where a group stands as the step begins.
struct Camp {
    Square square;
    Owner owner;
    int id;

    /// The lower rank has precedence.
    [[nodiscard]] std::pair<int, int> rank(const State& state) const {
        return {owner == state.initiative ? 0 : (owner == Owner::neutral ? 1 : 2), id};
    }
};

}  // namespace

void before_combat(Play& play) {
    play.note(clause::combat_before, place::everything);
    fire_then_terrain(play, Trigger::before_combat, Harm::fatal_only);
}

void fight_all(Play& play) {
    State& state = play.state;
    play.note(clause::combat_fight, place::everything);

    // Nobody moves in this step, so the board is read once. A group may be gone when its turn comes.
    Scratch<Camp> sequence;
    SquareMap<std::uint8_t> camp_on;  // its place in the sequence, from 1
    for (const Owner owner : state.initiative_sequence()) {
        for (const Group& group : state.side(owner).groups) {
            sequence.push_back({group.square, owner, group.id});
            camp_on[group.square] = static_cast<std::uint8_t>(sequence.size());
        }
    }

    int meetings = 0;
    for (const Camp& camp : sequence) {
        for (const Direction direction : all<Direction>) {
            const Square next = camp.square.towards(direction);
            if (!next.on_grid() || camp_on[next] == 0) continue;
            const Camp& other = sequence[camp_on[next] - 1];
            if (!hostile(camp.owner, other.owner) || other.rank(state) < camp.rank(state)) continue;

            ++meetings;
            Group* ours = find_by(state.side(camp.owner).groups, camp.id, &Group::id);
            Group* theirs = find_by(state.side(other.owner).groups, other.id, &Group::id);
            if (ours != nullptr && theirs != nullptr) fight(play, {camp.owner, ours}, {other.owner, theirs});
        }
    }
    // Who strikes first also decides whose spells end, and who is left for a later fight.
    play.note_if(meetings > 0, clause::combat_precedence, place::all_spells);
    play.note_if(meetings > 1, clause::combat_precedence, place::all_groups);
    play.note_if(meetings > 1, clause::combat_sequence, place::all_groups, place::graveyards, place::rng);
}

}  // namespace turnspec::sanctum
