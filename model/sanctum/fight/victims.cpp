// Who attacks whom.
#include <tuple>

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
    if (partners.size() < drawers.size()) drawers.swap(partners);
    if (drawers.empty()) return;
    fight.note_if(fight.first.living.size() + fight.second.living.size() > 2, clause::combat_pairing);
    fight.note_if(partners.size() > 1, clause::combat_pairing_order);

    for (Fighter* drawer : drawers) {
        Fighter* partner = at_random(fight, partners);
        partners.erase(std::ranges::find(partners, partner));
        drawer->victim = partner;
        partner->victim = drawer;
    }
}

/// Gives a victim to all of a band who still have none. Returns whether any of them drew.
bool choose_wisely(Fight& fight, Band& band, const Band& enemies) {
    const int draws = fight.draws;
    int choosers = 0;
    for (Fighter* fighter : band.living) {
        if (!fighter->is_armed() || fighter->has_living_victim()) continue;
        fighter->victim = wise_choice(fight, *fighter, band, enemies);
        ++choosers;
    }
    // Each counts on the comrades who chose before it.
    fight.note_if(choosers > 1 && enemies.living.size() > 1, clause::combat_pairing_wise_order);
    return fight.draws > draws;
}

/// For each enemy, the damage left this round to the chooser and to the comrades who have that victim.
class DamageLeft {
  public:
    DamageLeft(const Fighter& chooser, const Band& comrades, const Band& enemies)
        : first_enemy_(enemies.fighters.data()) {
        by_slot_.fill(left_to(chooser));
        for (const Fighter* comrade : comrades.living) {
            if (comrade != &chooser && comrade->victim != nullptr)
                by_slot_[comrade->victim - first_enemy_] += left_to(*comrade);
        }
    }

    [[nodiscard]] std::int64_t against(const Fighter& enemy) const { return by_slot_[&enemy - first_enemy_]; }
    [[nodiscard]] bool can_kill(const Fighter& enemy) const {
        return bounded_sum(enemy.minion.hp, enemy.armor) <= against(enemy);
    }

  private:
    static std::int64_t left_to(const Fighter& fighter) {
        return std::int64_t{fighter.attacks_left} * fighter.damage;
    }

    const Fighter* first_enemy_;
    std::array<std::int64_t, max_group> by_slot_{};
};

int damage_stat(const Fighter& fighter) { return std::max(fighter.stats.damage, 0); }

/// Keeps the candidates with the highest score. Returns whether that left any out.
bool prefer(Fighters& candidates, auto score) {
    if (candidates.size() == 1) return false;
    int highest = -bound;
    std::size_t kept = 0;
    for (Fighter* candidate : candidates) {
        const int own = score(*candidate);
        if (own < highest) continue;
        if (own > highest) kept = 0;
        highest = own;
        candidates[kept++] = candidate;
    }
    const bool left_any_out = kept < candidates.size();
    if (left_any_out) candidates.resize(kept);
    return left_any_out;
}

/// Whether another estimate of who can be killed could tell the candidates apart: they differ in what an
/// estimate reads, and one of them neither falls to a single hit nor outlasts the whole band.
bool hangs_on_estimate(const Fighters& candidates, const Fighter& chooser, const Band& comrades,
                       const DamageLeft& damage_left) {
    std::int64_t utmost = 0;
    for (const Fighter* fighter : comrades.living)
        utmost += std::int64_t{fighter->stats.attacks} * std::max(fighter->damage, fighter->stats.damage);
    const auto is_doubtful = [&](const Fighter* enemy) {
        return enemy->minion.hp <= utmost &&
               bounded_sum(enemy->minion.hp, enemy->stats.armor) >= chooser.damage;
    };
    const auto facts = [&](const Fighter* enemy) {
        return std::tuple(enemy->minion.hp, enemy->armor, enemy->stats.armor,
                          std::ranges::count(comrades.living, enemy, &Fighter::victim),
                          damage_left.against(*enemy));
    };
    return std::ranges::any_of(candidates, is_doubtful) &&
           std::ranges::any_of(
               candidates, [&](const Fighter* enemy) { return facts(enemy) != facts(candidates.front()); });
}

/// Whether another meaning of "highest damage" would prefer other candidates.
bool hangs_on_meaning_of_damage(const Fighters& candidates) {
    const auto preferred = [&](auto score) {
        Fighters best = candidates;
        prefer(best, score);
        return best;
    };
    const Fighters ours = preferred(damage_stat);
    return ours != preferred([](const Fighter& enemy) { return enemy.stats.damage; }) ||
           ours != preferred([](const Fighter& enemy) { return enemy.damage; }) ||
           ours != preferred([](const Fighter& enemy) {
               return bounded_product(damage_stat(enemy), enemy.stats.attacks);
           });
}

}  // namespace

Fighter* at_random(Fight& fight, const Fighters& candidates) {
    if (candidates.size() == 1) return candidates.front();
    ++fight.draws;
    return candidates[fight.play.below(count(candidates))];
}

void choose_victims(Fight& fight) {
    pair_off(fight);
    const bool first_drew = choose_wisely(fight, fight.first, fight.second);
    const bool second_drew = choose_wisely(fight, fight.second, fight.first);
    fight.note_if(first_drew && second_drew, clause::combat_pairing_wise_order);
}

Fighter* wise_choice(Fight& fight, const Fighter& chooser, const Band& comrades, const Band& enemies) {
    if (enemies.living.size() == 1) return enemies.living.front();
    const bool is_noting = fight.play.journal.on();
    Fighters best = enemies.living;
    const bool by_arms = prefer(best, [](const Fighter& enemy) { return enemy.is_armed(); });
    fight.note_if(by_arms, clause::combat_harmless_last);
    fight.note_if(best.size() > 1, clause::combat_wise);

    prefer(best, [&](const Fighter& enemy) { return !enemy.is_immune_to(chooser); });
    const DamageLeft damage_left(chooser, comrades, enemies);
    fight.note_if(is_noting && hangs_on_estimate(best, chooser, comrades, damage_left),
                  clause::combat_wise_killable);
    prefer(best, [&](const Fighter& enemy) { return damage_left.can_kill(enemy); });
    prefer(best, [](const Fighter& enemy) { return enemy.stats.armor; });
    prefer(best, [](const Fighter& enemy) { return -enemy.minion.hp; });
    fight.note_if(is_noting && hangs_on_meaning_of_damage(best), clause::combat_wise_damage);
    prefer(best, damage_stat);
    return at_random(fight, best);
}

Fighter* retaliation(Fight& fight, const Fighter& basher, const Band& enemies) {
    fight.note_if(true, clause::combat_retaliate);
    const auto attacker = std::ranges::find(enemies.living, &basher, &Fighter::victim);
    return attacker == enemies.living.end() ? nullptr : *attacker;
}

}  // namespace turnspec::sanctum
