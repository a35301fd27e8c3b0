// The checks that all inputs share, and the inputs that are not orders.
#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {
namespace {

bool step_takes(Step step, Verb verb) {
    if (verb == Verb::concede || verb == Verb::offer_draw) {
        return step == Step::checksum_terse || step == Step::checksum_verbose || step == Step::orders_issue;
    }
    if (verb == Verb::terse || verb == Verb::flagged) return step == Step::checksum_terse;
    return step == (verb == Verb::verbose ? Step::checksum_verbose : Step::orders_issue);
}

Verdict concede(Play& play, const Input& input) {
    const auto winner = input.who == Who::both ? std::nullopt : std::optional(opponent(input.player));
    play.state.result = Result{winner, Ending::concession};
    play.note(clause::end_concede, place::everything);
    return std::nullopt;
}

Verdict offer_draw(Play& play, Owner who) {
    bool& offers = play.state.player(who).offers_draw;
    if (offers) return play.refuse(clause::end_agree_draw, Refusal::already_done);
    offers = true;
    if (play.state.player(opponent(who)).offers_draw)
        play.state.result = Result{std::nullopt, Ending::agreement};
    play.note(clause::end_agree_draw, place::everything);
    return std::nullopt;
}

Verdict take_orders_input(Play& play, const Input& input) {
    Player& player = play.state.player(input.player);
    if (player.confirmed) return play.refuse(clause::orders_confirm, Refusal::already_done);

    if (input.do_ == Verb::confirm) {
        player.confirmed = true;
        play.note(clause::orders_confirm, place::confirmed(input.player), place::at);
    } else if (input.do_ == Verb::town_mana) {
        player.town_mana = input.mana.value_or(player.town_mana);
        play.note(clause::orders_town_mana, place::town_mana(input.player), place::structures);
    } else if (input.do_ == Verb::cancel) {
        return cancel_order(play, input.player, input.order.value_or(-1));
    } else {
        return give_order(play, input);
    }
    return std::nullopt;
}

Verdict dispatch(Play& play, const Input& input) {
    if (!step_takes(play.state.at, input.do_))
        return play.refuse(clause::input_wrong_step, Refusal::wrong_step);
    if (input.player == Owner::neutral) return play.refuse(clause::input_player, Refusal::no_such_player);
    if (input.do_ == Verb::concede) return concede(play, input);
    if (input.do_ == Verb::offer_draw) return offer_draw(play, input.player);
    return play.state.at == Step::orders_issue ? take_orders_input(play, input)
                                               : take_checksum_input(play, input);
}

}  // namespace

Verdict take_input(Play& play, const Input& input) {
    const Verdict refusal = dispatch(play, input);
    play.note_if(refusal.has_value(), clause::input_refusal, place::everything);
    return refusal;
}

void end_orders(Play& play) {
    for (const Owner who : both_players) {
        play.state.player(who).confirmed = false;
        play.note(clause::orders_confirm, place::confirmed(who), place::at);
    }
}

}  // namespace turnspec::sanctum
