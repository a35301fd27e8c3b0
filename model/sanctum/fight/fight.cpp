// The course of a fight, from the smaller parts to the whole: a minion's turn, a round, and C1 to C3.
#include "model/sanctum/fight/fight.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int last_round = 10;

/// The minion, if it can still attack.
Fighter* ready(Fight& fight, Band& band, int minion) {
    Fighter* fighter = band.find(minion);
    return fighter != nullptr && fighter->attacks_left() > 0 && fight.both_stand() ? fighter : nullptr;
}

/// sa.attack.victims
Victims victims_of_next_attack(Fight& fight, int minion, int own_victim) {
    if (!is_heard(fight.play, Trigger::attacks)) return {own_victim};
    Event event{Trigger::attacks, frame_of(fight.play, {.minion = minion}),
                frame_of(fight.play, {.minion = own_victim})};
    send(fight.play, clause::attack_victims, event);
    fight.look();
    return event.victims.empty() ? Victims{own_victim} : event.victims;
}

void spend_attack(Fight& fight, Band& band, int minion, int own_victim) {
    const Victims victims = victims_of_next_attack(fight, minion, own_victim);
    Fighter* attacker = ready(fight, band, minion);
    if (attacker == nullptr) return;
    const Attack kind = attacker->next_attack();
    --(kind == Attack::missile ? attacker->missiles_left : attacker->blows_left);
    for (const int id : victims) {
        attacker = band.find(minion);
        Fighter* victim = fight.find(id);
        if (attacker != nullptr && victim != nullptr) attack(fight, *attacker, *victim, kind);
        fight.look();
    }
}

void take_turn(Fight& fight, Band& band, int minion) {
    if (ready(fight, band, minion) == nullptr) return;
    fight.note_if(fight.round() == missile_round, clause::combat_missile_round);
    obey_compulsion(fight, band, minion);
    Fighter* fighter = ready(fight, band, minion);
    if (fighter == nullptr) return;
    if (is_idle(fight, band, *fighter)) {
        fight.note_if(fighter->is_basher && fight.round() == missile_round, clause::combat_first_round_wise);
        const bool is_wise = fighter->is_shooter || fight.round() == missile_round;
        fighter->victim = is_wise ? wise_choice(fight, band, *fighter) : retaliation(fight, band, *fighter);
        if (!fighter->victim) {
            fight.play.tell(Told::no_victim, clause::combat_retaliate, minion);
            return;
        }
    }
    for (;;) {
        spend_attack(fight, band, minion, fighter->victim.value());
        fighter = ready(fight, band, minion);
        if (fighter == nullptr) return;
        fight.note_if(true, clause::combat_extra_attacks);
        fighter->victim = at_random(fight, fight.opposing(band).all())->id;
        fight.play.tell(Told::chooses, clause::combat_extra_attacks, minion, *fighter->victim,
                        Ground::chance);
    }
}

void note_changed_stats(const Fight& fight, const Fighter& fighter) {
    const std::optional<CardId> card = fighter.minion->card;
    const int printed = card ? fight.play.cards[*card].creature.attacks : 1;
    const Traits traits = fighter.stats.traits;
    fight.note_if(fighter.stats.attacks != printed && !traits.has(Trait::no_attack), clause::stats_attacks);
    fight.note_if(traits.has_any({Trait::no_attack, Trait::no_armor}), clause::stats_none);
}

void fill(const Fight& fight, Band& band) {
    for (Fighter& fighter : band.fighters) {
        const Stats& stats = fighter.stats;
        const int blows = stats.attacks_by(Attack::hand);
        const bool is_early = stats.traits.has(Trait::first_round);
        fighter.armor = stats.armor;
        fighter.has_dodged = false;
        fighter.missiles_left = stats.attacks_by(Attack::missile);
        fighter.blows_left = fight.round() != missile_round || is_early ? blows : 0;
        fighter.is_shooter = fighter.missiles_left > 0;
        fighter.is_basher = !fighter.is_shooter && blows > 0;
        if (fight.play.journal.on()) note_changed_stats(fight, fighter);
        fight.note_if(is_early && blows > 0, clause::combat_first_round);
        fight.note_if(fighter.is_shooter && blows > 0, clause::combat_both_attacks);
        fight.note_if(fighter.is_shooter && blows > 0, clause::combat_both_attacks_order);
    }
}

