// discard.resolve: everything that was cast takes effect at once.
#include "model/enchantoria/resolve.hpp"

#include <bitset>

#include "model/enchantoria/by_target.hpp"

namespace turnspec::enchantoria {
namespace {

/// All that is aimed at one player or unit this turn.
struct Tally {
    int damage = 0;
    int absorption = 0;
    int healing = 0;
    int absorbers = 0;
    bool newly_protected = false;
};

class Resolution {
  public:
    explicit Resolution(Play& play) : play_(play), state_(play.state) {}

    void run() {
        play_.note(clause::discard_resolve, place::at);
        find_counters();
        for (int seat = 0; seat < count(state_.players); ++seat) {
            Player& player = state_.players[seat];
            if (!player.eliminated) settle({.player = seat}, player.health, player.max_health);
        }
        for (Unit& unit : state_.units) {
            const CardEffect& summons = summons_of(play_.cards, unit);
            // A guard does nothing for the unit itself.
            play_.note_if(summons.guard > 0, clause::discard_guard, place::health({.unit = unit.id}));
            settle({.unit = unit.id}, unit.health, summons.health);
        }
        if (play_.journal.on()) {
            note_work_of_the_fallen();
            note_order_of_casts();
            note_cards();
        }

        for (const Cast& cast : state_.casts) {
            if (stands(cast)) leave_behind(play_, cast);
        }
        end_unit_actions(play_);
        play_.tell(Told::reckoning, clause::discard_elimination);
        take_out_the_fallen(play_);
    }

  private:
    void find_counters() {
        for (const Cast& cast : state_.casts) {
            if (play_.cards[cast.card].has(Op::counter)) countered_.set(cast.target.player.value());
        }
        if (countered_.none() || !play_.journal.on()) return;
        // A counter bears on every cast: on those that it cancels, and on those that it must not.
        for (const Cast& cast : state_.casts) {
            const Card& card = play_.cards[cast.card];
            if (!stands(cast)) {
                play_.tell(Told::countered, clause::discard_counter, &cast - state_.casts.data());
                note_reach(clause::discard_counter, cast);
                if (is_countered_widely(cast.player)) note_reach(clause::discard_counter_reach, cast);
            } else if (countered_[cast.player]) {
                note_reach(card.kind == CardKind::sigil ? clause::discard_counter_spares_sigils
                                                        : clause::discard_counter_spares_counters,
                           cast);
            } else if (can_be_countered(card)) {
                note_reach(clause::discard_counter_reach, cast);
            }
        }
    }

    /// Whether a player loses several spells, or is countered by their own team.
    [[nodiscard]] bool is_countered_widely(int seat) const {
        const auto is_lost = [&](const Cast& cast) { return cast.player == seat && !stands(cast); };
        const auto is_own_counter = [&](const Cast& cast) {
            return play_.cards[cast.card].has(Op::counter) && cast.target.player == seat &&
                   state_.players[cast.player].team == state_.players[seat].team;
        };
        return std::ranges::count_if(state_.casts, is_lost) > 1 ||
               std::ranges::any_of(state_.casts, is_own_counter);
    }

    [[nodiscard]] bool stands(const Cast& cast) const {
        return !countered_[cast.player] || !can_be_countered(play_.cards[cast.card]);
    }

    /// Notes a clause on every place that a cast could change.
    void note_reach(EnchantoriaClause clause, const Cast& cast) const {
        const int seat = cast.target.player.value_or(0);
        for (const CardEffect& effect : play_.cards[cast.card].effects) {
            switch (effect.op) {
                case Op::damage:
                case Op::heal:
                case Op::block:
                case Op::protect:
                    play_.note(clause, place::health(cast.target));
                    play_.note_if(effect.turns.has_value(), clause, place::effects);
                    break;
                case Op::counter: note_cancelled_casts(clause, seat); break;
                case Op::essence: play_.note(clause, place::essence(seat)); break;
                case Op::summon: play_.note(clause, place::units); break;
            }
        }
    }

    void note_cancelled_casts(EnchantoriaClause clause, int seat) const {
        for (const Cast& cast : state_.casts) {
            if (!stands(cast) && cast.player == seat) note_reach(clause, cast);
        }
        play_.note(clause, place::at);
    }

    void add_to(int& total, int amount, EnchantoriaClause clause, const Target& target) const {
        play_.note(clause, place::health(target));
        play_.note_if(total + amount > bound, clause::state_bound, place::health(target));
        play_.tell(Told::share, clause, amount);
        total = bounded_sum(total, amount);
    }

    void absorb(Tally& tally, int amount, EnchantoriaClause clause, const Target& target) const {
        add_to(tally.absorption, amount, clause, target);
        ++tally.absorbers;
    }

    /// Damage or healing that lasts does nothing in the turn in which it is cast.
    void add_unless_lasting(int& total, const Aimed& effect, EnchantoriaClause clause) const {
        if (effect.turns) {
            play_.note(lasting_clause(effect.op), place::health(effect.target));
        } else {
            add_to(total, effect.amount, clause, effect.target);
        }
    }

    void count_new(Tally& tally, const Aimed& effect) const {
        switch (effect.op) {
            case Op::damage: add_unless_lasting(tally.damage, effect, clause::discard_damage); break;
            case Op::heal: add_unless_lasting(tally.healing, effect, clause::discard_healing); break;
            case Op::block: absorb(tally, effect.amount, clause::discard_block, effect.target); break;
            case Op::protect:
                absorb(tally, effect.amount, clause::discard_protection, effect.target);
                tally.newly_protected = true;
                break;
            case Op::counter:
            case Op::essence:
            case Op::summon: break;  // they leave health alone
        }
    }

