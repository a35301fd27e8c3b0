// Who attacks whom.
#include "model/sanctum/fight/fight.hpp"

namespace turnspec::sanctum {
namespace {

Fighters free_bashers(const Band& band) {
    Fighters free;
    for (Fighter* fighter : band.living) {
        if (fighter->is_basher() && !fighter->has_living_victim()) free.push_back(fighter);
    }
    return free;
}

void pair_off(Fight& fight) {
    Fighters drawers = free_bashers(fight.first);
    Fighters partners = free_bashers(fight.second);
    fight.note_if(!drawers.empty() && !partners.empty() && drawers.size() + partners.size() > 2,
                  clause::combat_pairing);
    fight.note_if(drawers.size() > 1 && drawers.size() == partners.size(), clause::combat_pairing);
    if (partners.size() < drawers.size()) drawers.swap(partners);

    for (Fighter* drawer : drawers) {
        fight.note_if(fight.first.living.size() + fight.second.living.size() > 2, clause::combat_pairing);
        Fighter* partner = at_random(fight, partners);
        partners.erase(std::ranges::find(partners, partner));
        drawer->victim = partner;
        partner->victim = drawer;
    }
}

/// Gives a victim to all of a band who still have none. Returns how many had several to choose from.
int choose_wisely(Fight& fight, Band& band, const Band& enemies) {
    int choices = 0;
    for (Fighter* fighter : band.living) {
        if (!fighter->is_armed() || fighter->has_living_victim()) continue;
        fighter->victim = wise_choice(fight, *fighter, band, enemies);
        if (enemies.living.size() > 1) ++choices;
    }
    return choices;
}

/// Whether the damage left to the chooser, and to the comrades who have this victim, would kill it.
bool can_be_killed(const Fighter& victim, const Fighter& chooser, const Band& comrades) {
    std::int64_t damage_left = 0;
    for (const Fighter* fighter : comrades.living) {
        if (fighter == &chooser || fighter->victim == &victim)
            damage_left += std::int64_t{fighter->attacks_left} * fighter->damage;
    }
    return bounded_sum(victim.minion.hp, victim.armor) <= damage_left;
}

/// Keeps the candidates with the highest score. Returns whether that left any out.
bool prefer(Fighters& candidates, auto score) {
    if (candidates.size() == 1) return false;
    int highest = -bound;
    std::size_t kept = 0;
    for (Fighter* candidate : candidates) {
        const int own = score(*candidate);
        if (own > highest) kept = 0;
        highest = std::max(highest, own);
        if (own == highest) candidates[kept++] = candidate;
    }
    const bool left_any_out = kept < candidates.size();
    candidates.resize(kept);
    return left_any_out;
}

}  // namespace

Fighter* at_random(Fight& fight, const Fighters& candidates) {
    return candidates[candidates.size() == 1 ? 0 : fight.play.below(count(candidates))];
}

void choose_victims(Fight& fight) {
    pair_off(fight);
    const int by_first = choose_wisely(fight, fight.first, fight.second);
    const int by_second = choose_wisely(fight, fight.second, fight.first);
    fight.note_if(by_first + by_second > 1, clause::combat_pairing);
}

Fighter* wise_choice(Fight& fight, const Fighter& chooser, const Band& comrades, const Band& enemies) {
    Fighters best = enemies.living;
    fight.note_if(best.size() > 1, clause::combat_wise);

    const bool by_arms = prefer(best, [](const Fighter& enemy) { return enemy.is_armed(); });
    const bool by_immunity = prefer(best, [&](const Fighter& enemy) { return !enemy.is_immune_to(chooser); });
    const bool by_kill =
        prefer(best, [&](const Fighter& enemy) { return can_be_killed(enemy, chooser, comrades); });
    const bool by_armor = prefer(best, [](const Fighter& enemy) { return enemy.stats.armor; });
    const bool by_hit_points = prefer(best, [](const Fighter& enemy) { return -enemy.minion.hp; });
    const bool by_damage = prefer(best, [](const Fighter& enemy) { return std::max(enemy.stats.damage, 0); });

    fight.note_if(by_arms, clause::combat_harmless_last);
    fight.note_if(by_immunity, clause::combat_wise);
    fight.note_if(by_kill, clause::combat_wise);
    fight.note_if(by_armor, clause::combat_wise);
    fight.note_if(by_hit_points, clause::combat_wise);
    fight.note_if(by_damage, clause::combat_wise);
    fight.note_if(best.size() > 1, clause::combat_wise);
    return at_random(fight, best);
}

Fighter* retaliation(Fight& fight, const Fighter& basher, const Band& enemies) {
    fight.note_if(true, clause::combat_retaliate);
    const auto attacker = std::ranges::find(enemies.living, &basher, &Fighter::victim);
    return attacker == enemies.living.end() ? nullptr : *attacker;
}

}  // namespace turnspec::sanctum
