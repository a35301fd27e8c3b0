// The Sanctum reference: seven phases, as one of the two clients runs them.
#pragma once

#include <span>

#include <turnspec/core/digest.hpp>
#include <turnspec/core/game.hpp>
#include <turnspec/sanctum/input.hpp>
#include <turnspec/sanctum/pieces.hpp>

namespace turnspec::sanctum {

struct Rules {
    using State = sanctum::State;
    using Step = sanctum::Step;
    using Input = sanctum::Input;
    using Refusal = sanctum::Refusal;
    using Cards = sanctum::Cards;
    using Clause = SanctumClause;

    static constexpr std::string_view name = "sanctum";

    /// Runs the step at `state.at`. False, with nothing changed, while it waits and when the game is over.
    static bool advance(State& state, const Cards& cards, Journal& journal);
    /// The same, with every draw taken from `draws`.
    static bool advance_with(Draws& draws, State& state, const Cards& cards, Journal& journal);
    /// Accepts the input whole, or refuses it and changes nothing.
    static std::optional<Refusal> apply(State& state, const Cards& cards, const Input& input,
                                        Journal& journal);

    static const Chart& chart();
    static std::span<const Invariant<Rules>> invariants();
};
static_assert(Game<Rules>);

/// The first thing that keeps a state from being well formed. The rules take no other states.
[[nodiscard]] std::optional<StateFlaw> flaw_in(const State& state, const Cards& cards);
[[nodiscard]] inline bool well_formed(const State& state, const Cards& cards) {
    return !flaw_in(state, cards);
}

inline constexpr int min_deck = 30;

struct Entrant {
    House house = House::mind;
    Pile deck;
};

/// What the players agree on before a game.
struct Terms {
    std::optional<Realm> realm = Realm::veldt;  ///< none for Random
    bool has_coin = false;                      ///< a coin decides who is red

    bool operator==(const Terms&) const = default;
};

/// Turn 1 on a new map, from the seat of the first entrant, who is red unless a coin says otherwise. Throws
/// std::invalid_argument if a deck is not legal.
[[nodiscard]] State new_game(const Entrant& first, const Entrant& second, Rng rng, Journal& journal,
                             const Terms& terms = {});
/// The same, but it also refuses engine cards, and counts cards that are `same_as` one another together.
[[nodiscard]] State new_game(const Cards& cards, const Entrant& first, const Entrant& second, Rng rng,
                             Journal& journal, const Terms& terms = {});

}  // namespace turnspec::sanctum