    void count_casts(Tally& tally, const Target& target) const {
        for (const auto& entry : casts_.at(target)) {
            const Cast& cast = *entry.item;
            if (!stands(cast)) continue;
            play_.tell(Told::from_cast, clause::discard_resolve, &cast - state_.casts.data());
            for (const CardEffect& effect : play_.cards[cast.card].effects) {
                count_new(tally, {effect.op, effect.amount.given(cast.x), effect.turns, target});
                play_.note_if(effect.amount.is_x, clause::discard_x_size, place::health(target));
            }
        }
    }

    void count_units(Tally& tally, const Target& target) const {
        for (const auto& entry : units_.at(target)) {
            const Unit& unit = *entry.item;
            play_.tell(Told::from_unit, clause::discard_unit_action, unit.id);
            const int guard = summons_of(play_.cards, unit).guard;
            if (guard > 0 && unit.controller == target.player)
                absorb(tally, guard, clause::discard_guard, target);

            if (const auto action = action_of(play_.cards, unit); action && action->target == target) {
                count_new(tally, *action);
                play_.note(clause::discard_unit_action, place::health(target));
                play_.note_if(countered_[unit.controller], clause::discard_counter_spares_sigils,
                              place::health(target));
            }
        }
    }

    void count_lasting(Tally& tally, const Target& target) const {
        for (const auto& entry : lasting_.at(target)) {
            const Effect& effect = *entry.item;
            play_.tell(Told::from_lasting, clause::discard_resolve, &effect - state_.effects.data());
            switch (effect.op) {
                case Op::damage:
                    add_to(tally.damage, effect.amount, clause::discard_lasting_damage, target);
                    break;
                case Op::heal:
                    add_to(tally.healing, effect.amount, clause::discard_lasting_healing, target);
                    break;
                case Op::protect: absorb(tally, effect.amount, clause::discard_protection, target); break;
                case Op::block:
                case Op::counter:
                case Op::essence:
                case Op::summon: break;  // none of them is a lasting effect
            }
        }
    }

    void settle(const Target& target, int& health, int maximum) const {
        Tally tally;
        count_casts(tally, target);
        count_units(tally, target);
        count_lasting(tally, target);
        play_.tell(Told::settled, clause::discard_health, target.player.value_or(-1),
                   target.unit.value_or(-1), tally.damage, tally.absorption, tally.healing);

        const int harmed = health - std::max(0, tally.damage - tally.absorption);
        const int uncapped = std::max(harmed, -bound) + tally.healing;
        health = std::min(uncapped, maximum);

        const Place where = place::health(target);
        // Damage alone, or healing alone, needs no formula while health stays in its range.
        const bool is_plain = (tally.damage > 0) != (tally.healing > 0) && tally.absorption == 0 &&
                              uncapped >= 0 && uncapped <= maximum;
        play_.note_if(!is_plain, clause::discard_health, where);
        play_.note_if(tally.newly_protected && tally.damage > 0, clause::discard_protection_timing, where);
        play_.note(clause::discard_only_here, place::at);
        play_.note_if(uncapped > maximum, clause::discard_healing_cap, where);
        play_.note_if(harmed <= 0 && tally.healing > 0, clause::discard_healing, where);
        play_.note_if(harmed < -bound, clause::state_bound, where);
        play_.note_if(tally.absorbers > 1 && tally.damage > 0, clause::discard_absorption_adds, where);
    }

    void note_cards() const {
        for (const Cast& cast : state_.casts) {
            if (stands(cast)) play_.journal.note_card(cast.card);
        }
        for (const Unit& unit : state_.units) {
            if (unit.target || summons_of(play_.cards, unit).guard > 0) play_.journal.note_card(unit.card);
        }
    }

    void note_work_of_the_fallen() const {
        for (const Unit& unit : state_.units) {
            if (unit.health > 0 && state_.players[unit.controller].health > 0) continue;
            if (unit.target) play_.note(clause::discard_simultaneous, place::health(*unit.target));
            play_.note_if(summons_of(play_.cards, unit).guard > 0, clause::discard_simultaneous,
                          place::health({.player = unit.controller}));
        }
        for (const Cast& cast : state_.casts) {
            const bool on_another = cast.target.player != cast.player;
            if (on_another && state_.players[cast.player].health <= 0) {
                note_reach(clause::discard_simultaneous, cast);
            }
        }
    }

    /// Where several players' casts add to the lists, their order must not be that of arrival.
    void note_order_of_casts() const {
        std::bitset<max_players> adders;
        for (const Cast& cast : state_.casts) {
            if (stands(cast) && std::ranges::any_of(play_.cards[cast.card].effects, leaves_something))
                adders.set(cast.player);
        }
        play_.note_if(adders.count() > 1, clause::discard_simultaneous, place::effects, place::units,
                      Place{"/players/*/essence"});
    }

    Play& play_;
    State& state_;
    std::bitset<max_players> countered_;
    ByTarget<Cast> casts_{state_.casts, [](const Cast& cast, auto add) { add(cast.target); }};
    ByTarget<Effect> lasting_{state_.effects, [](const Effect& effect, auto add) { add(effect.on); }};
    ByTarget<Unit> units_{state_.units, [this](const Unit& unit, auto add) {
                              const Target controller{.player = unit.controller};
                              if (unit.target) add(*unit.target);
                              if (summons_of(play_.cards, unit).guard > 0 && unit.target != controller)
                                  add(controller);
                          }};
};

}  // namespace

bool can_be_countered(const Card& card) {
    switch (card.kind) {
        case CardKind::spell: return !card.has(Op::counter);
        case CardKind::sigil: return false;
    }
    no_such_case();
}

void resolve(Play& play) { Resolution(play).run(); }

}  // namespace turnspec::enchantoria
