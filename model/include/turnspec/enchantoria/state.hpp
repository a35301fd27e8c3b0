// Enchantoria's state and inputs (spec/enchantoria/state.md).
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <boost/container/static_vector.hpp>
#include <boost/describe/operators.hpp>

#include <turnspec/core/rng.hpp>
#include <turnspec/enchantoria/cards.hpp>

namespace turnspec::enchantoria {

BOOST_DEFINE_FIXED_ENUM_CLASS(Step, std::uint8_t, draw_cards, draw_mana, preparation_recycle, combat_declare,
                              combat_countdown, discard_resolve, discard_decay, discard_cards, over)

}  // namespace turnspec::enchantoria

template <>
inline constexpr bool turnspec::is_step<turnspec::enchantoria::Step> = true;

namespace turnspec::enchantoria {

using boost::describe::operators::operator==;
using boost::describe::operators::operator!=;

inline constexpr int min_players = 2;
inline constexpr int max_players = 8;
inline constexpr int starting_health = 20;
inline constexpr int full_hand = 5;
inline constexpr int countdown_start = 3;

/// Exactly one of the two is set.
struct Target {
    std::optional<int> player{};
    std::optional<int> unit{};

    static constexpr Keys keys{.omitted = "player unit"};
};
BOOST_DESCRIBE_STRUCT(Target, (), (player, unit))

struct Essence {
    std::string element;
    int amount = 1;
    std::optional<int> turns;  ///< none if it never lapses
    bool fresh = false;

    static constexpr Keys keys{.required = "element", .bookkeeping = "fresh"};
};
BOOST_DESCRIBE_STRUCT(Essence, (), (element, amount, turns, fresh))

struct Player {
    int team = 0;
    int health = starting_health;
    int max_health = starting_health;
    bool eliminated = false;
    int mana = 0;
    std::vector<Essence> essence;
    Pile hand;
    Pile deck;     ///< top card first
    Pile discard;  ///< oldest first
    bool ready = false;
};
BOOST_DESCRIBE_STRUCT(Player, (),
                      (team, health, max_health, eliminated, mana, essence, hand, deck, discard, ready))

struct Unit {
    int id = 0;
    CardId card{};
    int controller = 0;
    int health = 0;
    int effect = 0;                ///< which of the card's effects summoned it
    std::optional<Target> target;  ///< where its action is aimed this turn

    static constexpr Keys keys{.required = "card", .bookkeeping = "effect target"};
};
BOOST_DESCRIBE_STRUCT(Unit, (), (id, card, controller, health, effect, target))

struct Effect {
    Op op = Op::damage;
    int amount = 0;
    Target on;
    int turns = 1;
    bool fresh = false;

    static constexpr Keys keys{.required = "op amount on turns", .bookkeeping = "fresh"};
};
BOOST_DESCRIBE_STRUCT(Effect, (), (op, amount, on, turns, fresh))

struct Cast {
    int player = 0;
    CardId card{};
    Target target;
    int x = 0;

    static constexpr Keys keys{.required = "player card"};
};
BOOST_DESCRIBE_STRUCT(Cast, (), (player, card, target, x))

struct Result {
    std::optional<int> winner;  ///< a team
};
BOOST_DESCRIBE_STRUCT(Result, (), (winner))

struct State {
    std::optional<Result> result;
    Step at = Step::draw_cards;
    int turn = 1;
    std::optional<int> countdown;
    boost::container::static_vector<Player, max_players> players;
    std::vector<Unit> units;
    std::vector<Effect> effects;
    std::vector<Cast> casts;
    int next_unit = 1;
    Rng rng;

    static constexpr Keys keys{.bookkeeping = "casts next_unit"};
};
// Differences are reported in this order, so causes stand before their symptoms.
BOOST_DESCRIBE_STRUCT(State, (),
                      (result, at, turn, countdown, players, units, effects, casts, next_unit, rng))

BOOST_DEFINE_FIXED_ENUM_CLASS(Verb, std::uint8_t, recycle, pass, cast, act, ready, countdown, tick)

struct Input {
    std::optional<int> player{};
    Verb do_ = Verb::pass;
    std::optional<CardId> card{};
    std::optional<int> unit{};
    std::optional<Target> target{};
    int x = 0;

    static constexpr Keys keys{.required = "do", .omitted = "player card unit target x"};
};
BOOST_DESCRIBE_STRUCT(Input, (), (player, do_, card, unit, target, x))

BOOST_DEFINE_FIXED_ENUM_CLASS(Refusal, std::uint8_t, wrong_step, no_such_player, eliminated, already_done,
                              no_majority, not_in_hand, bad_unit, bad_target, bad_x, not_enough_mana,
                              not_enough_essence)

}  // namespace turnspec::enchantoria
