#include <stdexcept>

#include "model/enchantoria/rules.hpp"

namespace turnspec::enchantoria {

State new_game(std::span<const Entrant> entrants, Rng rng, Journal& journal) {
    if (count(entrants) < min_players || count(entrants) > max_players) {
        throw std::invalid_argument("Enchantoria takes 2 to 8 players");
    }
    State state;
    state.rng = rng;
    for (const Entrant& entrant : entrants) {
        const int seat = count(state.players);
        Player& player = state.players.emplace_back();
        player.team = entrant.team.value_or(seat);
        note(journal, clause::setup_players, place::player(seat));

        player.deck = entrant.deck;
        state.rng.shuffle(player.deck);
        note(journal, clause::setup_shuffle, place::deck(seat));
        note(journal, clause::setup_shuffle_order, place::deck(seat));
        note(journal, clause::setup_opening_hand, place::hand(seat));
    }
    return state;
}

}  // namespace turnspec::enchantoria
