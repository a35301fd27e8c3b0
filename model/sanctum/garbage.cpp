// Garbage Collection, which ends the turn.
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

void expire(Play& play, Owner owner, int id) {
    const Spell* spell = find_spell(play.state, id);
    if (spell == nullptr) return;
    note_reach(play, clause::garbage_on_expiry, play.cards[spell->card].effects, Trigger::expire);
    fire(play, {owner, spell->card, spell->on, id}, {Trigger::expire});
    end_spell(play, id);
}

void expire_spells(Play& play) {
    Scratch<std::pair<Owner, int>> expired;
    for (const Owner owner : all<Owner>) {
        for (const Spell& spell : play.state.side(owner).spells) {
            if (!spell.turns) continue;
            play.note(clause::garbage_expiry, place::spell(spell.id));
            // Its host's hit points and level follow a spell that ends.
            if (spell.turns <= 1 && spell.on.minion)
                play.note(clause::garbage_expiry,
                          Place{"/players/*/groups/*/minions/#%", {*spell.on.minion}});
            play.note_if(spell.turns > 0, clause::start_clocks, place::turns(spell.id));
            if (spell.turns == 0) expired.emplace_back(owner, spell.id);
        }
    }
    for (const auto& [owner, id] : expired) expire(play, owner, id);
}

void next_turn(Play& play) {
    State& state = play.state;
    for (const Owner owner : all<Owner>) {
        for (Group& group : state.side(owner).groups) {
            group.heading.reset();
            group.stride.reset();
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
    send_to_players(play, Trigger::after_all_combat);
}

void delete_garbage(Play& play) {
    expire_spells(play);
    for (const Owner owner : all<Owner>) play.state.side(owner).graveyard.clear();
    play.note(clause::garbage_delete, place::graveyards, place::all_spells);
    next_turn(play);
}

}  // namespace turnspec::sanctum
