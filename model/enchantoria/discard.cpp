// The two steps after discard.resolve: decay, and the end of the turn.
#include "model/enchantoria/rules.hpp"

namespace turnspec::enchantoria {
namespace {

void decay_essence(Play& play, int seat) {
    std::vector<Essence>& essence = play.state.players[seat].essence;
    for (Essence& entry : essence) {
        if (!entry.turns) {
            play.note(clause::discard_essence_stays, place::essence(seat));
            play.note_if(entry.fresh, clause::discard_decay_skips_fresh, place::essence(seat));
        } else if (entry.fresh) {
            play.note(clause::discard_decay_skips_fresh, place::essence(seat));
        } else {
            --*entry.turns;
            play.note(clause::discard_essence_lapses, place::essence(seat));
        }
        entry.fresh = false;
    }
    std::erase_if(essence, [](const Essence& entry) { return entry.turns == 0; });
}

void note_rulings_on_discard(Play& play, const Cast& cast) {
    const auto is_another_card = [&](const Cast& other) {
        return other.player == cast.player && other.card != cast.card;
    };
    const auto counters_it = [&](const Cast& other) {
        return play.cards[other.card].has(Op::counter) && other.target.player == cast.player &&
               can_be_countered(play.cards[cast.card]);
    };
    const Place pile = place::discard(cast.player);
    play.note_if(std::ranges::any_of(play.state.casts, is_another_card), clause::discard_cards_order,
                 Place{"/players/%/discard/*", {cast.player}});
    play.note_if(!is_living(play.state, cast.player) || std::ranges::any_of(play.state.casts, counters_it),
                 clause::discard_cards_always, pile, place::hand(cast.player));
}

void end_turn(Play& play) {
    State& state = play.state;
    std::optional<int> standing;
    for (const Player& player : state.players) {
        if (player.eliminated) continue;
        if (standing && standing != player.team) {
            play.note_if(state.turn == bound, clause::state_bound, place::turn);
            state.turn = bounded_sum(state.turn, 1);
            play.note(clause::discard_next_turn, place::result, place::at, place::turn);
            return;
        }
        standing = player.team;
    }
    state.result = Result{standing};
    play.note(standing ? clause::discard_game_ends : clause::discard_nobody_stands, place::result, place::at,
              place::turn);
}

}  // namespace

void decay(Play& play) {
    for (Effect& effect : play.state.effects) {
        if (effect.fresh) {
            effect.fresh = false;
            play.note(clause::discard_decay_skips_fresh, place::effects);
        } else {
            --effect.turns;
            play.note(clause::discard_decay, place::effects);
            play.note_if(effect.turns == 0, clause::discard_decay_removes, place::effects);
        }
    }
    std::erase_if(play.state.effects, [](const Effect& effect) { return effect.turns == 0; });

    for (int seat = 0; seat < count(play.state.players); ++seat) decay_essence(play, seat);
}

void discard_cards(Play& play) {
    for (const Cast& cast : play.state.casts) {
        play.state.players[cast.player].discard.push_back(cast.card);
        play.note(clause::discard_cards, place::discard(cast.player), place::casts);
        if (play.journal.on()) note_rulings_on_discard(play, cast);
    }
    play.state.casts.clear();
    end_turn(play);
}

}  // namespace turnspec::enchantoria
