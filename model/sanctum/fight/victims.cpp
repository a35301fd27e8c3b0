// Who attacks whom.
#include <tuple>

#include "model/sanctum/fight/fight.hpp"

namespace turnspec::sanctum {
namespace {

Fighters idle_bashers(Fight& fight, Band& band) {
    Fighters idle;
    for (Fighter& fighter : band.fighters) {
        if (fighter.is_basher && is_idle(fight, band, fighter)) idle.push_back(&fighter);
    }
    return idle;
}

void pair_off(Fight& fight) {
    Fighters drawers = idle_bashers(fight, fight.first);
    Fighters partners = idle_bashers(fight, fight.second);
    if (partners.size() < drawers.size()) drawers.swap(partners);
    if (drawers.empty()) return;
    fight.note_if(fight.first.fighters.size() + fight.second.fighters.size() > 2, clause::combat_pairing);
    fight.note_if(partners.size() > 1, clause::combat_pairing_order);

    for (Fighter* drawer : drawers) {
        Fighter* partner = at_random(fight, partners);
        partners.erase(std::ranges::find(partners, partner));
        drawer->victim = partner->id;
        partner->victim = drawer->id;
        fight.play.tell(Told::chooses, clause::combat_pairing, drawer->id, partner->id, Ground::paired);
    }
}

/// Gives a victim to all of a band who still have none. Returns whether any of them drew.
bool choose_wisely(Fight& fight, Band& band) {
    const int draws = fight.draws;
    int choosers = 0;
    for (Fighter& fighter : band.fighters) {
        if (!is_idle(fight, band, fighter)) continue;
        fighter.victim = wise_choice(fight, band, fighter);
        ++choosers;
    }
    // Each counts on the comrades who chose before it.
    fight.note_if(choosers > 1 && fight.opposing(band).fighters.size() > 1,
                  clause::combat_pairing_wise_order);
    return fight.draws > draws;
}

int expected_damage(const Fight& fight, const Fighter& fighter, Attack kind) {
    return deals_no_damage(fighter, kind) ? 0 : std::max(damage_this_round(fight, fighter, kind), 0);
}

/// For each enemy, the damage left this round to the chooser and to the comrades who have that victim.
class DamageLeft {
  public:
    DamageLeft(const Fight& fight, const Fighter& chooser, const Band& comrades, Band& enemies)
        : first_enemy_(enemies.fighters.data()) {
        by_slot_.fill(left_to(fight, chooser));
        for (const Fighter& comrade : comrades.fighters) {
            const Fighter* victim = &comrade != &chooser ? enemies.find(comrade.victim) : nullptr;
            if (victim != nullptr) by_slot_[victim - first_enemy_] += left_to(fight, comrade);
        }
    }

    [[nodiscard]] std::int64_t against(const Fighter& enemy) const { return by_slot_[&enemy - first_enemy_]; }
    [[nodiscard]] bool can_kill(const Fighter& enemy) const {
        return bounded_sum(enemy.minion->hp, enemy.armor) <= against(enemy);
    }

  private:
    static std::int64_t left_to(const Fight& fight, const Fighter& fighter) {
        const auto by = [&](Attack kind, int attacks) {
            return attacks == 0 ? 0 : std::int64_t{attacks} * expected_damage(fight, fighter, kind);
        };
        return by(Attack::missile, fighter.missiles_left) + by(Attack::hand, fighter.blows_left);
    }

