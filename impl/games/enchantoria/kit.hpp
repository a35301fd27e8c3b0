// All that the harness needs of Enchantoria beyond its rules.
#pragma once

#include <turnspec/enchantoria.hpp>

#include "impl/game/common.hpp"
#include "impl/game/exploration.hpp"
#include "impl/game/extremes.hpp"

namespace turnspec::enchantoria {

struct Kit {
    using Rules = enchantoria::Rules;

    // codec.cpp
    static void read_cards(Cards& cards, const json::object& entries);
    static State read_state(const Cards& cards, const json::value& state);
    static Input read_input(const Reader& in, const json::value& input);
    static json::value write_state(const Writer& out, const State& state);
    static void print_state(const Printer& out, const State& state);
    static void glance_at_state(const Glance& out, const State& state);
    static json::value write_input(const Writer& out, const Input& input);
    static Shape card_shape();
    static Shape state_shape();
    static Shape input_shape();

    // players.cpp
    static std::optional<Input> peer_input(const State& /*state*/) { return std::nullopt; }
    static Input idle_input(const State& state);
    static Input choose_input(const State& state, const Cards& cards, Dice dice, Style style);

    // positions.cpp
    static constexpr int min_players = enchantoria::min_players;
    static constexpr int max_players = enchantoria::max_players;
    static constexpr int invention_percent = 40;
    static constexpr int reinventions = 0;
    static constexpr int position_moves = 70;
    static constexpr int whole_game_moves = 500;
    static State deal(const Cards& cards, const Pile& pool, Dice dice, std::optional<int> players);
    static State opening(const Cards& cards, const Pile& pool, Dice dice, int players) {
        return deal(cards, pool, dice, players);
    }
    static State position(const Cards& cards, const Pile& pool, Dice dice,
                          std::optional<std::string_view> step, bool small_fights = false);
    static bool invents_for(Clause /*aim*/) { return false; }
    static json::value invent_cards(Dice dice, bool small_fights, std::optional<Clause> aim = {});
    static bool needs_bookkeeping(const Cards& /*cards*/, CardId /*card*/) { return false; }

    // extremes.cpp
    static constexpr int full_lists = 5;
    static constexpr Step main_step = Step::combat_declare;
    static constexpr std::string_view drawing_step = "draw.cards";
    static json::value extreme_cards(const Extreme& extreme, Dice dice);
    /// Without `in_mid_turn` it begins a turn, and not at `main_step`.
    static ExtremeStart<Rules> extreme_start(const Cards& cards, const Pile& pool, Dice dice,
                                             const Extreme& extreme, bool in_mid_turn);
    /// For a position with no orders or casts.
    static void widen(State& state, const Cards& cards, Widener& widen);

    // facts.cpp
    static const StateFacts& facts();
    static json::value stand_in_card(const json::object& holder);

    // The edition that an engine needs for each.
    static int card_edition(std::string_view /*name*/, const json::object& /*definition*/) {
        return first_edition;
    }
    static int input_edition(const Input& /*input*/) { return first_edition; }
    static int state_edition(const State& /*state*/, const Cards& /*cards*/) { return first_edition; }

    class Clues;  // clues.hpp

    static std::vector<Script> simpler(const Script& script);

    // explore.cpp
    static std::vector<Exploration> explore(const ExploreOptions& options);
};

[[nodiscard]] const GameKit& kit();
[[nodiscard]] const Cards& starter_cards();

}  // namespace turnspec::enchantoria
