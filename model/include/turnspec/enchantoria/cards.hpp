// Enchantoria's card definitions (spec/enchantoria/cards.md).
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include <turnspec/core/card_set.hpp>
#include <turnspec/core/describe.hpp>

namespace turnspec::enchantoria {

BOOST_DEFINE_FIXED_ENUM_CLASS(Op, std::uint8_t, damage, heal, block, protect, counter, essence, summon)
BOOST_DEFINE_FIXED_ENUM_CLASS(CardKind, std::uint8_t, spell, sigil)
BOOST_DEFINE_FIXED_ENUM_CLASS(UnitKind, std::uint8_t, creature, construct)

/// A number, or the X that the caster chooses.
struct Amount {
    int fixed = 0;
    bool is_x = false;

    [[nodiscard]] constexpr int given(int x) const { return is_x ? x : fixed; }
};

struct UnitAction {
    Op op = Op::damage;
    int amount = 0;
    std::optional<int> turns;

    static constexpr Keys keys{.required = "op amount"};
};
BOOST_DESCRIBE_STRUCT(UnitAction, (), (op, amount, turns))

struct CardEffect {
    Op op = Op::damage;
    Amount amount;
    std::optional<int> turns;
    std::string element;
    UnitKind unit = UnitKind::creature;
    int health = 0;
    int guard = 0;
    std::optional<UnitAction> action;

    static constexpr Keys keys{.required = "op"};
};
BOOST_DESCRIBE_STRUCT(CardEffect, (), (op, amount, turns, element, unit, health, guard, action))

struct Card {
    std::string name;
    CardKind kind = CardKind::spell;
    std::optional<std::string> element;
    Amount cost;
    std::map<std::string, int> essence;
    std::vector<CardEffect> effects;

    [[nodiscard]] bool has(Op op) const {
        return std::ranges::find(effects, op, &CardEffect::op) != effects.end();
    }
    [[nodiscard]] bool needs_player() const {
        return std::ranges::any_of(effects, [](const CardEffect& effect) {
            switch (effect.op) {
                case Op::damage:
                case Op::heal:
                case Op::block:
                case Op::protect: return false;
                case Op::counter:
                case Op::essence:
                case Op::summon: return true;
            }
            no_such_case();
        });
    }
};
BOOST_DESCRIBE_STRUCT(Card, (), (name, kind, element, cost, essence, effects))

using Cards = CardSet<Card>;

}  // namespace turnspec::enchantoria
