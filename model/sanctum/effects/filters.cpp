// What each key of a filter asks (sa.effect.filter and sa.select.filter).
#include <bit>

#include "model/sanctum/mechanics/mechanics.hpp"

namespace turnspec::sanctum {
namespace {

/// A key that is left out asks nothing.
template <class T>
bool asks_for(const std::optional<T>& wanted, const auto& actual) {
    return !wanted || wanted == actual;
}
template <class E>
bool asks_for(EnumSet<E> wanted, E actual) {
    return wanted.empty() || wanted.has(actual);
}

bool is_on_side(Owner owner, Allegiance allegiance, Owner own_side) {
    switch (allegiance) {
        case Allegiance::friendly: return owner == own_side;
        case Allegiance::not_friendly: return owner != own_side;
        case Allegiance::enemy: return owner != own_side && owner != Owner::neutral;
        case Allegiance::neutral: return owner == Owner::neutral;
        case Allegiance::not_neutral: return owner != Owner::neutral;
    }
    no_such_case();
}

bool has_spell(const State& state, Found<const Group> found, auto matches) {
    return std::ranges::any_of(all<Owner>, [&](Owner owner) {
        return std::ranges::any_of(state.side(owner).spells, [&](const Spell& spell) {
            return (spell.on.minion == found.minion().id || spell.on.group == found.group->id) &&
                   matches(spell);
        });
    });
}

bool fits_spells(const View& view, const Filter& filter, Found<const Group> found) {
    const auto is_enchantment = [&](const Spell& spell) {
        view.note_if(view.cards[spell.card].hidden, clause::op_hidden, place::all_groups);
        return !view.cards[spell.card].hidden;
    };
    const auto is_named = [&](const Spell& spell) { return spell.card == filter.bears; };
    return (!filter.enchanted || filter.enchanted == has_spell(view.state, found, is_enchantment)) &&
           (!filter.bears || has_spell(view.state, found, is_named));
}

bool fits_stats(const View& view, const Filter& filter, Found<const Group> found) {
    const Stats stats = stats_of(view, found);
    return !stats.traits.has_any(filter.without) && stats.traits.has_all(filter.with) &&
           (!filter.attack || stats.attacks_by(*filter.attack) > 0) &&
           asks_for(filter.damaged, found.minion().hp < stats.max_hp);
}

bool was_trained(const State& state, const Minion& minion) {
    return std::ranges::any_of(both_players, [&](Owner who) {
        return std::ranges::any_of(state.player(who).orders, [&](const Order& order) {
            return order.trains_recruit() && order.minion == minion.id;
        });
    });
}

bool fits_training(const State& state, const Filter& filter, Found<const Group> found) {
    const auto is_trained = [&](const Minion& minion) { return was_trained(state, minion); };
    return (!filter.trained || filter.trained == is_trained(found.minion())) &&
           (!filter.fresh || filter.fresh == std::ranges::all_of(found.group->minions, is_trained));
}

bool fits_bonds(const View& view, const Firing& firing, const Filter& filter, Found<const Group> found) {
    if (!filter.bound && !filter.noted) return true;
    const Spell& own = own_spell(view, firing);
    return asks_for(filter.bound, own.bound == Host{.group = found.group->id}) &&
           asks_for(filter.noted, contains(own.noted, Host{.minion = found.minion().id}));
}

bool is_on_edge(Square square) {
    return std::ranges::any_of(all<Direction>,
                               [&](Direction way) { return !square.towards(way).on_board(); });
}

bool is_beside_town(const State& state, Square square, Allegiance allegiance, Owner own_side) {
    return std::ranges::any_of(all<Direction>, [&](Direction way) {
        const Structure* town = structure_at(state, square.towards(way));
        return town != nullptr && town->kind == StructureKind::town &&
               is_on_side(town->owner, allegiance, own_side);
    });
}

bool fits_cost(const View& view, const Firing& firing, const SpellFilter& filter, const Cast& cast) {
    const Pool cost = base_cost(view.cards, cast.copy);
    EnumSet<Mana> types;
    for (const Mana type : all<Mana>) {
        if (cost[type] > 0) types.add(type);
    }
    const bool has_secondary =
        cast.caster != Owner::neutral && types.has(facts_of(view.state.player(cast.caster).house).secondary);
    const bool costs_the_same =
        firing.event != nullptr && firing.event->cast &&
        total_cost(view.cards, firing.event->cast->copy) == total_cost(view.cards, cast.copy);
    return (filter.mana.empty() || types.has_any(filter.mana)) && (!filter.secondary || has_secondary) &&
           (!filter.one_type || std::has_single_bit(types.bits)) && (!filter.same_cost || costs_the_same);
}

Building building_of(const Structure* structure) {
    if (structure == nullptr) return Building::none;
    switch (structure->kind) {
        case StructureKind::sanctum: return Building::sanctum;
        case StructureKind::town: return Building::town;
        case StructureKind::colony: return Building::colony;
    }
    no_such_case();
}

}  // namespace

bool fits_minion_keys(const View& view, const Firing& firing, const Filter& filter,
                      Found<const Group> found) {
    const Minion& minion = found.minion();
    return asks_for(filter.kind, minion.is_monster() ? MinionKind::monster : MinionKind::recruit) &&
           (!filter.class_ || is_of_class(view, minion, *filter.class_)) &&
           minion.level >= filter.level.value_or(0) && asks_for(filter.nation, minion.nation) &&
           asks_for(filter.houses, house_of(view.cards, minion)) &&
           (filter.cards.empty() || contains(filter.cards, minion.card)) &&
           asks_for(filter.hero, minion.card && view.cards[*minion.card].type == CardType::hero) &&
           asks_for(filter.host, firing.source.host.minion == minion.id) &&
           (!filter.side || is_on_side(found.owner, *filter.side, firing.side)) &&
           asks_for(filter.control, control_of(found.owner, *found.group)) &&
           fits_training(view.state, filter, found) && fits_bonds(view, firing, filter, found) &&
           fits_spells(view, filter, found) && (!filter.reads_stats() || fits_stats(view, filter, found));
}

bool fits_square_keys(const View& view, const Firing& firing, const Filter& filter, Square square) {
    if (!filter.has_square_keys()) return true;
    const Structure* structure = structure_at(view.state, square);
    return asks_for(filter.terrains, view.state.terrain[square]) &&
           asks_for(filter.structures, building_of(structure)) &&
           (!filter.owner ||
            (structure != nullptr && is_on_side(structure->owner, *filter.owner, firing.side))) &&
           (!filter.occupied || filter.occupied == static_cast<bool>(group_on(view, square))) &&
           asks_for(filter.edge, is_on_edge(square)) &&
           (!filter.beside_town || is_beside_town(view.state, square, *filter.beside_town, firing.side)) &&
           (!filter.within || in_area(view.state, firing.host.here, *filter.within, square));
}

bool fits(const View& view, const Firing& firing, const SpellFilter& filter, const Cast& cast) {
    const Card& card = view.cards[cast.copy.card];
    view.note_if(cast.copy.mark.house && !filter.houses.empty(), clause::hand_altered, place::everything);
    if (!asks_for(filter.types, card.type) || !asks_for(filter.houses, house_of(view.cards, cast.copy)) ||
        (!filter.cards.empty() && !contains(filter.cards, cast.copy.card)))
        return false;
    if (!filter.asks_of_the_cast()) return true;
    view.note(clause::select_spells, place::everything);
    return (!filter.by || is_on_side(cast.caster, *filter.by, firing.side)) &&
           (!filter.from_hand || (cast.caster != Owner::neutral && !card.engine)) &&
           fits_cost(view, firing, filter, cast);
}

int total_cost(const Cards& cards, const Copy& copy) {
    int total = 0;
    for (const int amount : base_cost(cards, copy).values) total = bounded_sum(total, amount);
    return total;
}

}  // namespace turnspec::sanctum
