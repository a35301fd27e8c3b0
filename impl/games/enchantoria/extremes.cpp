// Enchantoria's positions at the limits: wide numbers, long lists and long games.
#include "impl/games/enchantoria/kit.hpp"

namespace turnspec::enchantoria {
namespace {

using Kind = Extreme::Kind;
using Start = ExtremeStart<Rules>;

BOOST_DEFINE_ENUM_CLASS(FullList, piles, casts, essence, effects, units)
static_assert(enum_size<FullList> == Kit::full_lists);

/// Enough to live through a long list of effects, or a long game.
constexpr int ample_health = 5'000;

void raise_unit_ids(State& state, int by) {
    for (Unit& unit : state.units) unit.id += by;
    for (Effect& effect : state.effects) {
        if (effect.on.unit) *effect.on.unit += by;
    }
    state.next_unit += by;
}

void widen_player(Player& player, Widener& widen) {
    if (player.eliminated) {
        widen(player.health, -bound, 0);
    } else if (widen(player.max_health, 1)) {
        player.health = player.max_health;
    }
    widen(player.mana);
    for (Essence& essence : player.essence) {
        widen(essence.amount, 1);
        if (essence.turns) widen(*essence.turns, 1);
    }
}

class Stage {
  public:
    Stage(const Cards& cards, const Pile& pool, Dice dice, bool in_mid_turn)
        : cards_(cards), pool_(distinct(pool)), dice_(dice), in_mid_turn_(in_mid_turn) {
        state_.rng = dice_.fork();
        state_.at = in_mid_turn ? Step::combat_declare : Step::draw_cards;
    }

    /// One of everything that has a number. Seats 0 and 1 are a team, which wins in this turn.
    Start all_numbers(const Extreme& extreme) {
        seat_players(3);
        state_.players[1].team = 0;
        state_.players[2].eliminated = true;
        state_.players[0].essence.push_back({"fire", 1, 1});
        for (int units = 0; units < 2; ++units) add_unit(0, [](const CardEffect& one) { return one.action; });
        add_effect(Op::damage, {.player = 0});
        add_effect(Op::protect, {.player = 0});
        if (!state_.units.empty()) add_effect(Op::heal, {.unit = state_.units.back().id});
        Widener widen(extreme, dice_);
        Kit::widen(state_, cards_, widen);

        Start start{state_, 24};
        const Pile with_x = cards_where([](const Card& card) { return card.cost.is_x; });
        if (!in_mid_turn_ || state_.units.empty() || with_x.empty()) return start;
        const Target target{.unit = state_.units.back().id};
        start.state.players[1].hand = with_x;
        for (const CardId card : with_x)
            start.opening.push_back({1, Verb::cast, card, std::nullopt, target, state_.players[1].mana});
        start.opening.push_back({0, Verb::act, std::nullopt, state_.units.front().id, target});
        return start;
    }

    Start long_lists(int items) {
        seat_players(min_players);
        for (Player& player : state_.players) {
            player.mana = items;
            for (Pile* pile : {&player.hand, &player.deck, &player.discard}) *pile = pile_of(items);
        }
        add_essence(items);
        for (int i = 0; i < items; ++i) add_unit(i % min_players, [](const CardEffect&) { return true; });
        add_effects(items);
        add_casts(items);
        return {state_, 20, {0, 100}};
    }

    /// No list may grow past its limit in the moves that follow.
    Start full_list(FullList list) {
        seat_players(list == FullList::piles ? max_players : min_players + 1);
        constexpr int most = max_items;
        switch (list) {
            case FullList::piles:
                state_.at = Step::draw_cards;
                for (Player& player : state_.players) {
                    player.mana = full_hand;
                    const std::array piles{&player.deck, &player.hand, &player.discard};
                    *piles.at(player.team % piles.size()) = pile_of(max_deck);
                }
                return {state_, 20, {0, 100}};
            case FullList::casts: add_casts(max_deck); return {state_, 6};
            case FullList::essence: add_essence(most); return {state_, 1};
            case FullList::effects: add_effects(most); return {state_, 1};
            case FullList::units:
                for (int i = 0; i < most; ++i) add_unit(0, [](const CardEffect&) { return true; });
                return {state_, 1};
        }
        no_such_case();
    }

    Start long_game() {
        seat_players(min_players);
        state_.at = Step::draw_cards;
        for (Player& player : state_.players) player.deck = pile_of(12);
        return {state_, 0, {0, 100, 65}};
    }

  private:
    Pile pile_of(int size) { return random_pile(pool_, dice_, size); }

    [[nodiscard]] Pile cards_where(auto holds) const {
        Pile found;
        std::ranges::copy_if(pool_, std::back_inserter(found), [&](CardId id) { return holds(cards_[id]); });
        return found;
    }

