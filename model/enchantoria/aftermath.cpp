// The end of discard.resolve: what casts and actions leave behind, and who leaves the game.
#include "model/enchantoria/by_target.hpp"
#include "model/enchantoria/resolve.hpp"

namespace turnspec::enchantoria {
namespace {

void add_lasting(Play& play, const Aimed& effect) {
    play.state.effects.push_back({effect.op, effect.amount, effect.target, effect.turns.value(), true});
    play.note(lasting_clause(effect.op), place::effects);
}

void leave_lasting(Play& play, const Cast& cast, const CardEffect& effect) {
    add_lasting(play, {effect.op, effect.amount.given(cast.x), effect.turns, cast.target});
    play.note_if(effect.amount.is_x, clause::discard_x_size, place::effects);
}

void leave_essence(Play& play, const Cast& cast, const CardEffect& effect) {
    const int seat = cast.target.player.value();
    const int amount = effect.amount.given(cast.x);
    std::vector<Essence>& essence = play.state.players[seat].essence;
    play.note_if(amount == 0 || effect.turns || !essence.empty(), clause::discard_essence_entry,
                 place::essence(seat));
    if (amount > 0) essence.push_back({effect.element, amount, effect.turns, true});
    play.note(clause::discard_essence, place::essence(seat));
    play.note_if(effect.amount.is_x, clause::discard_x_size, place::essence(seat));
}

int take_unit_id(State& state) {
    for (;;) {
        const int id = state.next_unit;
        state.next_unit = id + 1 < bound ? id + 1 : 1;
        if (!in_play(state, {.unit = id})) return id;
    }
}

/// `index` is the place of the summons among the card's effects.
void leave_unit(Play& play, const Cast& cast, int index) {
    const int seat = cast.target.player.value();
    const int health = play.cards[cast.card].effects[index].health;
    play.state.units.push_back({take_unit_id(play.state), cast.card, seat, health, index, std::nullopt});
    play.note(clause::discard_summon, place::units, place::next_unit, place::health(cast.target));
}

void end_effects_on_the_gone(Play& play) {
    State& state = play.state;
    if (state.effects.empty()) return;
    const ByTarget<Unit> units(state.units, [](const Unit& unit, auto add) { add({.unit = unit.id}); });
    const auto gone = std::erase_if(state.effects, [&](const Effect& effect) {
        return effect.on.unit ? units.at(effect.on).empty() : !in_play(state, effect.on);
    });
    play.note_if(gone > 0, clause::discard_leaves_with, place::effects);
}

}  // namespace

std::optional<Aimed> action_of(const Cards& cards, const Unit& unit) {
    const auto& action = summons_of(cards, unit).action;
    if (!unit.target || !action) return std::nullopt;
    return Aimed{action->op, action->amount, action->turns, *unit.target};
}

EnchantoriaClause lasting_clause(Op op) {
    switch (op) {
        case Op::damage: return clause::discard_lasting_damage;
        case Op::heal: return clause::discard_lasting_healing;
        case Op::protect: return clause::discard_protection_timing;
        case Op::block:
        case Op::counter:
        case Op::essence:
        case Op::summon: break;  // none of them is a lasting effect
    }
    no_such_case();
}

bool leaves_something(const CardEffect& effect) {
    switch (effect.op) {
        case Op::damage:
        case Op::heal:
        case Op::protect: return effect.turns.has_value();
        case Op::block:
        case Op::counter: return false;
        case Op::essence:
        case Op::summon: return true;
    }
    no_such_case();
}

void leave_behind(Play& play, const Cast& cast) {
    const std::vector<CardEffect>& effects = play.cards[cast.card].effects;
    for (int index = 0; index < count(effects); ++index) {
        const CardEffect& effect = effects[index];
        switch (effect.op) {
            case Op::damage:
            case Op::heal:
            case Op::protect:
                if (effect.turns) leave_lasting(play, cast, effect);
                break;
            case Op::block:
            case Op::counter: break;
            case Op::essence: leave_essence(play, cast, effect); break;
            case Op::summon: leave_unit(play, cast, index); break;
        }
    }
}

void end_unit_actions(Play& play) {
    for (Unit& unit : play.state.units) {
        if (const auto action = action_of(play.cards, unit); action && action->turns) {
            add_lasting(play, *action);
            play.note(clause::discard_unit_action, place::effects);
        }
        unit.target.reset();
    }
}

void take_out_the_fallen(Play& play) {
    State& state = play.state;
    for (int seat = 0; seat < count(state.players); ++seat) {
        Player& player = state.players[seat];
        if (player.eliminated || player.health > 0) continue;
        player.eliminated = true;
        play.note(clause::discard_elimination, place::eliminated(seat));
        play.note_if(!player.essence.empty(), clause::discard_leaves_with, place::essence(seat));
        player.essence.clear();
    }
    std::erase_if(state.units, [&](const Unit& unit) {
        const bool orphaned = !is_living(state, unit.controller);
        play.note_if(unit.health <= 0, clause::discard_unit_falls, place::unit(unit.id));
        play.note_if(orphaned, clause::discard_leaves_with, place::unit(unit.id));
        return unit.health <= 0 || orphaned;
    });
    end_effects_on_the_gone(play);
}

}  // namespace turnspec::enchantoria
