// All that the harness needs of Sanctum beyond its rules.
#pragma once

#include <cstdlib>

#include <turnspec/sanctum.hpp>

#include "impl/game/common.hpp"
#include "impl/game/exploration.hpp"
#include "impl/game/extremes.hpp"

namespace turnspec::sanctum {

/// The messages of `chat` are a state's only texts. The longest is that of a `reveal` of 16 cards.
inline constexpr std::size_t max_message_bytes = 4000;

struct Kit {
    using Rules = sanctum::Rules;

    // cards_codec.cpp
    static void read_cards(Cards& cards, const json::object& entries);
    static Shape card_shape();

    // state_codec.cpp
    static State read_state(const Cards& cards, const json::value& state);
    static Input read_input(const Reader& in, const json::value& input);
    static json::value write_state(const Writer& out, const State& state);
    static void print_state(const Printer& out, const State& state);
    static void glance_at_state(const Glance& out, const State& state);
    static json::value write_input(const Writer& out, const Input& input);
    static Shape state_shape();
    static Shape input_shape();

    // players.cpp
    static std::optional<Input> peer_input(const State& state);
    static Input idle_input(const State& state);
    static Input choose_input(const State& state, const Cards& cards, Dice dice, Style style);

    // decks.cpp, positions.cpp and invention/
    static constexpr int min_players = 2;
    static constexpr int max_players = 2;
    static constexpr int invention_percent = 25;
    /// How often a case that misses its aim tries again with new cards, from edition 2 on.
    static constexpr int reinventions = 6;
    static constexpr int position_moves = 75;
    static constexpr int whole_game_moves = 900;
    static State deal(const Cards& cards, const Pile& pool, Dice dice, std::optional<int> players);
    /// Turn 1 of a generated game, in any realm that the edition has.
    static State opening(const Cards& cards, const Pile& pool, Dice dice, int players);
    static State position(const Cards& cards, const Pile& pool, Dice dice,
                          std::optional<std::string_view> step, bool small_fights = false);
    /// Whether it can invent cards that are made for this clause.
    static bool invents_for(Clause aim);
    static json::value invent_cards(Dice dice, bool small_fights, std::optional<Clause> aim = {});
    /// Whether a game with this card would be another, and a larger one, if its load left out the
    /// bookkeeping.
    static bool needs_bookkeeping(const Cards& cards, CardId card);

    // extremes.cpp and widening.cpp
    static constexpr int full_lists = 14;
    static constexpr Step main_step = Step::orders_issue;
    static constexpr std::string_view drawing_step = "combat.fight";
    static json::value extreme_cards(const Extreme& extreme, Dice dice);
    /// Without `in_mid_turn` it begins a turn, and not at `main_step`.
    static ExtremeStart<Rules> extreme_start(const Cards& cards, const Pile& pool, Dice dice,
                                             const Extreme& extreme, bool in_mid_turn);
    /// For a position whose orders name no piece.
    static void widen(State& state, const Cards& cards, Widener& widen);

    // facts.cpp
    static const StateFacts& facts();
    static json::value stand_in_card(const json::object& holder);

    // editions.cpp: the edition that an engine needs for each, apart from the cards that it names.
    static int card_edition(std::string_view name, const json::object& definition);
    static int input_edition(const Input& input);
    /// The keys of `edition_keys` count only where the game would be another without them.
    static int state_edition(const State& state, const Cards& cards);

    class Clues;  // clues.hpp

    static std::vector<Script> simpler(const Script& /*script*/) { return {}; }

    // explore/
    static std::vector<Exploration> explore(const ExploreOptions& options);
};

/// Fills in the defaults of a state that was read from `given`, and throws if it is malformed.
void complete_state(State& state, const Cards& cards, const json::object& given);

/// One player's next input at orders.issue. It is legal unless the style says otherwise.
[[nodiscard]] Input choose_order(const State& state, const Cards& cards, Owner player, Dice dice,
                                 Style style);
/// The next order of a player who wants to win, or `confirm`.
[[nodiscard]] Input planned_order(const State& state, const Cards& cards, Owner player, Dice dice);

[[nodiscard]] inline int steps_between(Square a, Square b) {
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

[[nodiscard]] const GameKit& kit();
[[nodiscard]] const Cards& starter_cards();

}  // namespace turnspec::sanctum
