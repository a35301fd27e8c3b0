// One fight between two groups: the Combat Pipeline (spec/sanctum/rules/6-combat.md).
#pragma once

#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {

/// A minion while it fights.
struct Fighter {
    Minion& minion;
    Stats stats;             ///< as read when the fight began
    bool has_bonus = false;  ///< its nation deals 1 more in one round
    int misses = bound;      ///< so high that its first attack hits
    Fighter* victim = nullptr;

    // Restored every round.
    int armor = 0;
    int damage = 0;
    int attacks_left = 0;

    [[nodiscard]] bool lives() const { return minion.hp > 0; }
    [[nodiscard]] bool is_armed() const { return stats.attacks > 0; }
    [[nodiscard]] bool is_basher() const { return is_armed() && stats.attack == Attack::hand; }
    [[nodiscard]] bool is_shooter() const { return is_armed() && stats.attack == Attack::missile; }
    [[nodiscard]] bool has_living_victim() const { return victim != nullptr && victim->lives(); }
    [[nodiscard]] bool is_immune_to(const Fighter& attacker) const {
        return stats.traits.has(attacker.is_shooter() ? Trait::missile_immune : Trait::hand_immune);
    }
};

/// Some of a band's fighters, in slot order.
using Fighters = boost::container::static_vector<Fighter*, max_group>;

/// A group while it fights.
struct Band {
    Group& group;
    boost::container::static_vector<Fighter, max_group> fighters{};
    Fighters living{};
};

struct Fight {
    Play& play;
    Band first;  ///< the side with precedence
    Band second;
    int round = 1;
    int draws = 0;                                                              ///< random choices so far
    boost::container::static_vector<int, std::size_t{2} * max_group> fallen{};  ///< ids, as they died

    [[nodiscard]] bool both_stand() const { return !first.living.empty() && !second.living.empty(); }

    /// Whatever happens in a fight bears on both groups, on who is buried, and on what is drawn.
    void note_if(bool applies, SanctumClause clause) const {
        if (play.journal.on() && applies) note(clause);
    }
    void note(SanctumClause clause) const {
        play.note(clause, place::group(first.group.id), place::group(second.group.id), place::graveyards,
                  place::rng);
    }
};

// victims.cpp
void choose_victims(Fight& fight);
[[nodiscard]] Fighter* wise_choice(Fight& fight, const Fighter& chooser, const Band& comrades,
                                   const Band& enemies);
[[nodiscard]] Fighter* retaliation(Fight& fight, const Fighter& basher, const Band& enemies);
[[nodiscard]] Fighter* at_random(Fight& fight, const Fighters& candidates);

}  // namespace turnspec::sanctum