    void seat_players(int seats) {
        for (int seat = 0; seat < seats; ++seat) {
            Player& player = state_.players.emplace_back();
            player.team = seat;
            player.health = player.max_health = ample_health;
        }
    }

    /// From the last summons that fits, of the last card that has one or, in a long list, of any.
    void add_unit(int seat, auto fits) {
        const auto is_wanted = [&](const CardEffect& effect) {
            return effect.op == Op::summon && fits(effect);
        };
        const Pile summoners =
            cards_where([&](const Card& card) { return std::ranges::any_of(card.effects, is_wanted); });
        if (summoners.empty()) return;
        const CardId card = state_.units.empty() ? summoners.back() : dice_.pick(summoners);
        const std::vector<CardEffect>& effects = cards_[card].effects;
        int index = count(effects) - 1;
        while (!is_wanted(effects[index])) --index;
        state_.units.push_back({state_.next_unit++, card, seat, effects[index].health, index, std::nullopt});
    }

    void add_effect(Op op, const Target& on) { state_.effects.push_back({op, 1, on, dice_.between(1, 3)}); }

    void add_effects(int items) {
        for (int i = 0; i < items; ++i)
            add_effect(dice_.one_of({Op::damage, Op::heal, Op::protect}), {.player = i % min_players});
    }

    void add_essence(int items) {
        std::vector<Essence>& essence = state_.players[0].essence;
        essence.push_back({std::string(max_name_bytes, 'e'), 1, std::nullopt});
        while (count(essence) < items) {
            const int amount = dice_.between(1, 3);
            essence.push_back({dice_.one_of({"fire", "water"}), amount, dice_.between(1, 3)});
        }
    }

    /// In the order of their seats, as the rules keep them.
    void add_casts(int items) {
        if (!in_mid_turn_) return;
        const Pile modest = cards_where([](const Card& card) {
            return count(card.effects) * max_deck <= static_cast<int>(max_items) && !card.has(Op::counter);
        });
        for (const CardId card : random_pile(modest, dice_, items)) {
            const int seat = count(state_.casts) < items / 2 ? 0 : 1;
            state_.casts.push_back({seat, card, {.player = dice_.between(0, 1)}});
        }
    }

    const Cards& cards_;
    Pile pool_;
    Dice dice_;
    bool in_mid_turn_;
    State state_;
};

}  // namespace

void Kit::widen(State& state, const Cards& /*cards*/, Widener& widen) {
    widen(state.turn, 1);
    widen(state.rng.words.front());
    if (int first_team = 0; widen(first_team, -bound)) {
        for (Player& player : state.players)
            player.team = first_team < 0 ? first_team + player.team : first_team - player.team;
    }
    for (Player& player : state.players) widen_player(player, widen);
    for (Unit& unit : state.units) widen(unit.health, 1);
    for (Effect& effect : state.effects) {
        widen(effect.amount);
        widen(effect.turns, 1);
    }
    // A counter just short of the size passes it in play.
    if (int id = 0; widen(id)) {
        const int by = widen.moves_all() ? id : id - state.next_unit;
        raise_unit_ids(state, std::clamp(by, 0, bound - 1 - state.next_unit));
    }
}

json::value Kit::extreme_cards(const Extreme& extreme, Dice dice) {
    json::value cards = json::object();
    Widener widen(extreme, dice);
    if (extreme.kind == Kind::some_numbers) {
        cards = invent_cards(dice, false);
    } else if (extreme.kind == Kind::all_numbers) {
        const json::value summons =
            parse_json(R"({"op": "summon", "health": 1, "guard": 1, "action": {"op": "heal", "amount": 1}})");
        cards.as_object()["invented-host"].emplace_object()["effects"] = json::array(max_effects, summons);
    } else if (extreme.kind == Kind::full_list && all<FullList>.at(extreme.variant) == FullList::piles) {
        return many_cards(parse_json(R"({"cost": 1, "effects": [{"op": "damage", "amount": 1}]})"));
    }
    widen(cards, "cost amount turns health guard");
    return cards;
}

Start Kit::extreme_start(const Cards& cards, const Pile& pool, Dice dice, const Extreme& extreme,
                         bool in_mid_turn) {
    Stage stage(cards, pool, dice, in_mid_turn);
    if (extreme.kind == Kind::all_numbers) return stage.all_numbers(extreme);
    if (extreme.kind == Kind::long_lists) return stage.long_lists(extreme.size);
    if (extreme.kind == Kind::full_list) return stage.full_list(all<FullList>.at(extreme.variant));
    return stage.long_game();
}

}  // namespace turnspec::enchantoria
