// Invents the keys of the operations from spec/sanctum/rules/e-hands.md on.
#include "impl/games/sanctum/invention/effects.hpp"

namespace turnspec::sanctum {

void EffectInventor::add_standing_operands(json::object& effect, Op op, Leeway may) {
    add_reach(effect, op, may);
    if (op == Op::yield) effect["type"] = words_.any<Mana>();
    if (op == Op::steer) {
        effect["to"] = dice_.one_of({"toward", "away", "within"});
        effect["where"] = words_.where(may);
    }
    if (op != Op::cost) return;
    effect["amount"] = dice_.one_of({-2, -1, 1});
    add_mana(effect);
    if (dice_.percent(40)) effect["kinds"] = words_.some<SpellKind>(5);
    if (dice_.percent(40)) effect["spells"] = words_.spell_filter();
}

void EffectInventor::add_hold(json::object& effect, const Bearer& bearer) {
    if (!bearer.is_piece() || dice_.percent(40))
        effect["scope"] = dice_.one_of({"here", "adjacent", "block"});
    if (dice_.percent(30)) effect[dice_.one_of({"only", "except"})] = json::object{{"class", "archer"}};
    if (dice_.percent(70)) effect["for"] = dice_.one_of({"caster", "opponent", "neutral"});
    if (!effect.contains("for") || dice_.percent(40)) effect["control"] = words_.any<Control>();
}

void EffectInventor::add_deck_operands(json::object& effect, Op op, Leeway may) {
    if (op == Op::surface) effect["spells"] = words_.spell_filter();
    if (op == Op::reveal) {
        effect["shows"] = may.draws ? words_.any<Secret>() : "top";
        if (dice_.percent(40)) effect["for"] = dice_.one_of({"opponent", "both", "occupant"});
    }
    if (op != Op::add) return;
    if (is_of_a_cast(may.trigger)) {
        effect["from"] = "event";
    } else if (may.draws && dice_.percent(60)) {
        effect["from"] = words_.any<Origin>();
    } else {
        effect["card"] = invented::beast;
    }
    if (may.draws) effect["at"] = words_.any<Depth>();
    if (dice_.percent(40)) effect["altered"] = true;
}

void EffectInventor::add_hop(json::object& effect, const Bearer& bearer, Leeway may) {
    if (bearer.is_spell() && dice_.percent(35)) effect["held"] = true;
    if (!effect.contains("held") || dice_.percent(40)) effect["amount"] = dice_.between(0, 2);
    if (dice_.percent(30)) effect["alone"] = true;
    if (may.draws && dice_.percent(40)) effect["where"] = words_.where(may);
    if (!bearer.is_named && dice_.percent(20)) effect["takes"] = invented::veil;
}

void EffectInventor::add_later_operands(json::object& effect, const Bearer& bearer, Op op, Leeway may) {
    add_deck_operands(effect, op, may);
    if (op == Op::hop) add_hop(effect, bearer, may);
    if (op == Op::build || op == Op::convert) effect["building"] = dice_.one_of({"town", "colony"});
    if (op == Op::relocate || op == Op::teleport || (op == Op::recall && dice_.percent(50)))
        effect["where"] = words_.where(may);
    if (op == Op::create_away || op == Op::replace || op == Op::transform)
        effect["creature"] = dice_.one_of({invented::beast, invented::champion});
    if (op == Op::transform && dice_.percent(50)) {
        effect["amount"] = 1;
        effect["each"] = true;
    }
    if (op == Op::cast && bearer.is_piece() && dice_.percent(25)) effect["bind"] = true;
}

}  // namespace turnspec::sanctum
