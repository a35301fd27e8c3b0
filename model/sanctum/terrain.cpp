#include "model/sanctum/terrain.hpp"

#include <cstdlib>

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
    return minion.is_monster() ? cards[minion.card.value()].creature.moves : Gait::nomadic;
}

Gait gait_of(const Cards& cards, const Group& group) { return gait_of(cards, group.minions.front()); }

bool has_mixed_gaits(const Cards& cards, const Group& group) {
    return std::ranges::any_of(
        group.minions, [&](const Minion& minion) { return gait_of(cards, minion) != gait_of(cards, group); });
}

/// Whether it hunts or flees, and so forgets its territory (sa.control.steer-choice).
bool is_lured(const View& view, Found<const Group> found) {
    const auto steer =
        newest_standing(view, Op::steer, [&](const Standing& one) { return one.covers_any(view, found); });
    return steer && steer->effect->to != Course::within;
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

void harm_group(Play& play, int group, Harm harm) {
    auto found = find_group(std::as_const(play.state), group);
    const Square square = found ? found.group->square : Square{};
    const auto hazard = found ? hazard_of(play.state.terrain[square], harm) : std::nullopt;
    if (!hazard) return;

    play.note(hazard->clause, place::group(group), place::graveyards);
    const GroupStats stats = stats_of(play, *found.group);
    boost::container::static_vector<int, max_group> harmed;
    for (found.slot = 0; found.slot < count(stats); ++found.slot) {
        const Traits traits = stats[found.slot].traits;
        play.note_if(stats[found.slot].enchanted, clause::effect_while, place::group(group));
        play.note_if(traits.has(Trait::flight), clause::terrain_flight, place::group(group));
        if (traits.has(Trait::flight) || traits.has_any(hazard->spared_by)) continue;
        if (play.state.terrain[square] != Terrain::water || !is_permitted(play, square, found))
            harmed.push_back(found.minion().id);
    }
    for (const int minion : harmed) {
        play.tell(Told::hazard, hazard->clause, minion);
        if (hazard->damage > 0) {
            damage_by_effect(play, minion, hazard->damage);
        } else {
            take_away(play, minion, hazard->fate);
        }
    }
}

bool needs_terrain_of(const Cards& cards, const Spell& spell, Square square) {
    return spell.on.square == square && cards[spell.card].terrain;
}

void note_spells_that_stay(Play& play, Square square) {
    for (const int spell :
         spells_where(play.state, [&](const Spell& one) { return one.on.square == square; }))
        play.note(clause::effect_terrain_ends_spell, place::spell(spell));
}

/// Notes all that laying a square's own terrain afresh would have changed.
void note_same_terrain(Play& play, Square square) {
    const State& state = play.state;
    play.note_if(state.swamp_exits[square].has_value(), clause::effect_set_terrain_same, place::swamp_exits);
    play.note_if(does_harm(state.terrain[square], Harm::also_heat), clause::effect_set_terrain_same,
                 place::ages);
    for (const Owner owner : all<Owner>) {
        for (const Spell& spell : state.side(owner).spells) {
            play.note_if(needs_terrain_of(play.cards, spell, square), clause::effect_set_terrain_same,
                         place::spell(spell.id));
        }
    }
    if (const auto found = group_at(state, square);
        found && does_harm(state.terrain[square], Harm::fatal_only))
        play.note(clause::effect_set_terrain_same, place::group(found.group->id), place::graveyards);
}

}  // namespace

bool does_harm(Terrain terrain, Harm harm) {
    return harm != Harm::none && hazard_of(terrain, harm).has_value();
}

Traveller::Traveller(const View& view, Found<const Group> found)
    : view_(view), owner_(found.owner), group_(*found.group), stats_(stats_of(view, group_)) {}

bool Traveller::all_cross(SanctumClause clause, Square square, Traits walk) const {
    const Place where = place::group(group_.id);
    view_.note(clause, where);
    for (int slot = 0; slot < count(stats_); ++slot) {
        const Stats& stats = stats_[slot];
        view_.note_if(stats.enchanted, clause::effect_while, where);
        if (stats.traits.has_any(walk)) continue;
        view_.note_if(stats.traits.has(Trait::flight), clause::terrain_flight, where);
        if (!stats.traits.has(Trait::flight) && !is_permitted(view_, square, {owner_, &group_, slot}))
            return false;
    }
    return true;
}

bool Traveller::is_held_by(Trait trait) const {
    const bool is_held =
        std::ranges::any_of(stats_, [&](const Stats& stats) { return stats.traits.has(trait); });
    view_.note_if(is_held, clause::movement_held, place::group(group_.id), place::rng);
    return is_held;
}

