// What each key of a filter asks (sa.effect.filter and sa.select.filter).
#include "model/sanctum/effects/standing.hpp"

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
           asks_for(filter.class_, minion.class_) && asks_for(filter.nation, minion.nation) &&
           asks_for(filter.houses, house_of(view.cards, minion)) &&
           (filter.cards.empty() || contains(filter.cards, minion.card)) &&
           asks_for(filter.hero, minion.card && view.cards[*minion.card].type == CardType::hero) &&
           asks_for(filter.host, firing.source.host.minion == minion.id) &&
           (!filter.side || is_on_side(found.owner, *filter.side, firing.side)) &&
           asks_for(filter.control, control_of(found.owner, *found.group)) &&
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
           (!filter.within || in_area(view.state, firing.host.here, *filter.within, square));
}

bool fits(const Cards& cards, const SpellFilter& filter, CardId card) {
    return asks_for(filter.types, cards[card].type) && asks_for(filter.houses, cards[card].house) &&
           (filter.cards.empty() || contains(filter.cards, card));
}

}  // namespace turnspec::sanctum
