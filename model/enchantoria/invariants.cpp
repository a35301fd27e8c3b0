// Enchantoria's invariants, each a predicate on one transition. They restate the rules on purpose,
// and call none of the code that they watch.
#include <array>
#include <map>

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
    return &move.cards[move.input->card.value_or(CardId{})];
}

bool health_changes_only_in_discard(const Move& move) {
    return move.ran(Step::discard_resolve) ||
           for_every_seat(move, [](int, const Player& before, const Player& after) {
               return before.health == after.health && before.eliminated == after.eliminated;
           });
}

bool mana_is_accounted_for(const Move& move) {
    return for_every_seat(move, [&](int seat, const Player& before, const Player& after) {
        int change = move.ran(Step::draw_mana) && !before.eliminated ? 2 : 0;
        if (const Card* card = card_played(move, seat, Verb::recycle)) change = card->cost.given(0) / 2;
        if (const Card* card = card_played(move, seat, Verb::cast)) change = -card->cost.given(move.input->x);
        return after.mana >= 0 && after.mana == bounded_sum(before.mana, change);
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
        invariant("a refused input changes nothing", clause::input_refusal, refusal_changes_nothing<Rules>),
        invariant("steps follow the tables", clause::discard_next_turn, follows_the_tables<Rules>),
        invariant("health changes and players are eliminated only in Discard", clause::discard_only_here,
                  health_changes_only_in_discard),
        invariant("mana is never spent twice or overdrawn", clause::combat_pay_mana, mana_is_accounted_for),
        invariant("essence is never spent twice or overdrawn", clause::combat_pay_essence,
                  essence_is_accounted_for),
        invariant("cards are conserved", clause::draw_reshuffle, cards_are_conserved, true),
        invariant("a fresh effect does not decay", clause::discard_decay_skips_fresh,
                  fresh_effects_do_not_decay),
    });
    return list;
}

}  // namespace turnspec::enchantoria
