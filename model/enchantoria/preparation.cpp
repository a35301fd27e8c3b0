#include "model/enchantoria/rules.hpp"

namespace turnspec::enchantoria {

Verdict recycle(Play& play, const Input& input) {
    const int seat = seat_of(input);
    const CardId card = input.card.value_or(CardId::unknown);
    Player& player = play.state.players[seat];
    if (!contains(player.hand, card)) return play.refuse(clause::input_card_in_hand, Refusal::not_in_hand);

    play.note(clause::preparation_recycle, place::mana(seat));
    take_first(player.hand, card);
    play.note(clause::input_card_in_hand, place::hand(seat));
    player.discard.push_back(card);
    play.note(clause::preparation_to_discard, place::discard(seat));

    const Amount cost = play.cards[card].cost;
    play.note_if(cost.is_x, clause::preparation_x_is_zero, place::mana(seat));
    add_mana(play, seat, cost.given(0) / 2);
    play.note(clause::preparation_gain, place::mana(seat));
    play.note(clause::preparation_once, place::ready(seat));
    return pass(play, input);
}

Verdict pass(Play& play, const Input& input) {
    const int seat = seat_of(input);
    play.state.players[seat].ready = true;
    play.note(clause::preparation_once_ready, place::ready(seat));
    play.note(clause::preparation_ends, place::at);
    return std::nullopt;
}

}  // namespace turnspec::enchantoria
