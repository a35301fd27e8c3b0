// The Enchantoria reference: Draw, Preparation, Combat and Discard, played by everyone at once.
#pragma once

#include <span>

#include <turnspec/core/digest.hpp>
#include <turnspec/core/game.hpp>
#include <turnspec/enchantoria/state.hpp>

namespace turnspec::enchantoria {

struct Rules {
    using State = enchantoria::State;
    using Step = enchantoria::Step;
    using Input = enchantoria::Input;
    using Refusal = enchantoria::Refusal;
    using Cards = enchantoria::Cards;
    using Clause = EnchantoriaClause;

    static constexpr std::string_view name = "enchantoria";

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

struct Entrant {
    Pile deck;
    std::optional<int> team{};  ///< by default a team of one, numbered like the seat
};

/// Turn 1, with the decks shuffled. Throws std::invalid_argument unless there are 2 to 8 entrants.
[[nodiscard]] State new_game(std::span<const Entrant> entrants, Rng rng, Journal& journal);

}  // namespace turnspec::enchantoria
