// The operations on squares, structures and players.
#include "model/sanctum/operations/operation.hpp"
#include "model/sanctum/realms.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum::op {
namespace {

void on_each_structure(Operation& it, SanctumClause clause, auto act) {
    const Scratch<Square> squares = it.squares();
    for (const Square square : squares_of_structures(it.play.state)) {
        Structure* structure = structure_at(it.play.state, square);
        if (structure == nullptr || !contains(squares, square)) continue;
        it.play.note(clause, place::structure(it.play.state, *structure, "novices"),
                     place::structure(it.play.state, *structure, "guests"));
        act(*structure);
    }
}

Terrain terrain_to_lay(const Operation& it) {
    if (it.effect.realm) return roll_terrain(realm_of(it.play.state), it.play);
    return it.effect.terrains.empty() ? it.effect.terrain : drawn_from(it.play, it.effect.terrains);
}

}  // namespace

void set_terrain(Operation& it) {
    const Effect& effect = it.effect;
    it.play.note_if(is_wide(effect.scope), clause::effect_scope, place::terrain);
    it.play.note_if(!effect.terrains.empty(), clause::op_random_terrain, place::terrain, place::rng);
    for (const Square square : it.squares()) {
        ++it.acted.count;
        lay_terrain(it.play, square, terrain_to_lay(it));
    }
}

void add_novices(Operation& it) {
    const auto guest = it.effect.op == Op::novices ? std::optional(it.effect.nation) : std::nullopt;
    on_each_structure(
        it, guest ? clause::effect_novices : clause::op_muster, [&](const Structure& structure) {
            const Square square = structure.square;  // the structure may not outlast its novices' events
            for (int tries = std::min(it.amount(), max_novices); tries > 0; --tries) {
                if (add_novice(it.play, square, guest)) ++it.acted.count;
            }
        });
}

void purge(Operation& it) {
    on_each_structure(it, clause::op_muster, [&](Structure& structure) {
        const int taken = std::clamp(it.effect.amount ? it.amount() : bound, 0, structure.novices);
        structure.novices -= taken;
        if (count(structure.guests) > structure.novices) structure.guests.resize(structure.novices);
        it.acted.count = bounded_sum(it.acted.count, taken);
    });
}

void mana(Operation& it) {
    note_reach(it.play, clause::effect_mana, it.effect);
    for (const Owner who : it.players())
        add_mana(it.play, it.firing, it.effect, it.times(), who, it.play.state.player(who).mana_due);
}

void discard(Operation& it) {
    for (const Owner who : it.players()) {
        it.play.state.player(who).hand.clear();
        it.play.state.player(who).hand_marks.clear();
        it.play.note(clause::op_discard, place::hand(who));
    }
}

}  // namespace turnspec::sanctum::op
