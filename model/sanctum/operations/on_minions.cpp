// The operations on minions.
#include "model/sanctum/operations/operation.hpp"

namespace turnspec::sanctum::op {
namespace {

Place group_of(Found<Group> found) { return place::group(found.group->id); }

int amount_for(const Operation& it, Found<Group> found) {
    const int amount = std::max(it.amount(), 0);
    it.play.note_if(amount == bound, clause::state_bound, group_of(found));
    return amount;
}

void boost(Play& play, Found<Group> found, const Modifiers& change, int times) {
    StatsBefore stats(play, {found.minion().id});
    Modifiers& boosts = found.minion().boosts;
    for_each_field<Modifiers>([&](std::string_view, auto stat) {
        boosts.*stat = bounded_sum(boosts.*stat, bounded_product(change.*stat, times));
    });
    stats.follow(change.changes_hit_points() ? std::optional(bounded_product(change.hp, times))
                                             : std::nullopt);
}

void set_hit_points(Play& play, Found<Group> found, int hp) {
    found.minion().hp = hp;
    if (hp == 0) take_away(play, found.minion().id, Fate::dies);
}

int nations_hit_points(Nation nation) { return new_recruit(0, Class::swordsman, nation).hp; }

}  // namespace

void damage(Operation& it) {
    it.on_each_minion([&](Found<Group> found) {
        it.play.note(clause::effect_damage, group_of(found));
        damage_by_effect(it.play, found.minion().id, amount_for(it, found));
    });
}

void heal(Operation& it) {
    it.on_each_minion([&](Found<Group> found) {
        it.play.note(clause::effect_heal, group_of(found));
        const int amount = it.effect.amount ? amount_for(it, found) : bound;
        const int maximum = stats_of(it.play, found).max_hp;
        int& hp = found.minion().hp;
        it.play.note_if(hp > maximum, clause::effect_heal_above_maximum, group_of(found));
        if (hp < maximum) hp = std::min(maximum, hp + amount);
    });
}

void destroy(Operation& it) {
    const bool kills = it.effect.how == Fate::killed;
    it.on_each_minion([&](Found<Group> found) {
        it.play.note(clause::effect_destroy, group_of(found), place::graveyards);
        it.play.note_if(kills, clause::death_dies_blame, place::all_groups, place::all_spells,
                        place::graveyards);
        take_away(it.play, found.minion().id, it.effect.how, kills ? it.firing.host.minion : std::nullopt);
    });
}

void modify(Operation& it) {
    it.on_each_minion([&](Found<Group> found) {
        it.play.note(clause::effect_modify, group_of(found));
        boost(it.play, found, it.effect.stats, it.times());
    });
}

void set(Operation& it) {
    it.on_each_minion([&](Found<Group> found) {
        it.play.note(clause::op_set, group_of(found), place::graveyards);
        const int value = amount_for(it, found);
        const Stats now = stats_of(it.play, found);
        const Stat stat = it.effect.stat;
        if (stat == Stat::hp) set_hit_points(it.play, found, std::max(std::min(value, now.max_hp), 0));
        if (stat == Stat::max_hp) boost(it.play, found, {.max_hp = bounded_sum(value, -now.max_hp)}, 1);
        if (stat == Stat::armor) boost(it.play, found, {.armor = value - now.armor}, 1);
        if (stat == Stat::level) boost(it.play, found, {.level = value - now.fair_level}, 1);
        if (stat == Stat::attacks) boost(it.play, found, {.attacks = value - now.attacks}, 1);
        if (stat == Stat::hand)
            boost(it.play, found, {.hand = bounded_sum(value, -now.damage_by(Attack::hand))}, 1);
        if (stat == Stat::missile)
            boost(it.play, found, {.missile = bounded_sum(value, -now.damage_by(Attack::missile))}, 1);
        it.play.note_if(EnumSet{Stat::attacks, Stat::hand, Stat::missile}.has(stat), clause::form_adopt,
                        place::all_groups);
    });
}

void grant(Operation& it) {
    it.on_each_minion([&](Found<Group> found) {
        it.play.note(clause::effect_grant, group_of(found));
        found.minion().granted.add(it.effect.traits);
    });
}

void become(Operation& it) {
    it.on_each_minion([&](Found<Group> found) {
        it.play.note(clause::op_become, group_of(found), place::rng);
        Minion& minion = found.minion();
        if (!minion.nation) return;
        const Nation nation = drawn_from(it.play, it.effect.nations);
        StatsBefore stats(it.play, {minion.id});
        // A creature's printed hit points hold its first nation's bonus.
        const int change = nations_hit_points(nation) - nations_hit_points(*minion.nation);
        if (minion.card) minion.boosts.max_hp = bounded_sum(minion.boosts.max_hp, change);
        minion.nation = nation;
        stats.follow(0);
    });
}

void select(Operation& it) {
    for (const int id : it.minions(Selection::Doom::counts)) it.acted.add(id);
}

}  // namespace turnspec::sanctum::op
