// sa.invariant.fair-play: every step keeps what Legit asks for, and Legit flags just those who lack it.
#include <map>

#include "model/sanctum/invariants/watch.hpp"

namespace turnspec::sanctum::watch {
namespace {

bool has_fair_stats(const State& state, const Cards& cards, const Group& group) {
    return std::ranges::equal(group.minions, stats_of(state, cards, group),
                              [](const Minion& minion, const Stats& stats) {
                                  return minion.hp <= stats.max_hp && minion.level == stats.fair_level;
                              });
}

/// With `counts_orders`, also what a cancelled order would give back.
bool has_fair_cards(const Player& player, const Cards& cards, bool counts_orders) {
    std::map<CardId, int> copies;
    const auto add = [&](const Copy& copy) {
        copies[identity_of(cards, copy.card)] += copy.mark.added ? 0 : 1;
    };
    for (int index = 0; index < count(player.deck); ++index)
        add(copy_at(player.deck, player.deck_marks, index));
    for (int index = 0; index < count(player.hand); ++index)
        add(copy_at(player.hand, player.hand_marks, index));
    for (const Order& order : player.orders) {
        if (counts_orders && order.card) add({*order.card, order.mark.value_or(Mark{})});
    }
    return std::ranges::all_of(copies, [](const auto& card) { return card.second <= max_copies; });
}

/// The same for the novices of a structure.
bool has_fair_novices(const State& state, const Structure& structure, bool counts_orders) {
    std::int64_t novices = structure.novices;
    for (const Owner who : both_players) {
        if (counts_orders)
            novices += std::ranges::count(state.player(who).orders, structure.square, &Order::square);
    }
    return novices <= max_novices;
}

/// All but its mana, which the ledger accounts for.
bool is_fair(const State& state, const Cards& cards, Owner owner) {
    const bool counts_orders = state.at == Step::orders_issue;
    const auto is_fair_group = [&](const Group& group) { return has_fair_stats(state, cards, group); };
    const auto is_fair_structure = [&](const Structure& structure) {
        return structure.owner != owner || has_fair_novices(state, structure, counts_orders);
    };
    return std::ranges::all_of(state.side(owner).groups, is_fair_group) &&
           std::ranges::all_of(state.structures, is_fair_structure) &&
           (owner == Owner::neutral || has_fair_cards(state.player(owner), cards, counts_orders));
}

bool is_fair(const State& state, const Cards& cards) {
    return std::ranges::all_of(all<Owner>, [&](Owner owner) { return is_fair(state, cards, owner); });
}

/// Whether the state has what fair play leaves no trace of: orders that no input of this turn gave. What is
/// off the board is not judged either, and may bring anything back.
bool hides_something(const Move& move) {
    const State& state = move.before;
    const bool has_orders = !state.players.red.orders.empty() || !state.players.blue.orders.empty();
    const auto has_absent = [&](Owner owner) { return !state.side(owner).away.empty(); };
    return (has_orders && state.at < Step::orders_issue) || std::ranges::any_of(all<Owner>, has_absent);
}

bool flags_just_the_unfair(const Move& move) {
    return std::ranges::all_of(both_players, [&](Owner who) {
        const Player& player = move.before.player(who);
        const Yield yield = yield_of(move, who, player.mana_bonus);
        const bool is_flagged = move.after.result && move.after.result->winner != who;
        if (!is_fair(move.before, move.cards, who) || !yield.admits(player.mana)) return is_flagged;
        return !is_flagged || yield.least != yield.most;
    });
}

}  // namespace

bool fair_play_is_not_flagged(const Move& move) {
    if (move.ran(Step::checksum_legit)) return flags_just_the_unfair(move);
    // Stats follow a new recruit only once it arrives.
    const bool awaits_arrivals = move.input != nullptr && any_answers(move, {Trigger::while_});
    return awaits_arrivals || is_fair(move.after, move.cards) || !is_fair(move.before, move.cards) ||
           hides_something(move);
}

}  // namespace turnspec::sanctum::watch