    const Fighter* first_enemy_;
    std::array<std::int64_t, max_group> by_slot_{};
};

int damage_stat(const Fighter& fighter) { return fighter.stats.highest_damage(); }

bool seems_immune(const Fight& fight, const Fighter& enemy, const Fighter& chooser) {
    const Traits immunities = chooser.next_attack() == Attack::hand
                                  ? Traits{Trait::hand_immune}
                                  : Traits{Trait::missile_immune, Trait::shunned};
    if (!enemy.stats.traits.has_any(immunities)) return false;
    const bool is_magical = chooser.stats.traits.has(Trait::magical);
    fight.note_if(is_magical || enemy.stats.traits.has(Trait::shunned), clause::combat_shunned);
    return !is_magical;
}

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
bool hangs_on_estimate(const Fight& fight, const Fighters& candidates, const Fighter& chooser,
                       const Band& comrades, const DamageLeft& damage_left) {
    std::int64_t utmost = 0;
    for (const Fighter& fighter : comrades.fighters)
        utmost += std::int64_t{fighter.stats.attacks} *
                  std::max(expected_damage(fight, fighter, fighter.stats.attack), fighter.stats.damage);
    const auto is_doubtful = [&](const Fighter* enemy) {
        return enemy->minion->hp <= utmost && bounded_sum(enemy->minion->hp, enemy->stats.armor) >=
                                                  expected_damage(fight, chooser, chooser.next_attack());
    };
    const auto facts = [&](const Fighter* enemy) {
        return std::tuple(enemy->minion->hp, enemy->armor, enemy->stats.armor,
                          std::ranges::count(comrades.fighters, std::optional(enemy->id), &Fighter::victim),
                          damage_left.against(*enemy));
    };
    return std::ranges::any_of(candidates, is_doubtful) &&
           std::ranges::any_of(
               candidates, [&](const Fighter* enemy) { return facts(enemy) != facts(candidates.front()); });
}

/// Whether another meaning of "highest damage" would prefer other candidates.
bool hangs_on_meaning_of_damage(const Fight& fight, const Fighters& candidates) {
    const auto preferred = [&](auto score) {
        Fighters best = candidates;
        prefer(best, score);
        return best;
    };
    const Fighters ours = preferred(damage_stat);
    return ours != preferred([](const Fighter& enemy) { return enemy.stats.damage; }) ||
           ours != preferred([&](const Fighter& enemy) {
               return expected_damage(fight, enemy, enemy.stats.attack);
           }) ||
           ours != preferred([](const Fighter& enemy) {
               return bounded_product(damage_stat(enemy), enemy.stats.attacks);
           });
}

}  // namespace

bool is_idle(Fight& fight, Band& band, const Fighter& fighter) {
    return fighter.is_armed() && fight.opposing(band).find(fighter.victim) == nullptr;
}

Fighter* at_random(Fight& fight, const Fighters& candidates) {
    if (candidates.size() == 1) return candidates.front();
    ++fight.draws;
    return candidates[fight.play.below(count(candidates))];
}

void obey_compulsion(Fight& fight, Band& band, int minion) {
    if (!is_heard(fight.play, Trigger::must_attack)) return;
    Fighter* fighter = band.find(minion);
    if (fighter == nullptr || !is_idle(fight, band, *fighter)) return;
    Event event{Trigger::must_attack, frame_of(fight.play, {.minion = minion})};
    send(fight.play, clause::combat_must_attack, event);
    fight.look();
    fighter = band.find(minion);
    if (fighter != nullptr && !event.victims.empty()) {
        fighter->victim = event.victims.front();
        fight.play.tell(Told::chooses, clause::combat_must_attack, minion, *fighter->victim,
                        Ground::compelled);
    }
}

void choose_victims(Fight& fight) {
    pair_off(fight);
    for (Band* band : {&fight.first, &fight.second}) {
        for (const int minion : band->ids()) obey_compulsion(fight, *band, minion);
    }
    if (!fight.both_stand()) return;
    const bool first_drew = choose_wisely(fight, fight.first);
    const bool second_drew = choose_wisely(fight, fight.second);
    fight.note_if(first_drew && second_drew, clause::combat_pairing_wise_order);
}

int wise_choice(Fight& fight, Band& band, const Fighter& chooser) {
    Band& enemies = fight.opposing(band);
    Ground ground = Ground::only_enemy;
    const auto choose = [&](const Fighter& victim) {
        fight.play.tell(Told::chooses, clause::combat_wise, chooser.id, victim.id, ground);
        return victim.id;
    };
    if (enemies.fighters.size() == 1) return choose(enemies.fighters.front());
    const bool is_noting = fight.play.journal.on();
    Fighters best = enemies.all();
    const auto prefer_by = [&](Ground preference, auto score) {
        if (prefer(best, score)) ground = preference;
    };
    prefer_by(Ground::armed, [](const Fighter& enemy) { return enemy.is_armed(); });
    fight.note_if(ground == Ground::armed, clause::combat_harmless_last);
    fight.note_if(best.size() > 1, clause::combat_wise);

    prefer_by(Ground::not_immune, [&](const Fighter& enemy) { return !seems_immune(fight, enemy, chooser); });
    const DamageLeft damage_left(fight, chooser, band, enemies);
    fight.note_if(is_noting && hangs_on_estimate(fight, best, chooser, band, damage_left),
                  clause::combat_wise_killable);
    prefer_by(Ground::killable, [&](const Fighter& enemy) { return damage_left.can_kill(enemy); });
    prefer_by(Ground::armor, [](const Fighter& enemy) { return enemy.stats.armor; });
    prefer_by(Ground::hit_points, [](const Fighter& enemy) { return -enemy.minion->hp; });
    fight.note_if(is_noting && hangs_on_meaning_of_damage(fight, best), clause::combat_wise_damage);
    prefer_by(Ground::damage, damage_stat);
    if (best.size() > 1) ground = Ground::chance;
    return choose(*at_random(fight, best));
}

std::optional<int> retaliation(Fight& fight, Band& band, const Fighter& basher) {
    fight.note_if(true, clause::combat_retaliate);
    const Fighter* attacker = find_by(fight.opposing(band).fighters, basher.id, &Fighter::victim);
    if (attacker == nullptr) return std::nullopt;
    fight.play.tell(Told::chooses, clause::combat_retaliate, basher.id, attacker->id, Ground::retaliation);
    return attacker->id;
}

}  // namespace turnspec::sanctum
