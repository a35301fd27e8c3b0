#include "proptests/invariants/picks.hpp"
#include "proptests/invariants/worlds.hpp"

namespace turnspec::enchantoria {
namespace {

using namespace test::pick;

constexpr std::array<std::string_view, 4> card_names{"a", "b", "c", "summons"};

std::string_view any_element() { return percent(65) ? "fire" : "water"; }
int any_turns() { return amount(1, 2); }
json::value any_amount(bool may_be_x) {
    return may_be_x && percent(50) ? json::value("x") : json::value(amount(0, 3));
}

json::object any_effect(Op op, bool may_be_x) {
    json::object effect{{"op", name_of(op)}};
    if (op == Op::summon) {
        effect["health"] = amount(1, 3);
        maybe(effect, "guard", 40, [] { return amount(0, 2); });
        maybe(effect, "action", 80, [] {
            json::object action{{"op", percent(70) ? "damage" : "heal"}, {"amount", amount(0, 3)}};
            maybe(action, "turns", 30, any_turns);
            return action;
        });
    } else if (op != Op::counter) {
        effect["amount"] = any_amount(may_be_x);
        if (op != Op::block) maybe(effect, "turns", 40, any_turns);
        if (op == Op::essence) effect["element"] = any_element();
    }
    return effect;
}

json::object any_card(bool summons) {
    json::object card{{"kind", percent(80) ? "spell" : "sigil"}, {"cost", any_amount(percent(50))}};
    if (percent(35)) card["essence"].emplace_object()[any_element()] = amount(0, 3);
    const bool has_x = card["cost"].is_string();
    json::array effects = list(summons ? 0 : 1, 2, [&] { return any_effect(one_of(all<Op>), has_x); });
    if (summons) effects.insert(effects.begin(), any_effect(Op::summon, has_x));
    card["effects"] = std::move(effects);
    return card;
}

json::object any_player(int seats) {
    const auto any_pile = [] { return list(0, 4, [] { return one_of(card_names); }); };
    json::object player;
    maybe(player, "team", 40, [&] { return between(0, seats / 2); });
    maybe(player, "health", 85, [] { return amount(-1, 4); });
    maybe(player, "max_health", 30, [] { return amount(1, 4); });
    maybe(player, "eliminated", 15, [] { return true; });
    maybe(player, "ready", 35, [] { return true; });
    player["mana"] = amount(0, 5);
    player["essence"] = list(0, 3, [] {
        json::object essence{{"element", any_element()}, {"amount", amount(1, 2)}, {"fresh", percent(40)}};
        maybe(essence, "turns", 70, any_turns);
        return essence;
    });
    for (const std::string_view pile : {"hand", "deck", "discard"}) player[pile] = any_pile();
    return player;
}

json::object any_setup(const Cards& cards) {
    const Step step =
        percent(35) ? one_of(std::array{Step::combat_declare, Step::combat_countdown, Step::discard_resolve})
                    : one_of(all<Step>);
    const int seats = percent(80) ? between(2, 3) : between(2, max_players);
    const int units = between(0, 3);
    const auto any_seat = [&] { return between(0, seats - 1); };
    const auto any_target = [&](bool may_be_unit) {
        return may_be_unit && units > 0 && percent(35) ? json::object{{"unit", between(1, units)}}
                                                       : json::object{{"player", any_seat()}};
    };

    json::object setup{{"at", name_of(step)}, {"turn", amount(1, 3)}, {"rng", Writer{cards}(rng())}};
    if (step == Step::over) setup["result"] = json::object{{"winner", any_seat()}};
    if (step == Step::combat_countdown) setup["countdown"] = between(0, countdown_start);
    setup["next_unit"] = std::min(amount(1, 4), bound - 1);
    setup["players"] = list(seats, seats, [&] { return any_player(seats); });
    setup["units"] = list(units, units, [&, id = 0]() mutable {
        json::object unit{{"id", ++id}, {"card", "summons"}, {"effect", 0}, {"controller", any_seat()}};
        maybe(unit, "health", 60, [] { return amount(0, 3); });
        maybe(unit, "target", 40, [&] { return any_target(true); });
        return unit;
    });
    setup["effects"] = list(0, 3, [&] {
        return json::object{{"op", name_of(one_of(std::array{Op::damage, Op::heal, Op::protect}))},
                            {"amount", amount(0, 3)},
                            {"on", any_target(true)},
                            {"turns", any_turns()},
                            {"fresh", percent(40)}};
    });
    setup["casts"] = list(0, 4, [&] {
        const std::string_view card = one_of(card_names);
        return json::object{{"player", any_seat()},
                            {"card", card},
                            {"x", amount(0, 2)},
                            {"target", any_target(!cards[cards.id(card)].needs_player())}};
    });
    return setup;
}

}  // namespace
}  // namespace turnspec::enchantoria

namespace turnspec::test {

template <>
World any_world<enchantoria::Kit>() {
    World world;
    for (const std::string_view name : enchantoria::card_names)
        world.cards[name] = enchantoria::any_card(name == "summons");
    enchantoria::Cards cards;
    enchantoria::Kit::read_cards(cards, world.cards);
    world.setup = enchantoria::any_setup(cards);
    return world;
}

enchantoria::Input any_input(const enchantoria::State& state) {
    using namespace enchantoria;
    using namespace pick;
    const int seats = count(state.players);
    const auto any_seat = [&] { return percent(4) ? seats : between(0, seats - 1); };
    Input input{.player = any_seat(), .do_ = percent(40) ? Verb::cast : one_of(all<Verb>)};
    if (input.do_ == Verb::tick) input.player.reset();
    if (input.do_ == Verb::cast || input.do_ == Verb::recycle) {
        const Pile& hand = state.players[percent(90) ? input.player.value() % seats : 0].hand;
        input.card = hand.empty() ? CardId{} : one_of(hand);
    }
    if (input.do_ == Verb::act) input.unit = between(1, 3);
    if (input.do_ == Verb::cast && percent(30)) input.x = amount(-1, 3);
    if ((input.do_ == Verb::cast || input.do_ == Verb::act) && percent(70))
        input.target = percent(70) ? Target{.player = any_seat()} : Target{.unit = between(1, 3)};
    return input;
}

}  // namespace turnspec::test
