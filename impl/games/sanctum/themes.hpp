// The few cards that a generated position is about. Among hundreds, a flat draw would seldom bring related
// cards together, or give one the board that it needs.
#pragma once

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {

struct Theme {
    Pile cards;      ///< of the pool, for the hands
    Pile lasting;    ///< those that can be active, with the engine cards that they name
    Pile creatures;  ///< likewise, those that have one
    Pile darts;      ///< the witnesses that are for the hands

    // What their definitions speak of.
    std::vector<Terrain> terrains;
    std::vector<Nation> nations;
    EnumSet<Op> ops;
    Traits traits;
    bool alters_cards = false;
    bool has_fights = false;
    bool has_towns = false;
    bool has_monsters = false;
    bool draws_from_pool = false;

    [[nodiscard]] bool is_crowded() const { return !darts.empty(); }
};

[[nodiscard]] Theme choose_theme(const Cards& cards, const Pile& pool, Dice dice);

/// Whether one of its effects, or of its creature's abilities, is so.
[[nodiscard]] bool has_effect(const Card& card, auto holds) {
    return std::ranges::any_of(card.effects, holds) || std::ranges::any_of(card.creature.abilities, holds);
}
[[nodiscard]] inline bool has_op(const Card& card, EnumSet<Op> ops) {
    return has_effect(card, [&](const Effect& effect) { return ops.has(effect.op); });
}

/// Whether casting it brings its own creature.
[[nodiscard]] bool brings_creature(const Card& card);
[[nodiscard]] inline bool brings_monsters(const Card& card) {
    return brings_creature(card) && card.creature.class_ == Class::monster;
}

}  // namespace turnspec::sanctum
