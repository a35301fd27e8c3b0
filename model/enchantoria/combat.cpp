#include <limits>

#include "model/enchantoria/rules.hpp"

namespace turnspec::enchantoria {
namespace {

bool has_essence(const Player& player, const Card& card) {
    return std::ranges::all_of(card.essence, [&](const auto& cost) {
        int held = 0;
        for (const Essence& entry : player.essence) {
            if (entry.element == cost.first) held = bounded_sum(held, entry.amount);
        }
        return held >= cost.second;
    });
}

void spend_essence(Play& play, int seat, const std::string& element, int owed) {
    std::vector<Essence>& essence = play.state.players[seat].essence;
    play.note(clause::combat_pay_essence, place::essence(seat));
    play.note_if(std::ranges::count(essence, element, &Essence::element) > 1, clause::combat_essence_order,
                 place::essence(seat));

    const auto lapses_in = [&](const Essence& entry) {
        return std::pair(entry.element != element, entry.turns.value_or(std::numeric_limits<int>::max()));
    };
    while (owed > 0) {
        const auto soonest = std::ranges::min_element(essence, {}, lapses_in);
        const int paid = std::min(owed, soonest->amount);
        owed -= paid;
        soonest->amount -= paid;
        if (soonest->amount == 0) essence.erase(soonest);
    }
}

Verdict check_cast(Play& play, const Cast& cast) {
    const Player& caster = play.state.players[cast.player];
    if (!contains(caster.hand, cast.card))
        return play.refuse(clause::input_card_in_hand, Refusal::not_in_hand);

    const Card& card = play.cards[cast.card];
    if (!in_play(play.state, cast.target)) return play.refuse(clause::combat_target, Refusal::bad_target);
    if (card.needs_player() && cast.target.unit) {
        return play.refuse(clause::combat_player_target, Refusal::bad_target);
    }
    if (cast.x < 0 || (cast.x > 0 && !card.cost.is_x))
        return play.refuse(clause::combat_x_range, Refusal::bad_x);
    if (card.cost.given(cast.x) > caster.mana) {
        play.note_if(card.cost.is_x, clause::combat_x_cost);
        return play.refuse(clause::combat_pay_mana, Refusal::not_enough_mana);
    }
    if (!has_essence(caster, card))
        return play.refuse(clause::combat_pay_essence, Refusal::not_enough_essence);
    return std::nullopt;
}

void note_unused_actions(Play& play, int seat) {
    for (const Unit& unit : play.state.units) {
        if (unit.controller != seat || unit.target || !summons_of(play.cards, unit).action) continue;
        play.note(clause::combat_act_free);
        play.note(clause::combat_act_free, place::aim(unit.id));
    }
}

void note_casts_that_stand(Play& play) {
    for (const Cast& cast : play.state.casts) {
        play.note_if(!play.state.players[cast.player].ready, clause::combat_forfeit_casts_stand, place::casts,
                     place::hand(cast.player), place::discard(cast.player), place::mana(cast.player),
                     place::essence(cast.player));
    }
}

}  // namespace

Verdict cast(Play& play, const Input& input) {
    const int seat = seat_of(input);
    const Cast cast{seat, input.card.value_or(CardId::unknown), input.target.value_or(Target{.player = seat}),
                    input.x};
    if (const Verdict refusal = check_cast(play, cast)) return refusal;

    Player& caster = play.state.players[seat];
    const Card& card = play.cards[cast.card];
    play.note(clause::combat_target);
    play.note_if(card.cost.is_x && cast.x == 0, clause::combat_x_range);
    play.note_if(play.state.countdown.has_value(), clause::combat_tick);

    take_first(caster.hand, cast.card);
    play.note(clause::input_card_in_hand, place::hand(seat));

    play.note_if(caster.mana == card.cost.given(cast.x), clause::combat_pay_mana);
    caster.mana -= card.cost.given(cast.x);
    play.note(clause::combat_pay_mana, place::mana(seat));
    play.note_if(card.cost.is_x, clause::combat_x_cost, place::mana(seat));
    for (const auto& [element, amount] : card.essence) spend_essence(play, seat, element, amount);

    std::vector<Cast>& casts = play.state.casts;
    casts.insert(std::ranges::find_if(casts, [&](const Cast& other) { return other.player > seat; }), cast);
    play.note(clause::combat_cast);
    play.note(clause::combat_cast_record, place::casts, place::discard(seat));
    play.note_if(count(casts) > 1, clause::combat_cast_order, Place{"/casts/*"});
    play.note_if(!input.target, clause::combat_target, place::casts);
    return std::nullopt;
}

Verdict act(Play& play, const Input& input) {
    const int seat = seat_of(input);
    Unit* unit = find_by(play.state.units, input.unit, &Unit::id);
    if (unit == nullptr || unit->controller != seat || !summons_of(play.cards, *unit).action ||
        unit->target) {
        return play.refuse(clause::combat_act_once, Refusal::bad_unit);
    }
    const Target target = input.target.value_or(Target{.player = seat});
    if (!in_play(play.state, target)) return play.refuse(clause::combat_target, Refusal::bad_target);

    unit->target = target;
    play.note(clause::combat_target);
    play.note_if(!input.target, clause::combat_target, place::aim(unit->id));
    play.note_if(play.state.countdown.has_value(), clause::combat_tick);
    play.note(clause::combat_act, place::aim(unit->id));
    play.note(clause::combat_act_free, place::mana(seat), place::essence(seat), place::ready(seat));
    return std::nullopt;
}

Verdict ready(Play& play, const Input& input) {
    const int seat = seat_of(input);
    play.state.players[seat].ready = true;
    play.note(clause::combat_ready, place::ready(seat));
    play.note(clause::combat_ends, place::at);
    if (play.journal.on()) note_unused_actions(play, seat);
    return std::nullopt;
}

Verdict start_countdown(Play& play, const Input& /*input*/) {
    int living = 0;
    int ready = 0;
    for (const Player& player : play.state.players) {
        if (player.eliminated) continue;
        ++living;
        if (player.ready) ++ready;
    }
    play.note(clause::combat_majority);
    if (2 * ready <= living) return play.refuse(clause::combat_countdown, Refusal::no_majority);

    play.state.countdown = countdown_start;
    play.note(clause::combat_countdown, place::countdown, place::at, place::every_ready);
    return std::nullopt;
}

Verdict tick(Play& play, const Input& /*input*/) {
    std::optional<int>& countdown = play.state.countdown;
    play.note_if(countdown <= 1, clause::combat_forfeit_at_zero, place::countdown, place::at);
    if (countdown > 0) {
        --*countdown;
        play.note(clause::combat_tick, place::countdown, place::at);
    } else {
        countdown.reset();
        play.note(clause::combat_forfeit, place::countdown, place::at);
        note_casts_that_stand(play);
    }
    return std::nullopt;
}

}  // namespace turnspec::enchantoria
