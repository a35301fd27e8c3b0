// Spells that take or hold initiative (spec/sanctum/rules/g-structures.md).
#include "model/sanctum/operations/operation.hpp"

namespace turnspec::sanctum {

void give_initiative(Play& play, Owner who) {
    Owner& initiative = play.state.initiative;
    for (const Owner player : {initiative, opponent(initiative)}) {
        if (!any_standing(play, Op::initiative,
                          [&](const Standing& one) { return one.covers(play, player); }))
            continue;
        play.note(clause::initiative_held, place::initiative);
        initiative = player;
        return;
    }
    initiative = who;
}

void op::initiative(Operation& it) {
    const Scratch<Owner> players = it.players();
    it.play.note(clause::initiative_set, place::initiative);
    if (players.empty()) return;
    it.acted.count = 1;
    give_initiative(it.play, count(players) == 1 ? players.front() : opponent(it.play.state.initiative));
}

}  // namespace turnspec::sanctum
