// Sanctum's twelve houses, and the nation of each (spec/sanctum/pieces.md).
#pragma once

#include <turnspec/core/enum_containers.hpp>

namespace turnspec::sanctum {

BOOST_DEFINE_FIXED_ENUM_CLASS(Mana, std::uint8_t, clarity, mystery, order, strife, will, world)
BOOST_DEFINE_FIXED_ENUM_CLASS(House, std::uint8_t, abomination, body, death, despair, hope, justice, life,
                              making, mind, nature, unmaking, war)
/// In the order of their houses.
BOOST_DEFINE_FIXED_ENUM_CLASS(Nation, std::uint8_t, imp, cyclops, keeper, shadow, vision, gargoyle, elf,
                              dwarf, djinn, satyr, misfit, human)
BOOST_DEFINE_FIXED_ENUM_CLASS(Trait, std::uint8_t, waterwalk, mountainwalk, desertwalk, firewalk, flight,
                              moves_twice, concealed, hand_immune, missile_immune, no_attack, no_armor,
                              no_level, no_hand_damage, no_missile_damage, ignores_armor, magical,
                              never_misses, first_round, both_attacks, shunned, cannot_fight, cannot_move,
                              cannot_enter_structures, cannot_join, unseen, no_nation, dodges, speed_two,
                              strays)

using Pool = EnumMap<Mana>;
using Traits = EnumSet<Trait>;

enum class Ability : std::uint8_t { nine_hit_points, hand_bonus, missile_bonus, mountainwalk, waterwalk };

struct HouseFacts {
    Mana primary;
    Mana secondary;
    Ability ability;
};

inline constexpr auto house_facts = [] {
    using enum Mana;
    return std::to_array<HouseFacts>({
        {will, strife, Ability::hand_bonus},         // abomination
        {world, mystery, Ability::nine_hit_points},  // body
        {mystery, will, Ability::hand_bonus},        // death
        {mystery, strife, Ability::mountainwalk},    // despair
        {clarity, order, Ability::waterwalk},        // hope
        {order, mystery, Ability::nine_hit_points},  // justice
        {clarity, world, Ability::missile_bonus},    // life
        {order, will, Ability::mountainwalk},        // making
        {will, clarity, Ability::waterwalk},         // mind
        {world, order, Ability::missile_bonus},      // nature
        {strife, world, Ability::nine_hit_points},   // unmaking
        {strife, clarity, Ability::hand_bonus},      // war
    });
}();
static_assert(house_facts.size() == enum_size<House>);

[[nodiscard]] constexpr HouseFacts facts_of(House house) {
    return house_facts[static_cast<std::size_t>(house)];
}
static_assert(enum_size<Nation> == enum_size<House>);
[[nodiscard]] constexpr Nation nation_of(House house) { return static_cast<Nation>(house); }
[[nodiscard]] constexpr House house_of(Nation nation) { return static_cast<House>(nation); }

}  // namespace turnspec::sanctum
