// Spell Execution.
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

void execute(Play& play, Owner caster, CardId id, const Host& host) {
    const State& state = play.state;
    const auto seen = host.square ? group_at(state, *host.square) : find_host(state, host);
    if (const auto clause = objection(play, caster, id, host, seen)) {
        play.note(*clause, place::everything);
        play.note(clause::spells_squander, place::everything);
        return;
    }

    const Card& card = play.cards[id];
    Source source{caster, id, host};
    if (card.type == CardType::hero) {
        play.state.heroes.push_back(id);
        play.note(clause::target_hero, place::heroes);
    }
    play.note(clause::spells_lasting_id, place::counters);
    if (card.lasts()) {
        source.spell = begin_spell(play, caster, id, host);
        play.note(clause::spells_lasting, place::all_spells);
        play.note(clause::spells_lasting_id, place::spell_ids);
        play.note(clause::state_ids, place::spell_ids, place::counters);
        note_reach(play, clause::spells_lasting_active_first, card.effects, Trigger::cast);
    }
    fire(play, source, Trigger::cast);
}

void execute_spells_of(Play& play, Owner caster) {
    int executed = 0;
    for (const Order& order : play.state.player(caster).orders) {
        if (order.do_ != OrderKind::cast) continue;
        play.note_if(++executed > 1, clause::spells_in_order, place::everything);
        execute(play, caster, order.card.value_or(CardId{}), host_of(order));
    }
}

/// In fair play there is always room. A loaded state's orders may say otherwise.
bool has_room(const State& state, Owner player, const Order& order) {
    if (find_host(state, {.minion = order.minion})) return false;
    const auto garrison = group_at(state, order.square.value_or(Square{}));
    if (!garrison) return !find_host(state, {.group = order.group});
    return garrison.owner == player && !garrison.group->is_monsters() &&
           count(garrison.group->minions) < max_group;
}

}  // namespace

void raise_remote_recruits(Play& play) {
    const Owner remote = play.state.remote();
    for (const Order& order : play.state.player(remote).orders) {
        if (!order.trains_recruit() || !has_room(play.state, remote, order)) continue;
        raise_recruit(play.state, remote, order);
        play.note(clause::spells_recruits, place::groups(remote));
    }
}

void execute_initiative_spells(Play& play) {
    play.note(clause::spells_initiative, place::everything);
    execute_spells_of(play, play.state.initiative);
}

void execute_other_spells(Play& play) {
    play.note(clause::spells_non_initiative, place::everything);
    execute_spells_of(play, opponent(play.state.initiative));
}

}  // namespace turnspec::sanctum
