// What makes a state well formed (spec/enchantoria/invariants.md). The rules assume all of it.
#include <set>

#include "model/core/spot.hpp"
#include "model/enchantoria/rules.hpp"

namespace turnspec::enchantoria {
namespace {

class Inspection {
  public:
    Inspection(const State& state, const Cards& cards) : state_(state), cards_(cards) {}

    void check_state(const Spot& at) {
        (at / "turn").demand_range(state_.turn, 1);
        (at / "result")
            .demand(state_.result.has_value() == (state_.at == Step::over),
                    "is set when `at` is over, and only then");
        (at / "countdown")
            .demand(state_.countdown.has_value() == (state_.at == Step::combat_countdown),
                    "is a number at combat.countdown, and null elsewhere");
        if (state_.countdown) (at / "countdown").demand_range(*state_.countdown, 0, countdown_start);
        (at / "players").demand(count(state_.players) >= min_players, "a game takes 2 to 8 players");
        (at / "next_unit").demand_range(state_.next_unit, 1, bound - 1);

        (at / "players").each(state_.players, [&](const Player& one, const Spot& its) { check(one, its); });
        (at / "units").each(state_.units, [&](const Unit& one, const Spot& its) { check_id(one, its); });
        (at / "units").each(state_.units, [&](const Unit& one, const Spot& its) { check(one, its); });
        (at / "effects").each(state_.effects, [&](const Effect& one, const Spot& its) { check(one, its); });
        (at / "casts").each(state_.casts, [&](const Cast& one, const Spot& its) { check(one, its); });
    }

  private:
    void check(const Player& player, const Spot& at) const {
        (at / "health").demand_range(player.health, -bound);
        (at / "max_health").demand_range(player.max_health, 1);
        (at / "mana").demand_range(player.mana, 0);
        (at / "essence").each(player.essence, [](const Essence& essence, const Spot& its) {
            (its / "amount").demand_range(essence.amount, 1);
            if (essence.turns) (its / "turns").demand_range(*essence.turns, 1);
        });
        (at / "hand").demand_cards(cards_, player.hand);
        (at / "deck").demand_cards(cards_, player.deck);
        (at / "discard").demand_cards(cards_, player.discard);
    }

    void check_id(const Unit& unit, const Spot& at) {
        (at / "id").demand_range(unit.id, 0, bound - 1);
        (at / "id").demand(unit_ids_.insert(unit.id).second, "another unit has this id");
    }

    void check(const Unit& unit, const Spot& at) const {
        (at / "card").demand_card(cards_, unit.card);
        const Card& card = cards_[unit.card];
        (at / "card").demand(card.has(Op::summon), "this card summons nothing");
        (at / "effect").demand_range(unit.effect, 0, count(card.effects) - 1);
        (at / "effect")
            .demand(card.effects[unit.effect].op == Op::summon, "this effect of the card is no summons");
        (at / "health").demand_range(unit.health, -bound);
        check_seat(unit.controller, at / "controller");
        if (unit.target) check_target(*unit.target, at / "target");
    }

    void check(const Effect& effect, const Spot& at) const {
        (at / "op").demand(effect.op == Op::damage || effect.op == Op::heal || effect.op == Op::protect,
                           "only damage, heal and protect last");
        (at / "amount").demand_range(effect.amount, 0);
        (at / "turns").demand_range(effect.turns, 1);
        check_target(effect.on, at / "on");
    }

    void check(const Cast& cast, const Spot& at) const {
        check_seat(cast.player, at / "player");
        (at / "card").demand_card(cards_, cast.card);
        (at / "x").demand_range(cast.x, 0);
        check_one_key(cast.target, at / "target");
        (at / "target")
            .demand(!cards_[cast.card].needs_player() || cast.target.player,
                    "this card needs a player as its target");
        // After discard.resolve a cast may still name a unit that has fallen.
        if (cast.target.player) check_target(cast.target, at / "target");
    }

    static void check_one_key(const Target& target, const Spot& at) {
        at.demand(target.player.has_value() != target.unit.has_value(),
                  "a target has either a player or a unit");
    }

    void check_target(const Target& target, const Spot& at) const {
        check_one_key(target, at);
        if (target.player) check_seat(*target.player, at / "player");
        if (target.unit) (at / "unit").demand(unit_ids_.contains(*target.unit), "no unit has this id");
    }

    void check_seat(int seat, const Spot& at) const { at.demand_range(seat, 0, count(state_.players) - 1); }

    const State& state_;
    const Cards& cards_;
    std::set<int> unit_ids_;
};

}  // namespace

std::optional<StateFlaw> flaw_in(const State& state, const Cards& cards) {
    return first_flaw([&](const Spot& at) { Inspection(state, cards).check_state(at); });
}

}  // namespace turnspec::enchantoria