bool Traveller::may_leave(Direction direction) const {
    const Square here = group_.square;
    if (is_immobile(view_.cards, group_)) {
        view_.note(clause::movement_monster_range, place::group(group_.id));
        return false;
    }
    if (is_held_by(Trait::cannot_move) || is_barred(view_, Deed::exit, here, group_)) return false;
    const std::optional<Direction> exit = view_.state.swamp_exits[here];
    switch (barrier_of(view_.state.terrain[here])) {
        case Barrier::heights: return all_cross(clause::terrain_mountain, here, {Trait::mountainwalk});
        case Barrier::swamp:
            view_.note(exit ? clause::terrain_swamp : clause::terrain_swamp_no_entry,
                       place::group(group_.id));
            return exit.value_or(direction) == direction || all_cross(clause::terrain_swamp, here, {});
        case Barrier::water:
        case Barrier::none: break;
    }
    return true;
}

bool Traveller::may_enter_ground(Square square) const {
    if (is_barred(view_, Deed::enter, square, group_)) return false;
    switch (barrier_of(view_.state.terrain[square])) {
        case Barrier::heights: return all_cross(clause::terrain_mountain, square, {Trait::mountainwalk});
        case Barrier::water: return all_cross(clause::terrain_water_blocks, square, {Trait::waterwalk});
        case Barrier::swamp:
        case Barrier::none: break;
    }
    return true;
}

bool Traveller::may_enter(Square square) const {
    if (!square.on_board()) return false;
    const Structure* structure = any_structure_at(view_.state, square);
    if (structure != nullptr && structure->away) {
        view_.note(clause::structure_absent, place::group(group_.id), place::rng);
    } else if (structure != nullptr) {
        if (group_.is_monsters() || control_of(owner_, group_) == Control::computer) {
            view_.note(group_.is_monsters() ? clause::movement_monster_range : clause::movement_control,
                       place::group(group_.id));
            return false;
        }
        if (is_held_by(Trait::cannot_enter_structures)) return false;
    }
    return may_enter_ground(square);
}

bool Traveller::has_speed_two() const {
    return std::ranges::all_of(stats_, [](const Stats& stats) { return stats.traits.has(Trait::speed_two); });
}

bool Traveller::may_step(Stride stride) const {
    const Square next = group_.square.after(stride);
    const Place where = place::group(group_.id);
    view_.note_if(view_.journal.on() && has_mixed_gaits(view_.cards, group_),
                  clause::movement_monster_range_first_minion, where, place::rng);
    view_.note_if(group_.control == Control::player && gait_of(view_.cards, group_) == Gait::territorial,
                  clause::movement_control_gait, where);
    if (is_outside_territory(view_.cards, {owner_, &group_}, next) && !is_lured(view_, {owner_, &group_})) {
        view_.note(clause::movement_monster_range, where);
        view_.note_if(view_.state.at == Step::movement_after, clause::movement_monster_range_second_move,
                      where);
        return false;
    }
    return may_leave(stride.direction()) && may_enter(next);
}

bool is_outside_territory(const Cards& cards, Found<const Group> found, Square square) {
    const Group& group = *found.group;
    const Square home = group.home.value_or(square);
    return gait_of(cards, group) == Gait::territorial &&
           control_of(found.owner, group) == Control::computer &&
           std::max(std::abs(square.x - home.x), std::abs(square.y - home.y)) > 1;
}

bool is_immobile(const Cards& cards, const Group& group) { return gait_of(cards, group) == Gait::immobile; }

void place_without_moving(const Cards& cards, Found<Group> found, Square square) {
    found.group->square = square;
    if (is_outside_territory(cards, found.read_only(), square)) found.group->home = square;
}

void harm_those_on(Play& play, Square square, Harm harm) {
    Scratch<int> groups;
    const auto is_there = [&](const Group& group) {
        return group.square == square && View(play).sees(group);
    };
    for (const auto& found : groups_in_board_order(play.state, is_there)) groups.push_back(found.group->id);
    for (const int group : groups) harm_group(play, group, harm);
}

void lay_terrain(Play& play, Square square, Terrain terrain) {
    State& state = play.state;
    play.note(clause::effect_set_terrain, place::terrain);
    const Structure* structure = any_structure_at(state, square);
    play.note_if(structure != nullptr && structure->away, clause::structure_absent_square, place::terrain);
    if (structure != nullptr || is_entrance(state, square)) return;
    if (state.terrain[square] == terrain) {
        if (play.journal.on()) note_same_terrain(play, square);
        return;
    }
    change_terrain(play, square, terrain);
}

void change_terrain(Play& play, Square square, Terrain terrain) {
    State& state = play.state;
    StatsBefore stats(play);
    state.terrain[square] = terrain;
    play.note_if(state.swamp_exits[square].has_value(), clause::effect_set_terrain, place::swamp_exits);
    state.swamp_exits[square].reset();
    does_harm(terrain, Harm::also_heat) ? make_newest(play, {.square = square})
                                        : forget_age(play, {.square = square});
    stats.follow();

    for (const int spell :
         spells_where(state, [&](const Spell& one) { return needs_terrain_of(play.cards, one, square); })) {
        play.note(clause::effect_terrain_ends_spell, place::spell(spell));
        end_spell(play, spell);
    }
    if (play.journal.on()) note_spells_that_stay(play, square);
    harm_those_on(play, square, Harm::fatal_only);
    recheck(play, {.square = square});
}

}  // namespace turnspec::sanctum
