#include "model/sanctum/terrain.hpp"

#include <cstdlib>

#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

/// How terrain hinders a group.
enum class Barrier : std::uint8_t { none, heights, water, swamp };

Barrier barrier_of(Terrain terrain) {
    switch (terrain) {
        case Terrain::mountain:
        case Terrain::volcano: return Barrier::heights;
        case Terrain::water: return Barrier::water;
        case Terrain::swamp: return Barrier::swamp;
        case Terrain::plains:
        case Terrain::barren:
        case Terrain::forest:
        case Terrain::desert:
        case Terrain::lava:
        case Terrain::void_:
        case Terrain::ice: return Barrier::none;
    }
    no_such_case();
}

Gait gait_of(const Cards& cards, const Group& group) {
    return group.is_monsters() ? cards[group.minions.front().card.value_or(CardId{})].creature.moves
                               : Gait::nomadic;
}

struct Hazard {
    SanctumClause clause;
    Traits spared_by;  ///< besides flight
    int damage = 0;    ///< none if it is fatal
    Fate fate = Fate::dies;
};

std::optional<Hazard> hazard_of(Terrain terrain, Harm harm) {
    const auto heat = [&](Trait walk, int damage) {
        return harm == Harm::also_heat ? std::optional(Hazard{clause::terrain_heat, {walk}, damage})
                                       : std::nullopt;
    };
    switch (terrain) {
        case Terrain::water: return Hazard{clause::terrain_drowning, {Trait::waterwalk}};
        case Terrain::void_: return Hazard{clause::terrain_void, {}, 0, Fate::removed};
        case Terrain::desert: return heat(Trait::desertwalk, 1);
        case Terrain::lava: return heat(Trait::firewalk, 3);
        case Terrain::volcano: return heat(Trait::firewalk, 5);
        case Terrain::plains:
        case Terrain::barren:
        case Terrain::forest:
        case Terrain::mountain:
        case Terrain::swamp:
        case Terrain::ice: return std::nullopt;
    }
    no_such_case();
}

/// Terrain acts on the groups that match, by square and then by id. Returns how many there were.
int harm_groups(Play& play, Harm harm, auto matches) {
    Scratch<std::pair<int, int>> groups;
    for (const Owner owner : all<Owner>) {
        for (const Group& group : play.state.side(owner).groups) {
            if (matches(group)) groups.emplace_back(group.square.index(), group.id);
        }
    }
    std::ranges::sort(groups);
    for (const auto& [square, id] : groups) suffer_terrain(play, id, harm);
    return count(groups);
}

}  // namespace

Traveller::Traveller(const State& state, const Cards& cards, Journal& journal, const Group& group)
    : state_(state), cards_(cards), journal_(journal), group_(group), stats_(stats_of(state, cards, group)) {}

bool Traveller::all_cross(SanctumClause clause, Traits walk) const {
    note(journal_, clause, place::group(group_.id));
    return std::ranges::all_of(stats_, [&](const Stats& stats) {
        if (stats.enchanted) note(journal_, clause::effect_while, place::group(group_.id));
        if (stats.traits.has_any(walk)) return true;
        if (stats.traits.has(Trait::flight)) note(journal_, clause::terrain_flight, place::group(group_.id));
        return stats.traits.has(Trait::flight);
    });
}

bool Traveller::may_leave(Direction direction) const {
    if (gait_of(cards_, group_) == Gait::immobile) {
        note(journal_, clause::movement_monster_range, place::group(group_.id));
        return false;
    }
    switch (barrier_of(state_.terrain[group_.square])) {
        case Barrier::heights: return all_cross(clause::terrain_mountain, {Trait::mountainwalk});
        case Barrier::swamp:
            note(journal_, clause::terrain_swamp, place::group(group_.id));
            return state_.swamp_exits[group_.square].value_or(direction) == direction ||
                   all_cross(clause::terrain_swamp, {});
        case Barrier::water:
        case Barrier::none: return true;
    }
    no_such_case();
}

bool Traveller::may_enter_terrain(Square square) const {
    switch (barrier_of(state_.terrain[square])) {
        case Barrier::heights: return all_cross(clause::terrain_mountain, {Trait::mountainwalk});
        case Barrier::water: return all_cross(clause::terrain_water_blocks, {Trait::waterwalk});
        case Barrier::swamp:
        case Barrier::none: return true;
    }
    no_such_case();
}

bool Traveller::may_enter(Square square) const {
    if (!square.on_board()) return false;
    if (group_.is_monsters() && structure_at(state_, square) != nullptr) {
        note(journal_, clause::movement_monster_range, place::group(group_.id));
        return false;
    }
    return may_enter_terrain(square);
}

bool Traveller::may_step(Direction direction) const {
    const Square next = group_.square.towards(direction);
    if (is_outside_territory(cards_, group_, next)) {
        note(journal_, clause::movement_monster_range, place::group(group_.id));
        return false;
    }
    return may_leave(direction) && may_enter(next);
}

bool is_outside_territory(const Cards& cards, const Group& group, Square square) {
    const Square home = group.home.value_or(square);
    switch (gait_of(cards, group)) {
        case Gait::territorial: return std::max(std::abs(square.x - home.x), std::abs(square.y - home.y)) > 1;
        case Gait::nomadic:
        case Gait::immobile: return false;
    }
    no_such_case();
}

void suffer_terrain(Play& play, int group, Harm harm) {
    const auto found = find_group(play.state, group);
    const auto hazard = found ? hazard_of(play.state.terrain[found.group->square], harm) : std::nullopt;
    if (!hazard) return;

    play.note(hazard->clause, place::group(group), place::graveyards);
    const GroupStats stats = stats_of(play.state, play.cards, *found.group);
    boost::container::static_vector<int, max_group> harmed;
    for (int slot = 0; slot < count(stats); ++slot) {
        const Traits traits = stats[slot].traits;
        play.note_if(stats[slot].enchanted, clause::effect_while, place::group(group));
        play.note_if(traits.has(Trait::flight), clause::terrain_flight, place::group(group));
        if (!traits.has(Trait::flight) && !traits.has_any(hazard->spared_by)) {
            harmed.push_back(found.group->minions[slot].id);
        }
    }
    for (const int minion : harmed) {
        if (hazard->damage > 0) {
            hurt(play, minion, hazard->damage);
        } else {
            take_away(play, minion, hazard->fate);
        }
    }
}

void fire_then_terrain(Play& play, Trigger trigger, Harm harm) {
    const int sources = fire_all(play, trigger);
    const int groups = harm_groups(play, harm, [&](const Group& group) {
        return hazard_of(play.state.terrain[group.square], harm).has_value();
    });
    play.note_if(groups > 0 && sources + groups > 1, clause::terrain_sequence, place::all_groups,
                 place::graveyards);
}

void set_terrain(Play& play, Square square, Terrain terrain) {
    State& state = play.state;
    play.note(clause::effect_set_terrain, place::terrain);
    if (structure_at(state, square) != nullptr || is_entrance(state, square) ||
        state.terrain[square] == terrain)
        return;

    state.terrain[square] = terrain;
    state.swamp_exits[square].reset();
    end_spells_if(play, [&](const Spell& spell) {
        const bool ends = spell.on.square == square && play.cards[spell.card].terrain;
        play.note_if(ends, clause::effect_terrain_ends_spell, place::spell(spell.id));
        return ends;
    });
    harm_groups(play, Harm::fatal_only, [&](const Group& group) { return group.square == square; });
}

}  // namespace turnspec::sanctum
