// What a minion's stats come to (spec/sanctum/pieces.md).
#include <cstdlib>

#include "model/sanctum/effects/standing.hpp"

namespace turnspec::sanctum {
namespace {

Ability ability_of(Nation nation) { return facts_of(house_of(nation)).ability; }

int printed_hp(Nation nation) { return ability_of(nation) == Ability::nine_hit_points ? 9 : 7; }

Traits walks_of(Ability ability) {
    switch (ability) {
        case Ability::mountainwalk: return {Trait::mountainwalk};
        case Ability::waterwalk: return {Trait::waterwalk};
        case Ability::nine_hit_points:
        case Ability::hand_bonus:
        case Ability::missile_bonus: break;
    }
    return {};
}

Stats plain_recruit_stats(Class kind, Nation nation) {
    Stats stats;
    stats.max_hp = printed_hp(nation);
    stats.damage = 2;
    stats.fair_level = 1;
    switch (kind) {
        case Class::swordsman:
            stats.armor = 1;
            stats.attack = Attack::hand;
            break;
        case Class::archer:
        case Class::monster: stats.attack = Attack::missile; break;
    }
    return stats;
}

Stats printed_stats(const Cards& cards, const Minion& minion) {
    if (!minion.card) return plain_recruit_stats(minion.class_, minion.nation.value());
    const Creature& creature = cards[*minion.card].creature;
    Stats stats{creature.hp,      creature.damage, creature.armor, creature.level,
                creature.attacks, creature.attack, creature.traits};
    if (minion.class_ != creature.class_) {  // sa.form.reclass-creature
        const bool is_swordsman = minion.class_ == Class::swordsman;
        stats.attack = is_swordsman ? Attack::hand : Attack::missile;
        stats.armor = bounded_sum(stats.armor, is_swordsman ? 1 : -1);
    }
    return stats;
}

void modify(Stats& stats, const Modifiers& change, int times) {
    const auto add = [&](int& stat, int amount) {
        stat = bounded_sum(stat, bounded_product(amount, times));
        stats.at_bound = stats.at_bound || std::abs(stat) == bound;
    };
    const bool by_hand = stats.attack == Attack::hand;
    add(stats.max_hp, change.max_hp);
    add(stats.max_hp, change.hp);
    add(stats.damage, by_hand ? change.hand : change.missile);
    add(stats.armor, change.armor);
    add(stats.fair_level, change.level);
    add(stats.attacks, change.attacks);
    stats.other_damage =
        bounded_sum(stats.other_damage, bounded_product(by_hand ? change.missile : change.hand, times));
}

void finish(Stats& stats, const Minion& minion) {
    const int earned = !minion.card && minion.experience == Experience::awarded ? 1 : 0;
    if (minion.nation && !stats.traits.has(Trait::no_nation))
        stats.traits.add(walks_of(ability_of(*minion.nation)));
    stats.attacks = stats.traits.has(Trait::no_attack) ? 0 : std::clamp(stats.attacks, 0, max_attacks);
    stats.armor = stats.traits.has(Trait::no_armor) ? 0 : std::max(stats.armor, 0);
    stats.fair_level =
        stats.traits.has(Trait::no_level) ? 0 : std::clamp(stats.fair_level + earned, 0, max_level);
}

/// A short way to no: the effect keeps to its host's group, which is another.
bool is_elsewhere(const Source& source, const Effect& effect, const Group& group) {
    if (effect.of != Anchor::host || is_wide(effect.scope)) return false;
    if (source.host.square) return source.host.square != group.square;
    if (effect.scope == Scope::here) return false;
    return !is_in(group, source.host);
}

/// Edition 1 has no aura on levels and hit points, none on an area, and none that is an ability.
bool is_later_aura(const Source& source, const Effect& effect) {
    if (source.host.minion && effect.scope == Scope::host) return false;
    return source.is_creature || effect.moves_stored_values() ||
           (is_wide(effect.scope) && effect.scope != Scope::board);
}

void add_covers(const View& view, const Source& source, const Effect& effect, Found<const Group> found,
                Scratch<Cover>& covers) {
    Firing firing = begin_firing(view, source);
    const Selection selection(view, firing, effect);
    for (found.slot = 0; found.slot < count(found.group->minions); ++found.slot) {
        if (!selection.covers(found)) continue;
        view.journal.note_card(source.card);
        note_words(view, effect, place::group(found.group->id));
        view.note_if(is_later_aura(source, effect), clause::stats_aura, place::group(found.group->id));
        if (!all_hold(view, firing, effect.given)) return;
        firing.each = found.minion().id;
        covers.push_back({found.minion().id, source.spell ? *source.spell : source.host.minion.value(),
                          &effect, multiplier(view, firing, effect)});
        firing.each.reset();
    }
}

}  // namespace

Scratch<Cover> covers_of(const View& view, const Group& group) {
    Scratch<Cover> covers;
    if (!repertoire(view).standing.has_any({Op::modify, Op::grant})) return covers;
    const View standing = view.standing();
    const Found<const Group> found{find_group(view.state, group.id).owner, &group};
    for_each_source(view, all<Owner>, [&](const Source& source) {
        for (const Effect& effect : effects_of(view.cards, source)) {
            const bool is_on_stats =
                effect.when == Trigger::while_ && (effect.op == Op::modify || effect.op == Op::grant);
            if (is_on_stats && !is_elsewhere(source, effect, group))
                add_covers(standing, source, effect, found, covers);
        }
    });
    return covers;
}

GroupStats stats_of(const View& view, const Group& group) {
    return stats_of(view, group, covers_of(view, group));
}

GroupStats stats_of(const View& view, const Group& group, const Scratch<Cover>& covers) {
    GroupStats stats;
    for (const Minion& minion : group.minions) {
        Stats& own = stats.emplace_back(printed_stats(view.cards, minion));
        if (!minion.boosts.empty()) modify(own, minion.boosts, 1);
        own.traits.add(minion.granted);
        view.note_if(minion.card && minion.class_ != view.cards[*minion.card].creature.class_,
                     clause::form_reclass_creature, place::all_groups);
        view.note_if(own.traits.has(Trait::no_nation), clause::form_no_nation, place::all_groups);
    }
    for (const Cover& cover : covers) {
        Stats& own = stats[slot_of(group, cover.minion)];
        modify(own, cover.effect->stats, cover.per);
        own.traits.add(cover.effect->traits);
        own.enchanted = true;
    }
    for (int slot = 0; slot < count(stats); ++slot) finish(stats[slot], group.minions[slot]);
    return stats;
}

GroupStats stats_of(const State& state, const Cards& cards, const Group& group) {
    Journal unread;
    const Workings none;
    return stats_of(View(state, cards, unread, none), group);
}

bool has_trait(const View& view, const Group& group, Trait trait) {
    Journal unread;  // most of what covers the group has no say in this
    const GroupStats stats = stats_of(view.noting_in(unread), group);
    const bool found = std::ranges::any_of(stats, [&](const Stats& own) { return own.traits.has(trait); });
    if (found && view.journal.on()) std::ignore = stats_of(view, group);
    return found;
}

Minion new_recruit(int id, Class kind, Nation nation) {
    return {.id = id, .class_ = kind, .nation = nation, .hp = printed_hp(nation)};
}

Minion new_creature(int id, const Cards& cards, CardId card) {
    const Creature& printed = cards[card].creature;
    return {id, card, printed.class_, printed.nation, printed.hp, printed.level};
}

}  // namespace turnspec::sanctum
