#include "model/enchantoria/rules.hpp"

namespace turnspec::enchantoria {
namespace {

constexpr int mana_a_turn = 2;

void reshuffle(Play& play, int seat) {
    Player& player = play.state.players[seat];
    player.deck = player.discard;
    player.discard.clear();
    play.note(clause::draw_reshuffle, place::hand(seat), place::deck(seat), place::discard(seat));

    play.shuffle(player.deck, seat);
    play.note_if(count(player.deck) > 1, clause::draw_shuffle, place::hand(seat), place::deck(seat));
    play.note(clause::draw_shuffle, place::rng);
}

void fill_hand(Play& play, int seat) {
    Player& player = play.state.players[seat];
    play.note(clause::draw_fill_hand, place::hand(seat), place::deck(seat));
    while (count(player.hand) < full_hand) {
        if (player.deck.empty() && player.discard.empty()) {
            play.note(clause::draw_short_hand, place::hand(seat), place::health({.player = seat}));
            return;
        }
        if (player.deck.empty()) reshuffle(play, seat);
        draw_top(player.deck, player.hand);
    }
    play.note_if(player.deck.empty() && !player.discard.empty(), clause::draw_reshuffle_on_need,
                 place::deck(seat), place::discard(seat));
}

}  // namespace

void draw_cards(Play& play) {
    for (int seat = 0; seat < count(play.state.players); ++seat) {
        if (is_living(play.state, seat)) {
            fill_hand(play, seat);
        } else {
            play.note(clause::state_eliminated_idle, place::player(seat));
        }
    }
}

void add_mana(Play& play, int seat, int amount) {
    int& mana = play.state.players[seat].mana;
    play.note_if(mana + amount > bound, clause::state_bound, place::mana(seat));
    mana = bounded_sum(mana, amount);
}

void gain_mana(Play& play) {
    for (int seat = 0; seat < count(play.state.players); ++seat) {
        if (is_living(play.state, seat)) {
            play.note_if(play.state.players[seat].mana > 0, clause::draw_mana_carries, place::mana(seat));
            add_mana(play, seat, mana_a_turn);
            play.note(clause::draw_mana, place::mana(seat));
        } else {
            play.note(clause::state_eliminated_idle, place::player(seat));
        }
    }
}

}  // namespace turnspec::enchantoria
