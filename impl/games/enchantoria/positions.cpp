// Where Enchantoria's generated games begin: new games, positions near the rules' corners, and cards
// that mix the operations in ways that the starter set does not.
#include "impl/games/enchantoria/kit.hpp"

namespace turnspec::enchantoria {
namespace {

constexpr int deck_size = 20;

const char* any_element(Dice dice) { return dice.one_of({"fire", "fire", "water"}); }

std::optional<int> any_turns(Dice dice) {
    return dice.percent(30) ? std::nullopt : std::optional(dice.between(1, 3));
}

/// Equal team numbers make teams. They are not seats, which a port might assume.
int any_team(Dice dice, int seat, bool in_teams) { return in_teams ? dice.one_of({0, 1, 9}) : seat; }

Player any_player(const Pile& pool, Dice dice, bool holds_cards) {
    Player player;
    player.max_health = dice.one_of({20, 20, 20, 6, 30});
    player.health = dice.percent(25) ? player.max_health - dice.between(0, 2)
                                     : dice.between(1, std::min(player.max_health, 9));
    player.mana =
        dice.percent(2) ? bound - dice.between(0, 3) : dice.one_of({0, 1, 2, 3, 4, 5, 6, 8, 12, 20});
    player.hand = random_pile(pool, dice, holds_cards ? dice.between(3, 6) : dice.between(0, 6));
    player.deck = random_pile(pool, dice, dice.one_of({0, 0, 1, 2, 3, 5, 8}));
    player.discard = random_pile(pool, dice, dice.one_of({0, 0, 1, 2, 4, 7}));
    for (int entries = dice.one_of({0, 0, 1, 2, 4}); entries > 0; --entries) {
        player.essence.push_back({any_element(dice), dice.between(1, 3), any_turns(dice)});
    }
    return player;
}

void add_units(State& state, const Cards& cards, const Pile& pool, Dice dice,
               const std::vector<int>& living) {
    Pile summons;
    std::ranges::copy_if(pool, std::back_inserter(summons),
                         [&](CardId card) { return cards[card].has(Op::summon); });
    for (const CardId card : random_pile(summons, dice, dice.one_of({0, 1, 2, 4}))) {
        const std::vector<CardEffect>& effects = cards[card].effects;
        const auto first = std::ranges::find(effects, Op::summon, &CardEffect::op);
        state.next_unit += dice.between(0, 2);
        state.units.push_back({state.next_unit++, card, dice.pick(living), dice.between(1, first->health),
                               static_cast<int>(first - effects.begin()), std::nullopt});
    }
}

json::object invent_effect(Dice dice, bool costs_x) {
    const Op op = dice.percent(25) ? Op::damage : dice.pick(all<Op>);
    json::object effect{{"op", name_of(op)}};
    if (op == Op::counter) return effect;
    if (op == Op::summon) {
        effect["unit"] = name_of(dice.pick(all<UnitKind>));
        effect["health"] = dice.between(1, 5);
        if (dice.percent(50)) effect["guard"] = dice.between(1, 3);
        if (dice.percent(30)) return effect;
        json::object action{{"op", dice.one_of({"damage", "heal"})}, {"amount", dice.between(0, 4)}};
        if (dice.percent(30)) action["turns"] = dice.between(1, 2);
        effect["action"] = std::move(action);
        return effect;
    }
    effect["amount"] = dice.percent(3) ? bound : dice.between(0, 7);
    if (costs_x && dice.percent(70)) effect["amount"] = "x";
    if (op == Op::essence) effect["element"] = any_element(dice);
    if (op != Op::block && dice.percent(45)) effect["turns"] = dice.between(1, 3);
    return effect;
}

}  // namespace

State Kit::deal(const Cards& cards, const Pile& pool, Dice dice, std::optional<int> players) {
    const int seats = players ? *players : dice.between(min_players, 4);
    if (seats < min_players || seats > max_players) throw BadInput("Enchantoria takes 2 to 8 players");
    const bool in_teams = seats > 2 && dice.percent(35);
    std::vector<Entrant> entrants;
    Pile weighted = pool;  // with three times the share of all that harms, so that games end
    for (int times = 0; times < 2; ++times) {
        std::ranges::copy_if(pool, std::back_inserter(weighted),
                             [&](CardId card) { return cards[card].has(Op::damage); });
    }
    for (int seat = 0; seat < seats; ++seat)
        entrants.push_back({random_pile(weighted, dice, deck_size), in_teams ? seat % 2 : seat});
    Journal unread;
    return new_game(entrants, dice.fork(), unread);
}

State Kit::position(const Cards& cards, const Pile& pool, Dice dice, std::optional<std::string_view> step,
                    bool /*small_fights*/) {
    State state;
    state.rng = dice.position_rng();
    state.turn = dice.percent(1) ? bound : dice.between(1, 30);
    state.at = dice.one_of(
        {Step::draw_cards, Step::preparation_recycle, Step::combat_declare, Step::combat_declare});
    if (step && step->starts_with("draw")) state.at = Step::draw_cards;

    const int seats =
        dice.percent(50) ? dice.between(min_players, 3) : dice.between(min_players, max_players);
    const bool in_teams = dice.percent(35);
    std::vector<int> living;
    for (int seat = 0; seat < seats; ++seat) {
        Player& player = state.players.emplace_back(any_player(pool, dice, state.at != Step::draw_cards));
        player.team = any_team(dice, seat, in_teams);
        player.eliminated = count(living) + seats - seat > min_players && dice.percent(15);
        if (player.eliminated) {
            player.health = -dice.between(0, 3);
            player.essence.clear();
        } else {
            living.push_back(seat);
        }
    }

    add_units(state, cards, pool, dice, living);
    for (int effects = dice.one_of({0, 1, 2, 5}); effects > 0; --effects) {
        const bool on_unit = !state.units.empty() && dice.percent(30);
        const Target on =
            on_unit ? Target{.unit = dice.pick(state.units).id} : Target{.player = dice.pick(living)};
        state.effects.push_back(
            {dice.one_of({Op::damage, Op::heal, Op::protect}), dice.between(1, 4), on, dice.between(1, 3)});
    }
    return state;
}

json::value Kit::invent_cards(Dice dice, bool /*small_fights*/, std::optional<Clause> /*aim*/) {
    json::object cards;
    for (const char* name : {"invented-a", "invented-b", "invented-c", "invented-d"}) {
        json::object card;
        if (dice.percent(20)) card["kind"] = "sigil";
        const bool costs_x = dice.percent(20);
        if (costs_x) card["cost"] = "x";
        if (!costs_x && dice.percent(75)) card["cost"] = dice.between(0, 5);
        if (dice.percent(25)) card["essence"] = json::object{{any_element(dice), dice.between(1, 3)}};
        json::array effects;
        for (int left = dice.one_of({1, 1, 2, 3}); left > 0; --left)
            effects.push_back(invent_effect(dice, costs_x));
        if (dice.percent(97)) card["effects"] = std::move(effects);
        cards[name] = std::move(card);
    }
    return cards;
}

}  // namespace turnspec::enchantoria
