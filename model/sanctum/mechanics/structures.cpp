// Building, destroying, taking and moving structures (spec/sanctum/rules/g-structures.md).
#include "model/sanctum/operations/operation.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

void add_to_delta(State& state, Owner owner, int change) {
    if (owner != Owner::neutral) state.player(owner).delta = bounded_sum(state.player(owner).delta, change);
}

/// Gives a structure the type that its owner has picked for it, or else the standing one.
void pick_mana(Play& play, Structure& structure) {
    structure.mana.reset();
    if (structure.owner == Owner::neutral) return;
    Player& owner = play.state.player(structure.owner);
    const std::optional<Mana> picked = std::exchange(owner.capture_mana[structure.square], std::nullopt);
    play.note_if(picked.has_value() && play.state.at == Step::start_capture, clause::start_captor_picks,
                 place::structure(play.state, structure, "mana"));
    play.note_if(picked.has_value() && play.state.at == Step::start_capture, clause::start_captor_picks_ahead,
                 place::capture_mana(structure.owner));
    structure.mana = picked.value_or(owner.town_mana);
}

bool is_site(const View& view, Square square) {
    return !view.workings.is_in_passes && !is_entrance(view.state, square) &&
           any_structure_at(view.state, square) == nullptr &&
           !find_group_if(view.state,
                          [&](const Group& group) { return group.square == square && group.is_monsters(); });
}

Scratch<int> spells_on(const View& view, Square square, SpellKind kind) {
    return spells_where(view.state, [&](const Spell& spell) {
        return spell.on.square == square && view.cards[spell.card].kind() == kind;
    });
}

/// What a structure does to the square on which it has just appeared.
void clear_ground(Play& play, Square square) {
    if (play.state.terrain[square] != Terrain::plains) change_terrain(play, square, Terrain::plains);
    for (const int id : spells_on(play, square, SpellKind::square)) {
        const Spell* spell = find_spell(play.state, id);
        if (spell != nullptr && !play.cards[spell->card].hidden) end_spell(play, id);
    }
    recheck(play, {.square = square});
}

void set_away(Play& play, Structure& structure, bool is_away) {
    const Host host{.square = structure.square};
    StatsBefore stats(play);
    structure.away = is_away;
    stats.follow();
    recheck(play, host);
}

StructureKind kind_of(Building building) {
    return building == Building::town ? StructureKind::town : StructureKind::colony;
}

/// Calls `act(structure)` for each selected town or colony that is, or is not, away. It says whether it did
/// anything.
void on_each_town(Operation& it, SanctumClause clause, auto act, bool is_away = false) {
    note_reach(it.play, clause, it.effect);
    for (const Square square : it.squares()) {
        Structure* structure = any_structure_at(it.play.state, square);
        if (structure == nullptr || structure->kind == StructureKind::sanctum || structure->away != is_away)
            continue;
        if (act(*structure)) ++it.acted.count;
    }
}

}  // namespace

Scratch<Square> squares_of_structures(const State& state) {
    Scratch<Square> squares;
    for (const Structure& structure : state.structures) squares.push_back(structure.square);
    return squares;
}

void change_hands(Play& play, Structure& structure, Owner captor) {
    add_to_delta(play.state, captor, +1);
    add_to_delta(play.state, structure.owner, -1);
    structure.owner = captor;
    structure.captured = true;
    structure.novices = 0;
    structure.guests.clear();
    structure.novice_in = structure.full_countdown();
    pick_mana(play, structure);
}

void raze(Play& play, Square square) {
    StatsBefore stats(play);
    play.note(clause::structure_raze, place::structures, place::all_spells, place::deltas);
    add_to_delta(play.state, structure_at(play.state, square)->owner, -1);
    std::erase_if(play.state.structures, [&](const Structure& one) { return one.square == square; });
    const Scratch<int> spells = spells_on(play, square, SpellKind::structure);
    stats.follow();
    for (const int spell : spells) end_spell(play, spell);
    recheck(play, {.square = square});
}

void op::build(Operation& it) {
    Play& play = it.play;
    note_reach(play, clause::structure_build, it.effect);
    for (const Square square : it.squares()) {
        const auto owner = it.owner_on(square, Scope::caster);
        if (!owner || !is_site(play, square)) continue;
        StatsBefore stats(play);
        Structure& built =
            play.state.structures.emplace_back(Structure{square, kind_of(it.effect.building), *owner});
        built.novice_in = built.full_countdown();
        pick_mana(play, built);
        add_to_delta(play.state, *owner, +1);
        play.note(clause::structure_build_fresh, place::structure(play.state, built, "mana"),
                  place::structure(play.state, built, "novices"),
                  place::structure(play.state, built, "novice_in"), place::deltas);
        ++it.acted.count;
        stats.follow();
        clear_ground(play, square);
    }
}

void op::raze(Operation& it) {
    on_each_town(it, clause::structure_raze, [&](const Structure& structure) {
        sanctum::raze(it.play, structure.square);
        return true;
    });
}

void op::convert(Operation& it) {
    on_each_town(it, clause::structure_convert, [&](Structure& structure) {
        if (std::exchange(structure.kind, kind_of(it.effect.building)) == kind_of(it.effect.building))
            return false;
        recheck(it.play, {.square = structure.square});
        return true;
    });
}

void op::seize(Operation& it) {
    on_each_town(it, clause::structure_seize, [&](Structure& structure) {
        const auto captor = it.owner_on(structure.square, Scope::caster);
        if (!captor || captor == structure.owner) return false;
        change_hands(it.play, structure, *captor);
        send(it.play, clause::structure_seize, Trigger::captured, {.square = structure.square});
        return true;
    });
}

void op::relocate(Operation& it) {
    Play& play = it.play;
    on_each_town(it, clause::structure_relocate, [&](Structure& structure) {
        const auto to = it.destination([&](Square square) { return is_site(play, square); });
        if (!to) return false;
        StatsBefore stats(play);
        const Square from = std::exchange(structure.square, *to);
        for (const int id : spells_on(play, from, SpellKind::structure))
            find_spell(play.state, id)->on.square = to;
        stats.follow();
        clear_ground(play, *to);
        recheck(play, {.square = from});
        return true;
    });
}

void op::vanish(Operation& it) {
    on_each_town(it, clause::structure_absent, [&](Structure& structure) {
        set_away(it.play, structure, true);
        return true;
    });
}

void op::appear(Operation& it) {
    const auto bring_back = [&](Structure& structure) {
        if (group_at(it.play.state, structure.square) || it.play.workings.is_in_passes) return false;
        set_away(it.play, structure, false);
        return true;
    };
    on_each_town(it, clause::structure_absent, bring_back, true);
}

void op::repick(Operation& it) {
    on_each_town(it, clause::structure_repick, [&](Structure& structure) {
        if (structure.owner != Owner::neutral) pick_mana(it.play, structure);
        return structure.owner != Owner::neutral;
    });
}

}  // namespace turnspec::sanctum
