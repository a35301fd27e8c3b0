// The places that an effect could change, for the clauses that decide whether and when it fires.
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {

void note_reach(Play& play, SanctumClause clause, const Effect& effect) {
    if (!play.journal.on()) return;
    // A minion that dies is buried, and its spells end.
    const auto note_minions = [&] {
        play.note(clause, place::all_groups, place::graveyards, place::all_spells);
    };
    play.note_if(effect.only.chance.has_value(), clause, place::rng);
    switch (effect.op) {
        case Op::heal:
        case Op::grant:
        case Op::switch_side: play.note(clause, place::all_groups); break;
        case Op::damage:
        case Op::destroy:
        case Op::modify:
        case Op::dispel: note_minions(); break;
        case Op::attach:
            note_minions();
            play.note(clause, place::counters);
            break;
        case Op::set_terrain:
            note_minions();
            play.note(clause, place::terrain, place::swamp_exits);
            break;
        case Op::novices: play.note(clause, place::structures); break;
        case Op::summon: play.note(clause, place::all_groups, place::counters); break;
        case Op::mana:
            for (const Owner who : both_players) play.note(clause, place::mana(who), place::mana_due(who));
            break;
    }
}

void note_reach(Play& play, SanctumClause clause, const std::vector<Effect>& effects, Trigger trigger) {
    for (const Effect& effect : effects) {
        if (effect.when == trigger) note_reach(play, clause, effect);
    }
}

void note_entering(Play& play, SanctumClause clause, Square square) {
    if (!play.journal.on()) return;
    for (const Owner owner : all<Owner>) {
        for (const Spell& spell : play.state.side(owner).spells) {
            if (spell.on.square == square)
                note_reach(play, clause, play.cards[spell.card].effects, Trigger::enter);
        }
    }
}

}  // namespace turnspec::sanctum
