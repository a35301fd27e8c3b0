// The Damage Pipeline (spec/sanctum/rules/c-damage.md).
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

bool is_immune(const View& view, Found<const Group> victim, const Blow& blow) {
    if (!blow.attack) return false;
    Journal unread;  // the fight has noted what covers it
    const Traits traits =
        view.workings.is_stirred ? stats_of(view.noting_in(unread), victim).traits : blow.victims_traits;
    view.note_if(traits.has_any({Trait::hand_immune, Trait::missile_immune}), clause::combat_immunity,
                 place::all_groups, place::graveyards, place::rng);
    return !blow.is_magical &&
           traits.has(blow.attack == Attack::hand ? Trait::hand_immune : Trait::missile_immune);
}

}  // namespace

Outcome take_damage(Play& play, int victim, Blow blow, int& armor) {
    auto found = find_minion(play.state, victim);
    const Place group = place::group(found.group->id);
    /// Whether the victim is still in play after the event.
    const auto outlasts = [&](SanctumClause clause, Trigger trigger) {
        if (send(play, clause, trigger, {.minion = victim}, blow.attacker, &blow).sources == 0) return true;
        play.note_if(!blow.attacker, clause::damage_by_effect, place::all_groups, place::graveyards);
        found = find_minion(play.state, victim);
        return static_cast<bool>(found);
    };

    // D1
    play.tell(Told::blow, clause::damage_by_effect, victim, blow.amount, blow.attack.has_value());
    if (!outlasts(clause::damage_before_armor, Trigger::before_armor)) return Outcome::killed;
    if (is_immune(play, found.read_only(), blow)) {
        play.tell(Told::immune, clause::combat_immunity, victim);
        blow.amount = 0;
    }
    if (blow.attacker && !outlasts(clause::damage_before_armor, Trigger::is_hit)) return Outcome::killed;

    // D2
    const bool skips_armor = blow.ignores_armor || blow.is_magical;
    play.note_if(skips_armor && blow.attack, clause::damage_kinds, place::all_groups, place::graveyards,
                 place::rng);
    play.note_if(blow.attack && blow.amount <= armor &&
                     (is_heard(play, Trigger::damages) || is_heard(play, Trigger::after_armor)),
                 clause::damage_bounces, place::all_groups, place::graveyards, place::all_spells);
    if (skips_armor) play.tell(Told::pierces, clause::damage_kinds, victim, armor);
    if (!skips_armor) {
        const int soaked = std::min(armor, blow.amount);
        play.note_if(soaked > 0, clause::combat_armor, group, place::graveyards, place::rng);
        armor -= soaked;
        blow.amount -= soaked;
        play.tell(Told::soaked, clause::combat_armor, victim, soaked, armor, blow.amount);
        if (blow.amount == 0) return Outcome::bounced;
    }

    // D3
    play.note_if(blow.amount > found.minion().hp && is_heard(play, Trigger::after_armor),
                 clause::damage_after_armor_cut, place::all_groups, place::graveyards);
    blow.amount = std::min(blow.amount, found.minion().hp);
    blow.is_cancelled = false;
    const bool is_in_play = outlasts(clause::damage_after_armor, Trigger::after_armor);
    if (blow.is_cancelled) play.tell(Told::cancelled, clause::damage_after_armor, victim);
    if (blow.is_cancelled) return Outcome::bounced;
    if (!is_in_play) return Outcome::killed;

    // D4
    play.tell(Told::wounded, clause::damage_after_armor, victim, blow.amount);
    int& hp = found.minion().hp;
    hp = std::max(hp - blow.amount, 0);
    return hp > 0 ? Outcome::damaged : Outcome::killed;
}

void damage_by_effect(Play& play, int victim, int amount) {
    if (!is_alive(play, victim)) return;
    int no_armor = 0;
    if (take_damage(play, victim, {.amount = amount, .is_magical = true}, no_armor) == Outcome::killed)
        take_away(play, victim, Fate::dies);
}

}  // namespace turnspec::sanctum
