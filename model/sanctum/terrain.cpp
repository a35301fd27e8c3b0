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

Gait gait_of(const Cards& cards, const Minion& minion) {
    return minion.is_monster() ? cards[minion.card.value_or(CardId{})].creature.moves : Gait::nomadic;
}

Gait gait_of(const Cards& cards, const Group& group) { return gait_of(cards, group.minions.front()); }

bool has_mixed_gaits(const Cards& cards, const Group& group) {
    return std::ranges::any_of(
        group.minions, [&](const Minion& minion) { return gait_of(cards, minion) != gait_of(cards, group); });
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

bool needs_terrain_of(const Cards& cards, const Spell& spell, Square square) {
    return spell.on.square == square && cards[spell.card].terrain;
}

/// Notes all that laying a square's own terrain afresh would have changed.
void note_same_terrain(Play& play, Square square) {
    const State& state = play.state;
    play.note_if(state.swamp_exits[square].has_value(), clause::effect_set_terrain_same, place::swamp_exits);
    for (const Owner owner : all<Owner>) {
        for (const Spell& spell : state.side(owner).spells) {
            play.note_if(needs_terrain_of(play.cards, spell, square), clause::effect_set_terrain_same,
                         place::spell(spell.id));
        }
    }
    if (const auto found = group_at(state, square); found && is_fatal(state.terrain[square]))
        play.note(clause::effect_set_terrain_same, place::group(found.group->id), place::graveyards);
}

}  // namespace

bool is_fatal(Terrain terrain) { return hazard_of(terrain, Harm::fatal_only).has_value(); }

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
            note(journal_,
                 state_.swamp_exits[group_.square] ? clause::terrain_swamp : clause::terrain_swamp_no_entry,
                 place::group(group_.id));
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
    if (journal_.on() && has_mixed_gaits(cards_, group_))
        note(journal_, clause::movement_monster_range_first_minion, place::group(group_.id), place::rng);
    if (is_outside_territory(cards_, group_, next)) {
        note(journal_, clause::movement_monster_range, place::group(group_.id));
        if (state_.at == Step::movement_after)
            note(journal_, clause::movement_monster_range_second_move, place::group(group_.id));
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
    const int sources = fire_all(play, trigger).sources;
    const int groups = harm_groups(play, harm, [&](const Group& group) {
        return hazard_of(play.state.terrain[group.square], harm).has_value();
    });
    play.note_if(groups > 0 && sources + groups > 1, clause::terrain_sequence, place::all_groups,
                 place::graveyards);
}

void set_terrain(Play& play, Square square, Terrain terrain) {
    State& state = play.state;
    play.note(clause::effect_set_terrain, place::terrain);
    if (structure_at(state, square) != nullptr || is_entrance(state, square)) return;
    if (state.terrain[square] == terrain) {
        if (play.journal.on()) note_same_terrain(play, square);
        return;
    }

    state.terrain[square] = terrain;
    play.note_if(state.swamp_exits[square].has_value(), clause::effect_set_terrain, place::swamp_exits);
    state.swamp_exits[square].reset();
    end_spells_if(play, [&](const Spell& spell) {
        const bool ends = needs_terrain_of(play.cards, spell, square);
        play.note_if(ends, clause::effect_terrain_ends_spell, place::spell(spell.id));
        return ends;
    });
    harm_groups(play, Harm::fatal_only, [&](const Group& group) { return group.square == square; });
}

}  // namespace turnspec::sanctum
