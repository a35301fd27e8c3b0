#include <bitset>

#include "model/enchantoria/rules.hpp"

namespace turnspec::enchantoria {
namespace {

constexpr int mana_a_turn = 2;

/// Which cards lie where in a hand or a deck, as against how many.
constexpr Place cards_of(int seat, std::string_view pile) { return {"/players/%/@/*", {seat}, pile}; }

void reshuffle(Play& play, int seat) {
    Player& player = play.state.players[seat];
    player.deck = player.discard;
    player.discard.clear();
    play.note(clause::draw_reshuffle, place::hand(seat), place::deck(seat), place::discard(seat));

    play.shuffle(player.deck, seat);
    play.note_if(count(player.deck) > 1, clause::draw_shuffle, cards_of(seat, "hand"),
                 cards_of(seat, "deck"));
    play.note(clause::draw_shuffle, place::rng);
}

void draw_card(Play& play, int seat) {
    Player& player = play.state.players[seat];
    const auto is_another = [top = player.deck.front()](CardId card) { return card != top; };
    play.note_if(play.journal.on() && (std::ranges::any_of(player.deck, is_another) ||
                                       std::ranges::any_of(player.hand, is_another)),
                 clause::draw_fill_hand_from_top, cards_of(seat, "hand"), cards_of(seat, "deck"));
    draw_top(player.deck, player.hand);
}

bool will_shuffle(const Player& player) {
    return count(player.hand) + count(player.deck) < full_hand && count(player.discard) > 1;
}

/// The order of the seats shows only where several draw from the one generator.
void note_seat_order(Play& play) {
    std::bitset<max_players> shufflers;
    for (int seat = 0; seat < count(play.state.players); ++seat)
        shufflers[seat] = is_living(play.state, seat) && will_shuffle(play.state.players[seat]);
    for (int seat = 0; seat < count(play.state.players); ++seat) {
        play.note_if(shufflers[seat] && shufflers.count() > 1, clause::draw_fill_hand_seat_order,
                     cards_of(seat, "hand"), cards_of(seat, "deck"));
    }
}

void fill_hand(Play& play, int seat) {
    Player& player = play.state.players[seat];
    play.note(clause::draw_fill_hand, place::hand(seat), place::deck(seat));
    play.note_if(count(player.hand) > full_hand, clause::draw_fill_hand_excess, place::hand(seat),
                 place::deck(seat), place::discard(seat));
    while (count(player.hand) < full_hand) {
        if (player.deck.empty() && player.discard.empty()) {
            play.note(clause::draw_short_hand, place::hand(seat), place::health({.player = seat}));
            return;
        }
        if (player.deck.empty()) reshuffle(play, seat);
        draw_card(play, seat);
    }
    play.note_if(player.deck.empty() && !player.discard.empty(), clause::draw_reshuffle_on_need,
                 place::deck(seat), place::discard(seat));
}

}  // namespace

void draw_cards(Play& play) {
    if (play.journal.on()) note_seat_order(play);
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
