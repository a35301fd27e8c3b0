// sa.invariant.mana-ledger: held + gained = still held + paid + lapsed, for each player and type.
#include "model/sanctum/invariants/watch.hpp"

namespace turnspec::sanctum::watch {
namespace {

using Totals = std::array<std::int64_t, enum_size<Mana>>;

Pool payment_of(const Cards& cards, const Order& cast) {
    return cast.paid.value_or(cards[cast.card.value()].cost);
}

std::vector<Order> casts_of(const Player& player) {
    std::vector<Order> casts = player.orders;
    std::erase_if(casts, [](const Order& order) { return order.do_ != OrderKind::cast; });
    return casts;
}

/// What a player held before this turn's orders: the pool, plus what its casts paid, less what it trained.
/// Nothing if a pool on the way back would be below 0 or at the bound, where the sums are not exact.
std::optional<Totals> held_before_orders(const Cards& cards, const Player& player) {
    Totals held{};
    std::ranges::copy(player.mana.values, held.begin());
    const auto is_exact = [&] { return std::ranges::min(held) >= 0 && std::ranges::max(held) < bound; };
    for (auto order = player.orders.rbegin(); order != player.orders.rend() && is_exact(); ++order) {
        for (const Mana type : all<Mana>) {
            std::int64_t& amount = held.at(static_cast<std::size_t>(type));
            if (order->do_ == OrderKind::cast) amount += payment_of(cards, *order)[type];
            if (order->as == training_of(type)) --amount;
        }
    }
    return is_exact() ? std::optional(held) : std::nullopt;
}

/// Whether the one new order is this cast, with one card out of the hand, at its printed cost unless a mark
/// or an effect can change that.
bool pays_for_one_cast(const Move& move, const Player& before, const Player& after) {
    if (after.orders.size() != before.orders.size() + 1 || after.hand.size() + 1 != before.hand.size())
        return false;
    const Order& cast = after.orders.back();
    const bool has_printed_cost =
        !cast.mark && !any_effect(move, [](const Effect& effect) { return effect.op == Op::cost; });
    return std::ranges::equal(before.orders, std::span(after.orders).first(before.orders.size())) &&
           cast.do_ == OrderKind::cast && cast.card == move.input->card && !(has_printed_cost && cast.paid);
}

/// Whether every cast that is on record was there before.
bool adds_no_cast(const Player& before, const Player& after) {
    const std::vector<Order> were = casts_of(before);
    const std::vector<Order> are = casts_of(after);
    return std::ranges::all_of(are, [&](const Order& cast) {
        return std::ranges::count(are, cast.card, &Order::card) <=
               std::ranges::count(were, cast.card, &Order::card);
    });
}

bool input_balances(const Move& move, const Player& before, const Player& after) {
    const auto held = held_before_orders(move.cards, before);
    const bool is_at_bound = contains(after.mana.values, bound);
    return (move.input->do_ == Verb::cast ? pays_for_one_cast(move, before, after)
                                          : adds_no_cast(before, after)) &&
           (!held || is_at_bound || held_before_orders(move.cards, after) == held);
}

}  // namespace

bool Yield::admits(const Pool& pool) const {
    return std::ranges::all_of(
        all<Mana>, [&](Mana type) { return pool[type] >= least[type] && pool[type] <= most[type]; });
}

Yield yield_of(const Move& move, Owner player, const Pool& one_off) {
    Pool plain;
    for (const Mana type : all<Mana>) {
        const auto yields_it = [&](const Structure& one) { return one.owner == player && one.mana == type; };
        const auto structures = static_cast<int>(std::ranges::count_if(move.before.structures, yields_it));
        plain[type] = bounded_sum(bounded_sum(move.before.player(player).trained_mana[type], one_off[type]),
                                  structures);
    }
    Yield yield{plain, plain};
    for (const Effect* effect : effects_in_play(move)) {
        const bool changes_types = effect->op == Op::yield || effect->op == Op::swap;
        const bool is_income = effect->when == Trigger::income;
        if (changes_types || (is_income && effect->op == Op::mana)) yield.most.values.fill(bound);
        if (changes_types || (is_income && effect->op == Op::drain) || effect->what.has(Deed::mana))
            yield.least = {};
    }
    return yield;
}

bool mana_ledger_balances(const Move& move) {
    return std::ranges::all_of(both_players, [&](Owner who) {
        const Player& before = move.before.player(who);
        const Player& after = move.after.player(who);
        if (std::ranges::min(after.mana.values) < 0) return false;
        if (move.accepted() && move.input->player == who) return input_balances(move, before, after);
        if (!adds_no_cast(before, after)) return false;
        if (!move.ran(Step::start_mana)) return after.mana == before.mana;
        // All that was held lapses, and what was due is paid once.
        return yield_of(move, who, before.mana_due).admits(after.mana) && after.mana_due == Pool{};
    });
}

}  // namespace turnspec::sanctum::watch
