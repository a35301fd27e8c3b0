// One fight between two groups: the Combat Pipeline (spec/sanctum/rules/6-combat.md).
#pragma once

#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {

inline constexpr int missile_round = 1;

/// What a fight keeps of a minion from one moment to the next.
struct Footing {
    int misses = bound;  ///< so high that its first attack hits
    std::optional<int> victim{};

    // Filled every round.
    int armor = 0;
    int missiles_left = 0;
    int blows_left = 0;
    bool is_shooter = false;
    bool is_basher = false;
    bool has_dodged = false;

    [[nodiscard]] bool is_armed() const { return is_shooter || is_basher; }
    [[nodiscard]] int attacks_left() const { return missiles_left + blows_left; }
    [[nodiscard]] Attack next_attack() const { return missiles_left > 0 ? Attack::missile : Attack::hand; }
};

/// A minion while it fights. It is valid until the fight next looks at the board.
struct Fighter : Footing {
    int id = 0;
    const Minion* minion = nullptr;
    Stats stats;
};

/// Some of a band's fighters, in slot order.
using Fighters = boost::container::static_vector<Fighter*, max_group>;

/// A group while it fights.
struct Band {
    int group = 0;
    Square square;
    Owner owner = Owner::neutral;
    bool is_feral = false;
    boost::container::static_vector<Fighter, max_group> fighters{};

    /// Null if that minion is not in the group.
    [[nodiscard]] Fighter* find(std::optional<int> minion) { return find_by(fighters, minion, &Fighter::id); }
    [[nodiscard]] Fighters all();
    [[nodiscard]] boost::container::static_vector<int, max_group> ids() const;
};

struct Fight {
    Play& play;
    FightFacts& facts;
    Band first;  ///< the side with precedence
    Band second;
    int draws = 0;  ///< random choices so far

    [[nodiscard]] int round() const { return facts.round; }
    [[nodiscard]] Band& opposing(const Band& band) { return &band == &first ? second : first; }
    /// On either side. Null if that minion is not in the fight.
    [[nodiscard]] Fighter* find(int minion) {
        Fighter* fighter = first.find(minion);
        return fighter != nullptr ? fighter : second.find(minion);
    }
    [[nodiscard]] bool both_stand() const { return !first.fighters.empty() && !second.fighters.empty(); }

    /// Reads both groups and their stats again, after anything that may have changed them
    /// (sa.combat.live-stats).
    void look() {
        if (play.workings.is_stirred || repertoire(play).reads_hit_points) read_bands();
    }
    void read_bands();

    /// Whatever happens in a fight bears on both groups, on who is buried, and on what is drawn.
    void note_if(bool applies, SanctumClause clause) const {
        if (play.journal.on() && applies) note(clause);
    }
    void note(SanctumClause clause) const {
        play.note(clause, place::group(first.group), place::group(second.group), place::graveyards,
                  place::rng);
    }
};

// attack.cpp
/// A2, before any `strikes` effect. It may be below 0.
[[nodiscard]] int damage_this_round(const Fight& fight, const Fighter& fighter, Attack kind);
[[nodiscard]] bool deals_no_damage(const Fighter& fighter, Attack kind);
/// A1 to A8.
void attack(Fight& fight, Fighter& attacker, Fighter& victim, Attack kind);

// victims.cpp
[[nodiscard]] bool is_idle(Fight& fight, Band& band, const Fighter& fighter);
void choose_victims(Fight& fight);
void obey_compulsion(Fight& fight, Band& band, int minion);
[[nodiscard]] int wise_choice(Fight& fight, Band& band, const Fighter& chooser);
[[nodiscard]] std::optional<int> retaliation(Fight& fight, Band& band, const Fighter& basher);
[[nodiscard]] Fighter* at_random(Fight& fight, const Fighters& candidates);

}  // namespace turnspec::sanctum
