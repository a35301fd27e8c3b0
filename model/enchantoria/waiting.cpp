// The end of a phase that waits for the players.
#include "model/enchantoria/rules.hpp"

namespace turnspec::enchantoria {
namespace {

void stop_waiting(Play& play) {
    play.state.countdown.reset();
    for (Player& player : play.state.players) {
        play.note_if(player.eliminated, clause::state_eliminated_idle, place::at);
        player.ready = false;
    }
    play.note(clause::input_ready_resets, place::every_ready);
}

}  // namespace

void end_preparation(Play& play) {
    play.note(clause::preparation_ends, place::at, place::countdown);
    stop_waiting(play);
}

void end_combat(Play& play) {
    play.note(clause::combat_ends, place::at, place::countdown);
    stop_waiting(play);
}

}  // namespace turnspec::enchantoria
