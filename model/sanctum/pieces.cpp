// Making pieces, and working out what they come to.
#include <cstdlib>

#include "model/sanctum/effects/effects.hpp"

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
        case Ability::missile_bonus: return {};
    }
    no_such_case();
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
    Stats stats;
    if (minion.card) {
        const Creature& creature = cards[*minion.card].creature;
        stats = {creature.hp,      creature.damage, creature.armor, creature.level,
                 creature.attacks, creature.attack, creature.traits};
    } else {
        stats = plain_recruit_stats(minion.class_, minion.nation.value_or(Nation::djinn));
    }
    if (minion.nation) stats.traits.add(walks_of(ability_of(*minion.nation)));
    return stats;
}

void modify(Stats& stats, const Modifiers& change) {
    const auto add = [&](int& stat, int amount) {
        stat = bounded_sum(stat, amount);
        stats.at_bound = stats.at_bound || std::abs(stat) == bound;
    };
    add(stats.max_hp, change.max_hp);
    add(stats.max_hp, change.hp);
    switch (stats.attack) {
        case Attack::hand: add(stats.damage, change.hand); break;
        case Attack::missile: add(stats.damage, change.missile); break;
    }
    add(stats.armor, change.armor);
    add(stats.fair_level, change.level);
}

/// Whether the scope of a `while` effect takes in at least part of a group.
bool reaches(const State& state, const Host& host, Scope scope, const Group& group) {
    switch (scope) {
        case Scope::board: return true;
        case Scope::here: return square_of(state, host) == group.square;
        case Scope::host:
        case Scope::group:
            if (host.square) return host.square == group.square;
            return host.minion ? slot_of(group, *host.minion) >= 0 : host.group == group.id;
        case Scope::adjacent:
        case Scope::block:
        case Scope::caster:
        case Scope::owner:
        case Scope::occupant: return false;  // no `while` effect has these
    }
    no_such_case();
}

void add_while_effect(const Effect& effect, const Host& host, const Group& group, GroupStats& stats) {
    const bool one_minion = host.minion && effect.scope == Scope::host;
    for (int slot = 0; slot < count(group.minions); ++slot) {
        const Minion& minion = group.minions[slot];
        if ((one_minion && host.minion != minion.id) || !is_of_kind(minion, effect.only)) continue;
        modify(stats[slot], effect.stats);
        stats[slot].traits.add(effect.traits);
        stats[slot].enchanted = true;
    }
}

bool id_in_use(const State& state, int id) {
    return find_group(state, id) || find_minion(state, id) ||
           std::ranges::any_of(all<Owner>, [&](Owner owner) {
               return find_by(state.side(owner).spells, id, &Spell::id) != nullptr;
           });
}

}  // namespace

std::optional<Square> square_of(const State& state, const Host& host) {
    const auto found = find_host(state, host);
    return found ? found.group->square : host.square;
}

bool is_entrance(const State& state, Square square) {
    return state.sanctum_of(Owner::red).square.direction_to(square) ||
           state.sanctum_of(Owner::blue).square.direction_to(square);
}

GroupStats stats_of(const State& state, const Cards& cards, const Group& group) {
    GroupStats stats;
    for (const Minion& minion : group.minions) {
        Stats& own = stats.emplace_back(printed_stats(cards, minion));
        if (!minion.boosts.empty()) modify(own, minion.boosts);
        own.traits.add(minion.granted);
    }
    for (const Owner owner : all<Owner>) {
        for (const Spell& spell : state.side(owner).spells) {
            for (const Effect& effect : cards[spell.card].effects) {
                if (effect.when == Trigger::while_ && reaches(state, spell.on, effect.scope, group)) {
                    add_while_effect(effect, spell.on, group, stats);
                }
            }
        }
    }
    for (int slot = 0; slot < count(stats); ++slot) {
        const Minion& minion = group.minions[slot];
        const int earned = !minion.card && minion.experience == Experience::awarded ? 1 : 0;
        Stats& own = stats[slot];
        own.armor = std::max(own.armor, 0);
        own.fair_level = std::clamp(own.fair_level + earned, 0, max_level);
    }
    return stats;
}

Minion new_recruit(int id, Class kind, Nation nation) {
    return {.id = id, .class_ = kind, .nation = nation, .hp = printed_hp(nation)};
}

Minion new_creature(int id, const Cards& cards, CardId card) {
    const Creature& printed = cards[card].creature;
    return {id, card, printed.class_, printed.nation, printed.hp, printed.level};
}

int take_id(State& state, Owner owner) {
    int& counter = state.side(owner).next_id;
    for (;;) {
        const int id = 3 * counter + static_cast<int>(owner);
        counter = (counter + 1) % id_counts;
        if (!id_in_use(state, id)) return id;
    }
}

}  // namespace turnspec::sanctum
