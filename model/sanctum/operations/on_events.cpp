// The operations on the event that is being answered. A card has each only under the triggers that it is for.
#include "model/sanctum/operations/operation.hpp"

namespace turnspec::sanctum::op {
namespace {

/// The blow, unless it is magical and on its way through the victim's defences.
Blow* changeable_blow(Operation& it) {
    const Event& event = *it.firing.event;
    if (event.trigger == Trigger::strikes || !event.blow->is_magical) return event.blow;
    it.play.note(clause::damage_kinds, place::all_groups, place::graveyards);
    return nullptr;
}

void call_off(Blow& blow) {
    blow.amount = 0;
    blow.is_cancelled = true;
}

std::optional<int> subject_of(const Operation& it) {
    return it.firing.event->subject.value_or(Frame{}).minion;
}

}  // namespace

void adjust(Operation& it) {
    it.select_nothing();
    Blow* blow = changeable_blow(it);
    if (blow == nullptr) return;
    blow->amount = bounded_sum(blow->amount, it.amount());
    if (it.firing.event->trigger == Trigger::strikes) {
        blow->ignores_armor = blow->ignores_armor || it.effect.traits.has(Trait::ignores_armor);
        blow->is_magical = blow->is_magical || it.effect.traits.has(Trait::magical);
    } else {
        blow->amount = std::max(blow->amount, 0);
    }
    ++it.acted.count;
}

void cancel(Operation& it) {
    if (it.firing.event->trigger == Trigger::novice) {
        it.firing.event->is_cancelled = true;
        ++it.acted.count;
    } else if (it.firing.event->trigger == Trigger::casting) {
        const bool is_late = std::exchange(it.firing.event->is_cancelled, true);
        it.play.note_if(is_late, clause::cast_casting_once, place::everything);
        if (!is_late) ++it.acted.count;
    } else if (Blow* blow = changeable_blow(it)) {
        call_off(*blow);
        ++it.acted.count;
    }
}

void redirect(Operation& it) {
    const Scratch<int> minions = it.minions();
    it.play.note(clause::damage_redirect, place::all_groups, place::graveyards);
    Blow* blow = changeable_blow(it);
    if (blow == nullptr || minions.empty()) return;
    const int amount = blow->amount;
    call_off(*blow);
    it.acted.add(minions.front());
    damage_by_effect(it.play, minions.front(), amount);
}

void revive(Operation& it) {
    const auto subject = subject_of(it);
    if (subject && sanctum::revive(it.play, *subject)) it.acted.add(*subject);
}

void aim(Operation& it) {
    const std::optional<FightFacts>& fight = it.play.workings.fight;
    const Frame attacker = it.firing.event->subject.value_or(Frame{});
    const bool takes_all = it.firing.event->trigger == Trigger::attacks;
    const auto subject = find_host(it.play.state, {.minion = attacker.minion});
    const bool has_left = !takes_all && (!subject || subject.group->id != attacker.group);
    for (const int minion : it.minions()) {
        const int group = find_minion(it.play.state, minion).group->id;
        if (has_left || !fight || !fight->side_of(group) ||
            (takes_all ? minion == attacker.minion : group == attacker.group))
            continue;
        if (takes_all || it.acted.count == 0) it.acted.add(minion);
    }
    if (it.acted.count > 0) it.firing.event->victims.assign(it.acted.minions.begin(), it.acted.minions.end());
}

void end_fight(Operation& it) {
    std::optional<FightFacts>& fight = it.play.workings.fight;
    if (!fight) return;
    fight->is_ended = true;
    it.play.note(clause::combat_withdraw, place::all_groups, place::graveyards, place::rng);
    ++it.acted.count;
}

}  // namespace turnspec::sanctum::op