/// Sends an event for both sides, even one that is gone (sa.combat.end-always).
void send_to_both(Fight& fight, SanctumClause clause, Trigger trigger) {
    Play& play = fight.play;
    for (const Band* band : {&fight.first, &fight.second}) {
        if (!is_heard(play, trigger)) return;
        const bool stands = static_cast<bool>(find_group(play.state, band->group));
        Event event{trigger, stands ? frame_of(play, {.group = band->group})
                                    : Frame{.group = band->group, .here = band->square}};
        const bool is_answered = send(play, clause, event).sources > 0;
        play.note_if(is_answered, clause::combat_precedence, place::everything);
        play.note_if(is_answered && (!stands || fight.facts.is_ended), clause::combat_end_always,
                     place::everything);
    }
    fight.look();
}

bool are_opposed(const Fight& fight) {
    const Band& first = fight.first;
    const Band& second = fight.second;
    if (!fight.both_stand()) return false;
    const bool are_apart = !first.square.direction_to(second.square);
    fight.note_if(are_apart, clause::combat_moved_away);
    return !are_apart && (hostile(first.owner, second.owner) || first.is_feral || second.is_feral);
}
bool goes_on(const Fight& fight) { return are_opposed(fight) && !fight.facts.is_ended; }

/// All that the rest of a fight depends on, beyond the state.
std::uint64_t memory_of(Fight& fight) {
    Digest memory;
    memory.add(std::array{fight.round(), fight.facts.fallen[0], fight.facts.fallen[1],
                          fight.facts.is_ended ? 1 : 0});
    for (Band* band : {&fight.first, &fight.second}) {
        for (const Fighter& fighter : band->fighters) {
            const bool keeps_victim =
                !fighter.is_shooter && fight.opposing(*band).find(fighter.victim) != nullptr;
            memory.add(keeps_victim ? fighter.victim : std::nullopt);
            memory.add(std::min(fighter.misses, max_level));
        }
    }
    return memory.value();
}

/// Whether the round was fought.
bool play_round(Fight& fight, int stage) {
    ++fight.facts.round;
    fight.play.tell(Told::round, clause::combat_rounds, fight.round());
    fight.note_if(fight.round() == 1, clause::combat_rounds);
    if (repertoire(fight.play).has_conditions) fight.read_bands();
    fill(fight, fight.first);
    fill(fight, fight.second);
    if (fight.play.draws != nullptr) fight.play.draws->checkpoint(stage, memory_of(fight));
    send_to_both(fight, clause::combat_round_start, Trigger::round_start);
    if (!goes_on(fight)) return false;

    for (Band* band : {&fight.first, &fight.second}) {
        for (Fighter& fighter : band->fighters) {
            if (fighter.is_shooter) fighter.victim.reset();
        }
    }
    if (fight.round() != missile_round) choose_victims(fight);
    for (Band* band : {&fight.first, &fight.second}) {
        for (const int minion : band->ids()) take_turn(fight, *band, minion);
    }
    return true;
}

void add_foes(Play& play, int group, int enemies) {
    play.note(clause::combat_fight_foes, place::group(group, "foes"));
    for (const Minion& enemy : find_group(play.state, enemies).group->minions)
        find_group(play.state, group).group->foes.add(house_of(play.cards, enemy));
}

}  // namespace

void fight(Play& play, Meeting meeting, int stage) {
    play.journal.tell(
        {name_of(Told::fight), as_clause(clause::combat_fight), {meeting.first, meeting.second}});
    add_foes(play, meeting.first, meeting.second);
    add_foes(play, meeting.second, meeting.first);
    Fight fight{play,
                play.workings.fight.emplace(FightFacts{{meeting.first, meeting.second}}),
                {meeting.first, {}},
                {meeting.second, {}}};
    play.workings.is_stirred = true;
    fight.look();
    const std::size_t fighters = fight.first.fighters.size() + fight.second.fighters.size();

    send_to_both(fight, clause::combat_start, Trigger::fight_start);
    bool is_on = goes_on(fight);
    while (is_on && fight.round() < last_round) is_on = play_round(fight, stage) && are_opposed(fight);
    play.tell(Told::fight_over, fight.facts.is_ended ? clause::combat_withdraw : clause::combat_rounds,
              fight.round());
    send_to_both(fight, clause::combat_end, Trigger::fight_end);
    send_to_both(fight, clause::combat_end, Trigger::after_fight);

    // Who strikes first matters once somebody dies or something is drawn.
    fight.note_if(fight.facts.fallen[0] + fight.facts.fallen[1] > 0 || fighters > 2,
                  clause::combat_precedence);
    play.workings.fight.reset();
}

}  // namespace turnspec::sanctum
