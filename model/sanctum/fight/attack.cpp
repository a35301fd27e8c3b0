// One attack, from A1 to A8 (spec/sanctum/rules/c-damage.md).
#include "model/sanctum/fight/fight.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int hand_bonus_round = 2;

/// A1.
bool hits(Fight& fight, Fighter& attacker, Fighter& victim) {
    const int level = attacker.minion->level;
    const bool is_sure = attacker.stats.traits.has(Trait::never_misses);
    fight.note_if(level < victim.minion->level,
                  is_sure ? clause::attack_never_misses : clause::combat_levels);
    const bool hit = is_sure || level + attacker.misses >= victim.minion->level;
    attacker.misses = hit ? 0 : attacker.misses + 1;
    if (!hit || is_sure || !victim.stats.traits.has(Trait::dodges)) return hit;
    fight.note_if(true, clause::attack_dodges);
    fight.note_if(!victim.has_dodged && level < victim.minion->level, clause::attack_dodges_count);
    return std::exchange(victim.has_dodged, true);
}

bool has_nation_bonus(const Fighter& fighter, Attack kind, int round) {
    const Minion& minion = *fighter.minion;
    if (!minion.nation || fighter.stats.traits.has(Trait::no_nation) ||
        round != (kind == Attack::hand ? hand_bonus_round : missile_round))
        return false;
    return facts_of(house_of(*minion.nation)).ability ==
           (kind == Attack::hand ? Ability::hand_bonus : Ability::missile_bonus);
}

/// A2.
Blow strike(Fight& fight, const Fighter& attacker, const Fighter& victim, Attack kind) {
    const Traits traits = attacker.stats.traits;
    Blow blow{damage_this_round(fight, attacker, kind), attacker.id, kind, traits.has(Trait::ignores_armor),
              traits.has(Trait::magical)};
    blow.victims_traits = victim.stats.traits;
    send(fight.play, clause::attack_amount, Trigger::strikes, {.minion = attacker.id}, victim.id, &blow);
    fight.note_if(deals_no_damage(attacker, kind), clause::attack_no_damage);
    blow.amount = deals_no_damage(attacker, kind) ? 0 : std::max(blow.amount, 0);
    return blow;
}

/// A7 and A8.
void kill(Play& play, int attacker, int victim) {
    Event kills{Trigger::kills, frame_of(play, {.minion = attacker}), frame_of(play, {.minion = victim})};
    take_away(play, victim, Fate::killed, attacker);
    if (!is_alive(play, attacker)) return;

    play.note_if(is_alive(play, victim), clause::attack_kills_revived, place::all_groups);
    send(play, clause::attack_kills, kills);
    const auto found = find_minion(play.state, attacker);
    if (!found) return;
    Minion& killer = found.minion();
    play.note(clause::combat_qualifies, Place{"/players/*/groups/*/minions/#%/experience", {attacker}});
    if (!killer.card && killer.experience == Experience::none) killer.experience = Experience::qualified;
}

}  // namespace

int damage_this_round(const Fight& fight, const Fighter& fighter, Attack kind) {
    const int penalty = kind == Attack::missile && fight.round() == missile_round ? 1 : 0;
    const int bonus = has_nation_bonus(fighter, kind, fight.round()) ? 1 : 0;
    return bounded_sum(fighter.stats.damage_by(kind), bonus - penalty);
}

bool deals_no_damage(const Fighter& fighter, Attack kind) {
    return fighter.stats.traits.has(kind == Attack::hand ? Trait::no_hand_damage : Trait::no_missile_damage);
}

void attack(Fight& fight, Fighter& attacker, Fighter& victim, Attack kind) {
    Play& play = fight.play;
    const int misses = attacker.misses;
    if (!hits(fight, attacker, victim)) {
        const bool is_dodged = attacker.misses == 0;
        play.tell(is_dodged ? Told::dodged : Told::misses,
                  is_dodged ? clause::attack_dodges : clause::combat_levels, attacker.id, victim.id, kind,
                  misses);
        return;
    }
    play.tell(Told::hits, clause::combat_levels, attacker.id, victim.id, kind,
              damage_this_round(fight, attacker, kind), attacker.stats.damage_by(kind), misses);

    fight.note_if(has_nation_bonus(attacker, kind, fight.round()), clause::combat_nation_bonus);
    fight.note_if(damage_this_round(fight, attacker, kind) < 0 ||
                      (victim.armor > 0 && attacker.stats.damage_by(kind) > 0),
                  clause::combat_armor);
    // Until something has been set off, nobody can have been buried.
    const auto is_in_play = [&](const Fighter& one) {
        return !play.workings.is_stirred || is_alive(play, one.id);
    };
    const auto both_are_in_play = [&] { return is_in_play(attacker) && is_in_play(victim); };

    const Blow blow = strike(fight, attacker, victim, kind);
    if (!both_are_in_play()) return;
    // A3 to A5
    const Outcome outcome = take_damage(play, victim.id, blow, victim.armor);
    if (both_are_in_play())
        send(play, clause::attack_hits, Trigger::hits, {.minion = attacker.id}, victim.id);
    if (both_are_in_play() && outcome != Outcome::bounced)
        send(play, clause::attack_damages, Trigger::damages, {.minion = attacker.id}, victim.id);
    play.note_if(outcome == Outcome::bounced && is_heard(play, Trigger::damages), clause::attack_damages,
                 place::all_groups, place::graveyards, place::all_spells);
    // A6
    play.note_if(!is_in_play(victim), clause::attack_kills, place::all_groups);
    if (outcome == Outcome::killed && is_in_play(victim) &&
        find_minion(play.state, victim.id).minion().hp <= 0)
        kill(play, attacker.id, victim.id);
}

}  // namespace turnspec::sanctum
