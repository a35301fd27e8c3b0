// What a spell keeps in mind: a square, some minions, its time (sa.op.mark).
#include "model/sanctum/operations/operation.hpp"

namespace turnspec::sanctum {
namespace {

/// Null once it has ended.
Spell* spell_to_change(Operation& it) {
    it.play.note(clause::op_mark, place::all_spells, place::rng);
    return find_spell(it.play.state, it.firing.source.spell);
}

}  // namespace

void op::mark(Operation& it) {
    const Scratch<Square> squares = it.squares();
    Spell* spell = spell_to_change(it);
    if (spell == nullptr || squares.empty()) return;
    spell->marked = squares.front();
    ++it.acted.count;
}

void op::note(Operation& it) {
    const Scratch<int> minions = it.minions();
    Spell* spell = spell_to_change(it);
    if (spell == nullptr) return;
    for (const int id : minions) {
        if (!contains(spell->noted, Host{.minion = id})) spell->noted.push_back({.minion = id});
        it.acted.add(id);
    }
}

void op::prolong(Operation& it) {
    it.select_nothing();
    Spell* spell = spell_to_change(it);
    if (spell == nullptr || !spell->turns) return;
    spell->turns = std::max(bounded_sum(*spell->turns, it.amount()), 0);
    ++it.acted.count;
}

}  // namespace turnspec::sanctum
