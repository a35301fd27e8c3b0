// Enchantoria's cards, states and inputs in JSON: their defaults, and what makes a card or an input
// malformed.
#include "impl/games/enchantoria/kit.hpp"

namespace turnspec {

template <>
struct Codec<enchantoria::Amount> {
    static void read(const Reader& /*in*/, const json::value& from, enchantoria::Amount& amount) {
        amount.is_x = from == "x";
        if (from.is_string() && from != "x")
            throw BadInput(fmt::format("expected a number or \"x\", found {}", shown(from)));
        if (!amount.is_x) amount.fixed = static_cast<int>(as_integer(from, 0, bound));
    }
    static Shape shape() {
        Shape shape;
        shape.schema["anyOf"] = json::array{integer_shape(0, bound).schema, json::object{{"const", "x"}}};
        return shape;
    }
};

}  // namespace turnspec

namespace turnspec::enchantoria {
namespace {

struct OpKeys {
    std::string_view required;
    std::string_view allowed;
};

constexpr std::array<OpKeys, enum_size<Op>> keys_by_op{{
    {"amount", "op amount turns"},                  // damage
    {"amount", "op amount turns"},                  // heal
    {"amount", "op amount"},                        // block
    {"amount", "op amount turns"},                  // protect
    {"", "op"},                                     // counter
    {"element amount", "op element amount turns"},  // essence
    {"health", "op unit health guard action"},      // summon
}};

constexpr std::array<std::string_view, enum_size<Verb>> keys_by_verb{
    "player card", "player", "player card", "player unit", "player", "player", ""};

void check_effect(const CardEffect& effect, const json::object& given) {
    const OpKeys keys = keys_by_op[static_cast<std::size_t>(effect.op)];
    require_keys(given, keys.required);
    allow_keys(given, keys.allowed);
    demand_range(effect.turns.value_or(1), "turns", 1);
    if (effect.op != Op::summon) return;

    demand_range(effect.health, "health", 1);
    demand_range(effect.guard, "guard", 0);
    if (!effect.action) return;
    within("action", [&action = *effect.action] {
        demand(action.op == Op::damage || action.op == Op::heal, "op", "a unit's action is damage or heal");
        demand_range(action.amount, "amount", 0);
        demand_range(action.turns.value_or(1), "turns", 1);
    });
}

void check_card(const Card& card, const json::object& given) {
    for (const auto& [element, amount] : card.essence) {
        within("essence", [&, &element = element, amount = amount] { demand_range(amount, element, 0); });
    }
    demand(count(card.effects) <= max_effects, "effects", "has more than the limit of 16");
    for_each_given(card.effects, given, "effects", check_effect);
}

void complete_players(State& state, const json::object& given) {
    if (!given.contains("players")) state.players.resize(min_players);
    int seat = 0;
    for_each_given(state.players, given, "players", [&](Player& player, const json::object& own) {
        if (!own.contains("team")) player.team = seat;
        ++seat;
    });
}

void number_units(State& state, const json::object& given) {
    std::set<int> ids;
    for_each_given(state.units, given, "units", [&](const Unit& unit, const json::object& own) {
        if (own.contains("id")) ids.insert(unit.id);
    });
    const auto after = [](int id) { return id + 1 < bound ? id + 1 : 1; };
    if (!given.contains("next_unit") && !ids.empty()) state.next_unit = after(std::max(*ids.rbegin(), 0));
    demand_range(state.next_unit, "next_unit", 1, bound - 1);  // the numbering below moves it on
    for_each_given(state.units, given, "units", [&](Unit& unit, const json::object& own) {
        if (own.contains("id")) return;
        do {
            unit.id = std::exchange(state.next_unit, after(state.next_unit));
        } while (!ids.insert(unit.id).second);
    });
}

void complete_unit(const Cards& cards, Unit& unit, const json::object& given) {
    const std::vector<CardEffect>& effects = cards[unit.card].effects;
    if (!given.contains("effect")) {
        unit.effect =
            static_cast<int>(std::ranges::find(effects, Op::summon, &CardEffect::op) - effects.begin());
    }
    if (!given.contains("health") && unit.effect >= 0 && unit.effect < count(effects))
        unit.health = effects[unit.effect].health;
}

}  // namespace

void Kit::read_cards(Cards& cards, const json::object& entries) {
    read_card_table(cards, entries, check_card);
}

State Kit::read_state(const Cards& cards, const json::value& state) {
    const json::value rest = without_game_key(state, Rules::name);
    const json::object& given = rest.get_object();
    State loaded;
    Reader{cards}(rest, loaded);

    if (loaded.at == Step::combat_countdown && !given.contains("countdown"))
        loaded.countdown = countdown_start;
    complete_players(loaded, given);
    number_units(loaded, given);
    for_each_given(loaded.units, given, "units",
                   [&](Unit& unit, const json::object& own) { complete_unit(cards, unit, own); });
    demand(count(loaded.casts) <= max_deck, "casts", "has more than the limit of 1,000");
    for_each_given(loaded.casts, given, "casts", [](Cast& cast, const json::object& own) {
        if (!own.contains("target")) cast.target.player = cast.player;
    });
    refuse(flaw_in(loaded, cards));
    return loaded;
}

Input Kit::read_input(const Reader& in, const json::value& input) {
    Input typed;
    in(input, typed);
    require_keys(input.get_object(), keys_by_verb[static_cast<std::size_t>(typed.do_)]);
    demand(!typed.target || typed.target->player.has_value() != typed.target->unit.has_value(), "target",
           "a target has either a player or a unit");
    return typed;
}

json::value Kit::write_state(const Writer& out, const State& state) {
    return write_with_game_key<Rules>(out, state);
}
void Kit::print_state(const Printer& out, const State& state) { write_with_game_key<Rules>(out, state); }
void Kit::glance_at_state(const Glance& out, const State& state) { write_with_game_key<Rules>(out, state); }
json::value Kit::write_input(const Writer& out, const Input& input) { return out(input); }

Shape Kit::card_shape() { return shape_of<Card>(); }
Shape Kit::state_shape() { return with_game_key(shape_of<State>(), Rules::name); }
Shape Kit::input_shape() { return shape_of<Input>(); }

}  // namespace turnspec::enchantoria
