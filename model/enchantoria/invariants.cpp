// Enchantoria's invariants (spec/enchantoria/invariants.md), each a predicate on one transition. They
// restate the rules on purpose, and call none of the code that they watch.
#include <array>
#include <map>
#include <set>

#include "model/core/invariants.hpp"
#include "model/enchantoria/rules.hpp"

namespace turnspec::enchantoria {
namespace {

using Move = Transition<Rules>;
using EssenceTotals = std::map<std::string, std::int64_t>;

bool for_every_seat(const Move& move, auto holds) {
    if (move.before.players.size() != move.after.players.size()) return false;
    for (int seat = 0; seat < count(move.before.players); ++seat) {
        if (!holds(seat, move.before.players[seat], move.after.players[seat])) return false;
    }
    return true;
}

/// The card of an accepted input of this kind from this seat, or null.
const Card* card_played(const Move& move, int seat, Verb verb) {
    if (!move.accepted() || move.input->player != seat || move.input->do_ != verb) return nullptr;
    return &move.cards[move.input->card.value()];
}

/// Whether every living player is ready, or becomes so by this input.
bool nobody_is_awaited(const Move& move) {
    const bool readies =
        move.accepted() && contains(std::array{Verb::recycle, Verb::pass, Verb::ready}, move.input->do_);
    return for_every_seat(move, [&](int seat, const Player& before, const Player&) {
        return before.eliminated || before.ready || (readies && move.input->player == seat);
    });
}

/// The step that has to follow a move that was not refused.
Step step_due(const Move& move) {
    const Step from = move.before.at;
    const auto gave = [&](Verb verb) { return move.accepted() && move.input->do_ == verb; };
    if (from == Step::preparation_recycle) return nobody_is_awaited(move) ? Step::combat_declare : from;
    if (from == Step::combat_declare || from == Step::combat_countdown) {
        if (nobody_is_awaited(move) || (gave(Verb::tick) && move.before.countdown == 0))
            return Step::discard_resolve;
        return gave(Verb::countdown) ? Step::combat_countdown : from;
    }
    if (from != Step::discard_cards) return from == Step::over ? from : step_after(from);

    std::set<int> teams;
    for (const Player& player : move.before.players) {
        if (!player.eliminated) teams.insert(player.team);
    }
    return count(teams) > 1 ? Step::draw_cards : Step::over;
}

bool steps_follow_the_table(const Move& move) {
    if (move.refused) return true;
    return move.after.at == step_due(move) &&
           counts_turns(move, move.ran(Step::discard_cards) && move.after.at != Step::over);
}

bool elimination_is_only_in_discard(const Move& move) {
    return for_every_seat(move, [&](int, const Player& before, const Player& after) {
        if (move.ran(Step::discard_resolve) && !before.eliminated)
            return after.eliminated == (after.health <= 0);
        return before.health == after.health && before.eliminated == after.eliminated;
    });
}

std::vector<Cast> casts_of(const State& state, int seat) {
    std::vector<Cast> casts = state.casts;
    std::erase_if(casts, [&](const Cast& cast) { return cast.player != seat; });
    return casts;
}

/// Whether the casts that a seat has on record gain just the one that was accepted, or else none.
bool records_each_cast_once(const Move& move, int seat) {
    const std::vector<Cast> before = casts_of(move.before, seat);
    std::vector<Cast> after = casts_of(move.after, seat);
    if (move.ran(Step::discard_cards)) return after.empty();
    if (card_played(move, seat, Verb::cast) == nullptr) return after == before;

    const Cast accepted{seat, move.input->card.value(), move.input->target.value_or(Target{.player = seat}),
                        move.input->x};
    const auto recorded = std::ranges::find(after, accepted);
    if (recorded == after.end()) return false;
    after.erase(recorded);
    return std::ranges::is_permutation(after, before);
}

bool mana_ledger_balances(const Move& move) {
    return for_every_seat(move, [&](int seat, const Player& before, const Player& after) {
        int gained = move.ran(Step::draw_mana) && !before.eliminated ? 2 : 0;
        if (const Card* card = card_played(move, seat, Verb::recycle)) gained = card->cost.given(0) / 2;
        const Card* cast = card_played(move, seat, Verb::cast);
        const int paid = cast != nullptr ? cast->cost.given(move.input->x) : 0;
        const int lapsed = std::max(before.mana + gained - bound, 0);
        return after.mana >= 0 && before.mana + gained - paid - lapsed == after.mana &&
               records_each_cast_once(move, seat);
    });
}

/// What a seat's essence gains in discard.resolve: that of the casts at it which are not countered.
void add_essence_gains(const Move& move, int seat, EssenceTotals& totals) {
    for (const Cast& cast : move.before.casts) {
        const Card& card = move.cards[cast.card];
        const bool countered = std::ranges::any_of(move.before.casts, [&](const Cast& other) {
            return other.target.player == cast.player && move.cards[other.card].has(Op::counter);
        });
        if (cast.target.player != seat) continue;
        if (countered && card.kind == CardKind::spell && !card.has(Op::counter)) continue;
        for (const CardEffect& effect : card.effects) {
            if (effect.op == Op::essence) totals[effect.element] += effect.amount.given(cast.x);
        }
    }
}

bool essence_is_accounted_for(const Move& move) {
    return for_every_seat(move, [&](int seat, const Player& before, const Player& after) {
        if (after.eliminated && !before.eliminated) return after.essence.empty();
        EssenceTotals balance;
        for (const Essence& entry : before.essence) {
            const bool lapses = move.ran(Step::discard_decay) && entry.turns == 1 && !entry.fresh;
            if (!lapses) balance[entry.element] += entry.amount;
        }
        if (move.ran(Step::discard_resolve)) add_essence_gains(move, seat, balance);
        if (const Card* card = card_played(move, seat, Verb::cast)) {
            for (const auto& [element, amount] : card->essence) balance[element] -= amount;
        }
        for (const Essence& entry : after.essence) {
            if (entry.amount <= 0) return false;
            balance[entry.element] -= entry.amount;
        }
        return std::ranges::all_of(balance, [](const auto& element) { return element.second == 0; });
    });
}

Pile cards_owned(const State& state, int seat) {
    const Player& player = state.players[seat];
    Pile cards = player.deck;
    cards.insert(cards.end(), player.hand.begin(), player.hand.end());
    cards.insert(cards.end(), player.discard.begin(), player.discard.end());
    for (const Cast& cast : state.casts) {
        if (cast.player == seat) cards.push_back(cast.card);
    }
    std::ranges::sort(cards);
    return cards;
}

bool cards_are_conserved(const Move& move) {
    return for_every_seat(move, [&](int seat, const Player&, const Player&) {
        return cards_owned(move.before, seat) == cards_owned(move.after, seat);
    });
}

/// Whether the fresh items of `before` are all in `after`, in order, with only their mark gone.
template <class Item>
bool keeps_fresh(const std::vector<Item>& before, const std::vector<Item>& after) {
    auto rest = after.begin();
    for (Item item : before) {
        if (!item.fresh) continue;
        item.fresh = false;
        rest = std::find(rest, after.end(), item);
        if (rest == after.end()) return false;
        ++rest;
    }
    return true;
}

bool fresh_effects_do_not_decay(const Move& move) {
    if (!move.ran(Step::discard_decay)) return true;
    return keeps_fresh(move.before.effects, move.after.effects) &&
           for_every_seat(move, [](int, const Player& before, const Player& after) {
               return keeps_fresh(before.essence, after.essence);
           });
}

}  // namespace

std::span<const Invariant<Rules>> Rules::invariants() {
    static constexpr auto list = std::to_array<Invariant<Rules>>({
        invariant("en.invariant.refusal", "a refused input changes nothing", clause::input_refusal,
                  refusal_changes_nothing<Rules>),
        invariant("en.invariant.well-formed", "the state stays well formed", clause::state_load,
                  stays_well_formed<Rules>, true),
        invariant("en.invariant.steps", "steps follow the tables", clause::discard_next_turn,
                  steps_follow_the_table),
        invariant("en.invariant.elimination", "health changes and players are eliminated only in Discard",
                  clause::discard_only_here, elimination_is_only_in_discard),
        invariant("en.invariant.mana-ledger", "mana is never spent twice or overdrawn",
                  clause::combat_pay_mana, mana_ledger_balances),
        invariant("en.invariant.essence-ledger", "essence is never spent twice or overdrawn",
                  clause::combat_pay_essence, essence_is_accounted_for),
        invariant("en.invariant.cards", "cards are conserved", clause::draw_reshuffle, cards_are_conserved,
                  true),
        invariant("en.invariant.fresh", "a fresh effect does not decay", clause::discard_decay_skips_fresh,
                  fresh_effects_do_not_decay),
    });
    return list;
}

}  // namespace turnspec::enchantoria
