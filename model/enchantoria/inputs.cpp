// The checks that all inputs share, and the end of a waiting phase.
#include "model/enchantoria/rules.hpp"

namespace turnspec::enchantoria {
namespace {

bool step_takes(Step step, Verb verb) {
    if (verb == Verb::recycle || verb == Verb::pass) return step == Step::preparation_recycle;
    if (verb == Verb::countdown) return step == Step::combat_declare;
    if (verb == Verb::tick) return step == Step::combat_countdown;
    return step == Step::combat_declare || step == Step::combat_countdown;
}

Verdict dispatch(Play& play, const Input& input) {
    const State& state = play.state;
    if (!step_takes(state.at, input.do_)) return play.refuse(clause::input_wrong_step, Refusal::wrong_step);
    if (input.do_ == Verb::tick) return tick(play);

    const int seat = input.player.value_or(-1);
    if (seat < 0 || seat >= count(state.players)) {
        return play.refuse(clause::input_player, Refusal::no_such_player);
    }
    if (state.players[seat].eliminated)
        return play.refuse(clause::state_eliminated_idle, Refusal::eliminated);
    if (input.do_ == Verb::countdown) return start_countdown(play);

    if (state.players[seat].ready) {
        const bool preparing = state.at == Step::preparation_recycle;
        return play.refuse(preparing ? clause::preparation_once : clause::combat_ready,
                           Refusal::already_done);
    }
    if (input.do_ == Verb::recycle) return recycle(play, seat, input.card.value_or(CardId::unknown));
    if (input.do_ == Verb::pass) return pass(play, seat);
    if (input.do_ == Verb::cast) return cast(play, seat, input);
    if (input.do_ == Verb::act) return act(play, seat, input);
    return ready(play, seat);
}

}  // namespace

Verdict take_input(Play& play, const Input& input) {
    const Verdict refusal = dispatch(play, input);
    play.note_if(refusal.has_value(), clause::input_refusal, place::everything);
    return refusal;
}

bool everyone_ready(const State& state) {
    return std::ranges::all_of(state.players,
                               [](const Player& player) { return player.ready || player.eliminated; });
}

void end_waiting(Play& play) {
    const bool preparing = play.state.at == Step::preparation_recycle;
    play.note(preparing ? clause::preparation_ends : clause::combat_ends, place::at, place::countdown);
    play.state.countdown.reset();

    for (Player& player : play.state.players) {
        play.note_if(player.eliminated, clause::state_eliminated_idle, place::at);
        player.ready = false;
    }
    play.note(clause::input_ready_resets, place::every_ready);
}

}  // namespace turnspec::enchantoria
