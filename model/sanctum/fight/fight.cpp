// The course of a fight, from the smallest part to the whole: a hit, an attack, a minion's turn, a round.
#include "model/sanctum/fight/fight.hpp"

#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int last_round = 10;
constexpr int missile_round = 1;
constexpr int hand_bonus_round = 2;

bool hits(Fight& fight, Fighter& attacker, const Fighter& victim) {
    fight.note_if(attacker.minion.level < victim.minion.level, clause::combat_levels);
    const bool hit = attacker.minion.level + attacker.misses >= victim.minion.level;
    attacker.misses = hit ? 0 : attacker.misses + 1;
    return hit;
}

void deal_damage(Fight& fight, int damage, Fighter& victim) {
    const int soaked = std::min(victim.armor, damage);
    fight.note_if(soaked > 0, clause::combat_armor);
    victim.armor -= soaked;
    victim.minion.hp = std::max(victim.minion.hp - (damage - soaked), 0);
}

void qualify(Fight& fight, Minion& killer) {
    fight.play.note(clause::combat_qualifies,
                    Place{"/players/*/groups/*/minions/#%/experience", {killer.id}});
    if (!killer.card && killer.experience == Experience::none) killer.experience = Experience::qualified;
}

/// Whether a spell on this minion counts in the stats of others.
bool lends_stats(const Play& play, const Minion& minion) {
    const auto covers_others = [](const Effect& effect) {
        return effect.when == Trigger::while_ && effect.scope != Scope::host;
    };
    return std::ranges::any_of(all<Owner>, [&](Owner owner) {
        return std::ranges::any_of(play.state.side(owner).spells, [&](const Spell& spell) {
            return spell.on.minion == minion.id &&
                   std::ranges::any_of(play.cards[spell.card].effects, covers_others);
        });
    });
}

/// The dead keep their slots until the fight is over, but take no more part in it.
void fall(Fight& fight, Fighter& victim, Band& band) {
    band.living.erase(std::ranges::find(band.living, &victim));
    fight.fallen.push_back(victim.minion.id);
    fight.note_if(fight.play.journal.on() && lends_stats(fight.play, victim.minion),
                  clause::combat_fight_stats);
}

void attack(Fight& fight, Fighter& attacker, Band& enemies) {
    Fighter& victim = *attacker.victim;
    --attacker.attacks_left;
    if (!hits(fight, attacker, victim)) return;

    fight.note_if(victim.stats.traits.has_any({Trait::hand_immune, Trait::missile_immune}),
                  clause::combat_immunity);
    if (victim.is_immune_to(attacker)) return;

    deal_damage(fight, attacker.damage, victim);
    if (victim.lives()) return;
    qualify(fight, attacker.minion);
    fall(fight, victim, enemies);
}

void take_turn(Fight& fight, Fighter& fighter, const Band& comrades, Band& enemies) {
    if (!fighter.has_living_victim()) {
        fighter.victim = fighter.is_shooter() ? wise_choice(fight, fighter, comrades, enemies)
                                              : retaliation(fight, fighter, enemies);
        if (fighter.victim == nullptr) return;
    }
    attack(fight, fighter, enemies);
    while (fighter.attacks_left > 0 && fight.both_stand()) {
        fight.note_if(true, clause::combat_extra_attacks);
        fighter.victim = at_random(fight, enemies.living);
        attack(fight, fighter, enemies);
    }
}

void take_turns(Fight& fight, Band& band, Band& enemies) {
    for (Fighter* fighter : band.living) {
        const bool attacks = fight.round == missile_round ? fighter->is_shooter() : fighter->is_armed();
        fight.note_if(fight.round == missile_round && attacks, clause::combat_missile_round);
        if (attacks && fight.both_stand()) take_turn(fight, *fighter, band, enemies);
    }
}

int damage_this_round(const Fight& fight, const Fighter& fighter) {
    const int penalty = fight.round == missile_round ? 1 : 0;
    const int bonus_round = fighter.is_shooter() ? missile_round : hand_bonus_round;
    const int bonus = fighter.has_bonus && fight.round == bonus_round ? 1 : 0;
    fight.note_if(bonus > 0, clause::combat_nation_bonus);
    fight.note_if(fighter.stats.damage < penalty, clause::combat_armor);
    return std::clamp(fighter.stats.damage - penalty + bonus, 0, bound);
}

void restore(const Fight& fight, Band& band) {
    for (Fighter* fighter : band.living) {
        fighter->armor = fighter->stats.armor;
        fighter->attacks_left = fighter->stats.attacks;
        fighter->damage = damage_this_round(fight, *fighter);
        if (fighter->is_shooter()) fighter->victim = nullptr;
    }
}

/// All that the rest of a fight depends on, beyond the state.
std::uint64_t memory_of(const Fight& fight) {
    Digest memory;
    memory.add(fight.round);
    for (const Band* band : {&fight.first, &fight.second}) {
        for (const Fighter* fighter : band->living) {
            memory.add(fighter->has_living_victim() ? fighter->victim->minion.id : -1);
            memory.add(std::min(fighter->misses, max_level));
        }
    }
    return memory.value();
}

void play_round(Fight& fight, int stage) {
    fight.note_if(fight.round == 1, clause::combat_rounds);
    restore(fight, fight.first);
    restore(fight, fight.second);
    if (fight.play.draws != nullptr) fight.play.draws->checkpoint(stage, memory_of(fight));

    if (fight.round != missile_round) choose_victims(fight);
    take_turns(fight, fight.first, fight.second);
    take_turns(fight, fight.second, fight.first);
}

bool has_nation_bonus(const Minion& minion, const Stats& stats) {
    const Ability bonus = stats.attack == Attack::hand ? Ability::hand_bonus : Ability::missile_bonus;
    return stats.attacks > 0 && minion.nation && facts_of(house_of(*minion.nation)).ability == bonus;
}

void read_stats(Fight& fight, Band& band) {
    const GroupStats stats = stats_of(fight.play.state, fight.play.cards, band.group);
    for (int slot = 0; slot < count(stats); ++slot) {
        Minion& minion = band.group.minions[slot];
        band.fighters.push_back({minion, stats[slot], has_nation_bonus(minion, stats[slot])});
        band.living.push_back(&band.fighters.back());
        fight.note_if(stats[slot].enchanted, clause::effect_while);
        fight.note_if(stats[slot].at_bound || stats[slot].damage == bound, clause::state_bound);
    }
}

void add_foes(Play& play, Group& group, const Group& enemies) {
    play.note(clause::combat_fight_foes, place::group(group.id, "foes"));
    for (const Minion& enemy : enemies.minions)
        group.foes.add(enemy.nation ? house_of(*enemy.nation) : play.cards[*enemy.card].house);
}

}  // namespace

void fight(Play& play, Group& first, Group& second, int stage) {
    Fight fight{play, {first}, {second}};
    read_stats(fight, fight.first);
    read_stats(fight, fight.second);
    add_foes(play, first, second);
    add_foes(play, second, first);

    for (; fight.round <= last_round && fight.both_stand(); ++fight.round) play_round(fight, stage);

    // Who strikes first matters once somebody dies or something is drawn.
    fight.note_if(!fight.fallen.empty() || first.minions.size() + second.minions.size() > 2,
                  clause::combat_precedence);
    for (const int minion : fight.fallen) take_away(play, minion, Fate::dies);
}

}  // namespace turnspec::sanctum
