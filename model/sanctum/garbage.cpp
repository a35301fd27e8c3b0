// Garbage Collection, which ends the turn.
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

void expire_spells(Play& play) {
    end_spells_if(play, [&](const Spell& spell) {
        play.note_if(spell.turns.has_value(), clause::garbage_expiry, place::spell(spell.id));
        // Its host's hit points and level follow a spell that ends.
        play.note_if(spell.turns && spell.turns <= 1 && spell.on.minion, clause::garbage_expiry,
                     Place{"/players/*/groups/*/minions/#%", {spell.on.minion.value_or(0)}});
        return spell.turns == 0;
    });
    for (const Owner owner : all<Owner>) {
        for (Spell& spell : play.state.side(owner).spells) {
            if (spell.turns) --*spell.turns;
        }
    }
}

void next_turn(Play& play) {
    State& state = play.state;
    for (const Owner owner : all<Owner>) {
        for (Group& group : state.side(owner).groups) {
            group.heading.reset();
            group.foes = {};
            for (Minion& minion : group.minions) minion.granted = {};
        }
    }
    for (const Owner who : both_players) {
        state.player(who).orders.clear();
        state.player(who).offers_draw = false;
    }
    play.note_if(state.turn == bound, clause::state_bound, place::turn);
    state.turn = bounded_sum(state.turn, 1);
    play.note(clause::garbage_next_turn, place::turn, place::at, place::all_orders,
              Place{"/players/*/offers_draw"}, Place{"/players/*/groups/*/heading"},
              Place{"/players/*/groups/*/foes"}, Place{"/players/*/groups/*/minions/*/granted"});
}

}  // namespace

void fire_after_combat(Play& play) {
    play.note(clause::garbage_after_combat, place::everything);
    fire_all(play, Trigger::after_all_combat);
}

void delete_garbage(Play& play) {
    expire_spells(play);
    for (const Owner owner : all<Owner>) play.state.side(owner).graveyard.clear();
    play.note(clause::garbage_delete, place::graveyards, place::all_spells);
    next_turn(play);
}

}  // namespace turnspec::sanctum
