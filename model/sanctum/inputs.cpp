// The inputs of a player that are not orders, and the end of the Orders phase.
#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {

Verdict choose_town_mana(Play& play, const Input& input) {
    Player& player = play.state.player(input.player);
    player.town_mana = input.mana.value_or(player.town_mana);
    play.note(clause::orders_town_mana, place::town_mana(input.player), place::structures);
    return std::nullopt;
}

Verdict confirm(Play& play, const Input& input) {
    play.state.player(input.player).confirmed = true;
    play.note(clause::orders_confirm, place::confirmed(input.player), place::at);
    return std::nullopt;
}

Verdict concede(Play& play, const Input& input) {
    const auto winner = input.who == Who::both ? std::nullopt : std::optional(opponent(input.player));
    play.state.result = Result{winner, Ending::concession};
    play.note(clause::end_concede, place::everything);
    return std::nullopt;
}

Verdict offer_draw(Play& play, const Input& input) {
    bool& offers = play.state.player(input.player).offers_draw;
    if (offers) return play.refuse(clause::end_agree_draw, Refusal::already_done);
    offers = true;
    if (play.state.player(opponent(input.player)).offers_draw)
        play.state.result = Result{std::nullopt, Ending::agreement};
    play.note(clause::end_agree_draw, place::everything);
    return std::nullopt;
}

void end_orders(Play& play) {
    for (const Owner who : both_players) {
        play.state.player(who).confirmed = false;
        play.note(clause::orders_confirm, place::confirmed(who), place::at);
    }
}

}  // namespace turnspec::sanctum
