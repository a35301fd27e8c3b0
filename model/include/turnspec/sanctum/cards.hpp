// Sanctum's card definitions (spec/sanctum/cards.md).
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <boost/describe/operators.hpp>

#include <turnspec/core/card_set.hpp>
#include <turnspec/sanctum/board.hpp>
#include <turnspec/sanctum/houses.hpp>

namespace turnspec::sanctum {

using boost::describe::operators::operator==;
using boost::describe::operators::operator!=;

BOOST_DEFINE_FIXED_ENUM_CLASS(CardType, std::uint8_t, manifestation, summoning, hero, alteration, conjuration)
BOOST_DEFINE_FIXED_ENUM_CLASS(TargetKind, std::uint8_t, minion, recruit, archer, group, recruit_group, square,
                              structure, globe)
BOOST_DEFINE_FIXED_ENUM_CLASS(Trigger, std::uint8_t, cast, while_, at_start, after_start, income,
                              before_movement, move, enter, after_movement, before_combat, after_all_combat)
BOOST_DEFINE_FIXED_ENUM_CLASS(Op, std::uint8_t, damage, heal, destroy, modify, grant, attach, switch_side,
                              dispel, set_terrain, novices, summon, mana)
BOOST_DEFINE_FIXED_ENUM_CLASS(Scope, std::uint8_t, host, group, here, adjacent, block, board, caster, owner,
                              occupant)
BOOST_DEFINE_FIXED_ENUM_CLASS(Condition, std::uint8_t, occupied, unoccupied)
BOOST_DEFINE_FIXED_ENUM_CLASS(Fate, std::uint8_t, dies, removed)
BOOST_DEFINE_FIXED_ENUM_CLASS(SpellKind, std::uint8_t, individual, group, square, self)
BOOST_DEFINE_FIXED_ENUM_CLASS(MinionKind, std::uint8_t, recruit, monster)
BOOST_DEFINE_FIXED_ENUM_CLASS(Class, std::uint8_t, swordsman, archer, monster)
BOOST_DEFINE_FIXED_ENUM_CLASS(Attack, std::uint8_t, hand, missile)
BOOST_DEFINE_FIXED_ENUM_CLASS(Gait, std::uint8_t, nomadic, territorial, immobile)

/// Changes to a minion's printed values.
struct Modifiers {
    int hand = 0;
    int missile = 0;
    int armor = 0;
    int level = 0;
    int max_hp = 0;
    int hp = 0;  ///< the maximum and the current hit points together

    [[nodiscard]] bool empty() const {
        return hand == 0 && missile == 0 && armor == 0 && level == 0 && !changes_hit_points();
    }
    [[nodiscard]] bool changes_hit_points() const { return hp != 0 || max_hp != 0; }

    static constexpr Keys keys{.omitted = "hand missile armor level max_hp hp"};
};
BOOST_DESCRIBE_STRUCT(Modifiers, (), (hand, missile, armor, level, max_hp, hp))

struct Filter {
    std::optional<MinionKind> kind;
    std::optional<Nation> nation;
    Traits without;
    std::optional<int> chance;  ///< percent
};
BOOST_DESCRIBE_STRUCT(Filter, (), (kind, nation, without, chance))

struct Effect {
    Trigger when = Trigger::cast;
    Op op = Op::damage;
    Scope scope = Scope::host;
    Filter only;
    std::optional<Condition> if_;
    std::optional<House> if_fought_none_of;
    bool each = false;

    // Which of these count depends on `op`.
    std::optional<int> amount;
    Fate how = Fate::dies;
    Modifiers stats;
    Traits traits;
    CardId card{};
    EnumSet<SpellKind> kinds;
    Terrain terrain = Terrain::plains;
    Nation nation = Nation::imp;
    Pool mana;
    int primary = 0;

    static constexpr Keys keys{.required = "op"};
};
BOOST_DESCRIBE_STRUCT(Effect, (),
                      (when, op, scope, only, if_, if_fought_none_of, each, amount, how, stats, traits, card,
                       kinds, terrain, nation, mana, primary))

struct Creature {
    Class class_ = Class::monster;
    std::optional<Nation> nation;
    int count = 1;
    Attack attack = Attack::hand;
    int damage = 0;
    int attacks = 1;
    int armor = 0;
    int hp = 1;
    int level = 1;
    Gait moves = Gait::nomadic;
    bool neutral = false;
    Traits traits;
    std::optional<House> ward;
    std::vector<Effect> abilities;

    static constexpr Keys keys{.required = "hp"};
};
BOOST_DESCRIBE_STRUCT(Creature, (),
                      (class_, nation, count, attack, damage, attacks, armor, hp, level, moves, neutral,
                       traits, ward, abilities))

struct Card {
    std::string name;
    House house = House::mind;
    Pool cost;
    CardType type = CardType::manifestation;
    TargetKind target = TargetKind::globe;
    bool friendly = false;
    std::optional<Terrain> terrain;
    std::optional<int> turns;
    bool stacks = false;
    std::vector<Effect> effects;
    Creature creature;  ///< of a card that summons

    /// The kind of piece that the card is cast on.
    enum class Aim : std::uint8_t { minion, group, square, globe };

    [[nodiscard]] Aim aim() const {
        switch (target) {
            case TargetKind::minion:
            case TargetKind::recruit:
            case TargetKind::archer: return Aim::minion;
            case TargetKind::group:
            case TargetKind::recruit_group: return Aim::group;
            case TargetKind::square:
            case TargetKind::structure: return Aim::square;
            case TargetKind::globe: return Aim::globe;
        }
        no_such_case();
    }
    [[nodiscard]] bool on_minion() const { return aim() == Aim::minion; }
    [[nodiscard]] bool on_group() const { return aim() == Aim::group; }
    [[nodiscard]] bool on_square() const { return aim() == Aim::square; }

    [[nodiscard]] bool lasts() const {
        switch (type) {
            case CardType::alteration:
            case CardType::conjuration: return true;
            case CardType::manifestation:
            case CardType::summoning:
            case CardType::hero: return false;
        }
        no_such_case();
    }
    [[nodiscard]] bool summons() const {
        switch (type) {
            case CardType::summoning:
            case CardType::hero: return true;
            case CardType::manifestation:
            case CardType::alteration:
            case CardType::conjuration: return false;
        }
        no_such_case();
    }

    static constexpr Keys keys{.required = "house type target"};
};
BOOST_DESCRIBE_STRUCT(Card, (),
                      (name, house, cost, type, target, friendly, terrain, turns, stacks, effects, creature))

using Cards = CardSet<Card>;

}  // namespace turnspec::sanctum
