// The kinds of Happening that Sanctum's rules tell of, each with its numbers. Pieces go by their ids.
// All else that a step does shows in the state, which an Audience can read at each of these moments.
#pragma once

#include <cstdint>

#include <turnspec/core/describe.hpp>

namespace turnspec::sanctum {

enum class Told : std::uint8_t {
    // Spells and effects. Each has its card. A host is three numbers: minion, group and square, or -1.
    executes,      ///< caster, host
    squandered,    ///< caster, host
    effect,        ///< caster, host, whether it is a creature's ability, its index in the card's list
    effect_unmet,  ///< the same, where its conditions do not hold
    effect_done,   ///< how many things it acted on

    // Movement.
    halted,     ///< group, and the x and y that it may not step to
    blocked,    ///< group, and the x and y that a hostile group holds
    bounced,    ///< group, the group that holds its destination
    moonwalks,  ///< group
    steps,      ///< group, and the x and y that it is about to stand on
    joins,      ///< group, the group that it is about to join
    hazard,     ///< a minion that its terrain is about to harm

    // Fights.
    no_fight,    ///< both groups
    fight,       ///< the group with precedence, the other
    round,       ///< its number
    fight_over,  ///< how many rounds began
    chooses,     ///< minion, victim, Ground
    no_victim,   ///< minion
    misses,      ///< attacker, victim, Attack, its misses before this one
    dodged,      ///< the same
    hits,        ///< attacker, victim, Attack, its damage in this round, its damage stat, its earlier misses

    // Damage and death.
    blow,       ///< victim, amount, whether an attack deals it
    immune,     ///< victim
    pierces,    ///< victim, the armor that an attack passes by
    soaked,     ///< victim, what its armor has taken, the armor that is left, the damage that is left
    cancelled,  ///< victim
    wounded,    ///< victim, the hit points that it is about to lose
    revived,    ///< minion
    dies,       ///< minion, its killer or -1
    removed,    ///< minion
};
BOOST_DESCRIBE_ENUM(Told, executes, squandered, effect, effect_unmet, effect_done, halted, blocked, bounced,
                    moonwalks, steps, joins, hazard, no_fight, fight, round, fight_over, chooses, no_victim,
                    misses, dodged, hits, blow, immune, pierces, soaked, cancelled, wounded, revived, dies,
                    removed)

/// What settled a choice of victim. Those from `armed` on are the preferences of sa.combat.wise.
enum class Ground : std::uint8_t {
    paired,
    compelled,
    retaliation,
    chance,
    only_enemy,
    armed,
    not_immune,
    killable,
    armor,
    hit_points,
    damage,
};

}  // namespace turnspec::sanctum
