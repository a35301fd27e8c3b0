// What the benchmarks run on: games of the built-in players, and positions that they reach. The seeds
// are fixed, and there are many of each, so that the branch predictor cannot learn one by heart.
#pragma once

#include "impl/games/enchantoria/kit.hpp"
#include "impl/games/sanctum/kit.hpp"

namespace turnspec::bench {

template <class Kit>
const typename Kit::Rules::Cards& starter() {
    if constexpr (std::is_same_v<Kit, sanctum::Kit>) {
        return sanctum::starter_cards();
    } else {
        return enchantoria::starter_cards();
    }
}

template <class Kit>
struct Recording {
    typename Kit::Rules::State start;
    std::vector<std::optional<typename Kit::Rules::Input>> moves{};  ///< nothing for an advance

    void replay(typename Kit::Rules::State& state) const {
        const auto& cards = starter<Kit>();
        Journal off;
        for (const auto& input : moves) {
            if (input) {
                Kit::Rules::apply(state, cards, *input, off);
            } else {
                Kit::Rules::advance(state, cards, off);
            }
        }
    }
};

/// Whole games, from the deal to the result or to turn 200.
template <class Kit>
const std::vector<Recording<Kit>>& games();

using Positions = std::vector<sanctum::State>;

/// At checksum.gather, evenly spread over the whole games.
const Positions& typical_boards();
/// At checksum.gather, with 60 minions or more.
const Positions& crowded_boards();
/// At combat.before, with 60 minions or more.
const Positions& crowded_combats();
/// At combat.fight, where each player has a group of 8, and those stand side by side.
const Positions& full_fights();
/// The same, with no spell and no creature that has an ability.
const Positions& plain_fights();

/// Red's first group of 8 fights blue's.
void fight_full_groups(sanctum::State& state, Journal& journal);
void run_combat_phase(sanctum::State& state, Journal& journal);

/// A new game. Its decks have this size, and are made of blank cards, which are added to `cards`.
template <class Kit>
typename Kit::Rules::State game_with_decks(typename Kit::Rules::Cards& cards, int size);

/// Plays turns in which nobody does anything, so that the game lasts. `visit` gets each input.
template <class Kit>
void idle(typename Kit::Rules::State& state, const typename Kit::Rules::Cards& cards, int turns, auto visit) {
    Journal off;
    while (state.turn <= turns) {
        if (Kit::Rules::advance(state, cards, off)) continue;
        const auto input = Kit::peer_input(state).value_or(Kit::idle_input(state));
        if (Kit::Rules::apply(state, cards, input, off)) throw std::logic_error("an idle game has ended");
        visit(input);
    }
}

/// At discard.resolve. Each unit acts on the next, and bears a lasting effect.
enchantoria::State battle_of_units(int units);

}  // namespace turnspec::bench
