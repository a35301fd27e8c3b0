// Spell Execution.
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

bool is_squandered(Play& play, Owner caster, CardId id, const Host& host) {
    auto clause = objection(play, caster, id, host);
    if (!clause && is_forbidden_to_cast(play, caster, id, host)) clause = clause::target_forbidden;
    if (!clause) return false;
    play.note(*clause, place::everything);
    play.note(clause::spells_squander, place::everything);
    return true;
}

void execute_order(Play& play, Owner caster, CardId id, const Host& host) {
    if (is_squandered(play, caster, id, host)) return;
    const Card& card = play.cards[id];
    if (card.type == CardType::hero) {
        play.state.heroes.push_back(id);
        play.note(clause::target_hero, place::heroes);
    }
    play.note(clause::spells_lasting_id, place::counters);
    if (card.lasts()) {
        play.note(clause::spells_lasting, place::all_spells);
        play.note(clause::spells_lasting_id, place::spell_ids);
        play.note(clause::state_ids, place::spell_ids, place::counters);
        note_reach(play, clause::spells_lasting_active_first, card.effects, Trigger::cast);
    }
    execute(play, caster, id, host);
}

void execute_spells_of(Play& play, Owner caster) {
    Scratch<std::pair<CardId, Host>> casts;
    for (const Order& order : play.state.player(caster).orders) {
        if (order.do_ == OrderKind::cast) casts.emplace_back(order.card.value_or(CardId{}), host_of(order));
    }
    play.note_if(count(casts) > 1, clause::spells_in_order, place::everything);
    for (const auto& [card, host] : casts) execute_order(play, caster, card, host);
}

}  // namespace

void execute_initiative_spells(Play& play) {
    play.note(clause::spells_initiative, place::everything);
    execute_spells_of(play, play.state.initiative);
}

void execute_other_spells(Play& play) {
    play.note(clause::spells_non_initiative, place::everything);
    execute_spells_of(play, opponent(play.state.initiative));
}

}  // namespace turnspec::sanctum
