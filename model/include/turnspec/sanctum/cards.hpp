// Sanctum's card definitions (spec/sanctum/cards.md).
#pragma once

#include <string>

#include <turnspec/sanctum/vocabulary.hpp>

namespace turnspec::sanctum {

BOOST_DEFINE_FIXED_ENUM_CLASS(TargetKind, std::uint8_t, minion, recruit, archer, group, recruit_group, square,
                              structure, globe, swordsman, monster, monster_group)
BOOST_DEFINE_FIXED_ENUM_CLASS(Gait, std::uint8_t, nomadic, territorial, immobile)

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
    bool feral = false;

    static constexpr Keys keys{.required = "hp"};
};
BOOST_DESCRIBE_STRUCT(Creature, (),
                      (class_, nation, count, attack, damage, attacks, armor, hp, level, moves, neutral,
                       traits, ward, abilities, feral))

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
    Tests requires_{};
    Tests keeps{};
    bool ignores_concealment = false;
    std::optional<CardId> same_as{};
    bool engine = false;
    bool hidden = false;
    std::string ruling{};
    int tokens = 0;
    bool revolves = false;
    bool recursive = false;
    bool relation = false;
    bool both_classes = false;

    /// The kind of piece that the card is cast on.
    enum class Aim : std::uint8_t { minion, group, square, globe };

    [[nodiscard]] Aim aim() const {
        switch (target) {
            case TargetKind::minion:
            case TargetKind::recruit:
            case TargetKind::archer:
            case TargetKind::swordsman:
            case TargetKind::monster: return Aim::minion;
            case TargetKind::group:
            case TargetKind::recruit_group:
            case TargetKind::monster_group: return Aim::group;
            case TargetKind::square:
            case TargetKind::structure: return Aim::square;
            case TargetKind::globe: return Aim::globe;
        }
        no_such_case();
    }
    [[nodiscard]] bool on_minion() const { return aim() == Aim::minion; }
    [[nodiscard]] bool on_group() const { return aim() == Aim::group; }
    [[nodiscard]] bool on_square() const { return aim() == Aim::square; }

    [[nodiscard]] SpellKind kind() const {
        switch (aim()) {
            case Aim::minion: return SpellKind::individual;
            case Aim::group: return SpellKind::group;
            case Aim::square: return target == TargetKind::square ? SpellKind::square : SpellKind::structure;
            case Aim::globe: break;
        }
        return SpellKind::globe;
    }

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
    /// Whether it has a creature. A manifestation's is a recruit, since a summoning makes monsters.
    [[nodiscard]] bool summons() const {
        switch (type) {
            case CardType::summoning:
            case CardType::hero: return true;
            case CardType::manifestation: return creature.class_ != Class::monster;
            case CardType::alteration:
            case CardType::conjuration: return false;
        }
        no_such_case();
    }

    static constexpr Keys keys{.required = "house type target"};
};
BOOST_DESCRIBE_STRUCT(Card, (),
                      (name, house, cost, type, target, friendly, terrain, turns, stacks, effects, creature,
                       requires_, keeps, ignores_concealment, same_as, engine, hidden, ruling, tokens,
                       revolves, recursive, relation, both_classes))

using Cards = CardSet<Card>;

/// What has happened to one copy of a card (sa.hand.marks).
struct Mark {
    int tokens = 0;
    std::optional<House> house{};  ///< if it was altered
    bool added = false;

    static constexpr Keys keys{.omitted = "tokens house added"};
};
BOOST_DESCRIBE_STRUCT(Mark, (), (tokens, house, added))

struct Copy {
    CardId card{};
    Mark mark{};
};

[[nodiscard]] inline House house_of(const Cards& cards, const Copy& copy) {
    return copy.mark.house.value_or(cards[copy.card].house);
}

/// The card that this one counts as (sa.target.same-as).
[[nodiscard]] inline CardId identity_of(const Cards& cards, CardId card) {
    return cards[card].same_as.value_or(card);
}

}  // namespace turnspec::sanctum
