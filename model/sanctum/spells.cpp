// Spell Execution.
#include "model/sanctum/mechanics/mechanics.hpp"

namespace turnspec::sanctum {
namespace {

std::optional<SanctumClause> failed_test(Play& play, const Cast& cast, const Host& host) {
    const auto clause = objection(play, cast, host);
    return clause ? clause : prohibition(play, cast, host);
}

/// The clause by which an order is squandered, if any.
std::optional<SanctumClause> undoing_of(Play& play, const Cast& cast, const Order& order) {
    const Host host = host_of(order);
    if (order.fails) return clause::cast_before_spells;
    if (const auto clause = failed_test(play, cast, host)) return clause;
    if (!is_heard(play, Trigger::casting)) return std::nullopt;
    if (send_about(play, clause::cast_casting, Trigger::casting, cast, host).is_cancelled)
        return clause::cast_casting;
    const auto clause = failed_test(play, cast, host);
    play.note_if(clause.has_value(), clause::cast_casting_once, place::everything);
    return clause;
}

void execute_order(Play& play, Owner caster, const Order& order) {
    const Cast cast{caster, copy_of(order)};
    const Host host = host_of(order);
    if (const auto clause = undoing_of(play, cast, order)) {
        play.note(*clause, place::everything);
        play.note(clause::spells_squander, place::everything);
        tell_of_card(play, Told::squandered, *clause, caster, cast.copy.card, host);
        send_about(play, clause::cast_squandered, Trigger::squandered, cast, host);
        return;
    }
    const CardId id = cast.copy.card;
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
    const std::optional<int> spell = execute(play, cast, host);
    recur(play, caster, cast.copy);
    note_reach(play, clause::cast_executed, card.effects, Trigger::executed);  // which it does not answer
    send_about(play, clause::cast_executed, Trigger::executed, cast, host, spell);
}

void execute_spells_of(Play& play, Owner caster) {
    boost::container::small_vector<Order, 2 * full_hand> casts;
    for (const Order& order : play.state.player(caster).orders) {
        if (order.do_ == OrderKind::cast) casts.push_back(order);
    }
    play.note_if(count(casts) > 1, clause::spells_in_order, place::everything);
    for (const Order& order : casts) execute_order(play, caster, order);
}

}  // namespace

void execute_initiative_spells(Play& play) {
    play.note(clause::spells_initiative, place::everything);
    const Owner first = play.state.initiative;
    execute_spells_of(play, first);
    play.state.cast_first = play.state.initiative != first ? std::optional(first) : std::nullopt;
    play.note_if(play.state.cast_first.has_value(), clause::initiative_set_spells, Place{"/cast_first"});
}

void execute_other_spells(Play& play) {
    play.note(clause::spells_non_initiative, place::everything);
    const std::optional<Owner> first = std::exchange(play.state.cast_first, std::nullopt);
    play.note_if(first.has_value(), clause::initiative_set_spells, place::everything);
    execute_spells_of(play, opponent(first.value_or(play.state.initiative)));
}

}  // namespace turnspec::sanctum
