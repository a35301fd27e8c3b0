// Cancelling an order: all are taken back, and the others are given again (sa.orders.cancel-replays).
#include "model/sanctum/effects/effects.hpp"

namespace turnspec::sanctum {
namespace {

void take_back_card(Play& play, Player& player, const Order& order, CardId card) {
    player.hand.insert(player.hand.begin() + std::min(order.hand_slot.value_or(0), count(player.hand)), card);
    if (order.do_ != OrderKind::cast) return;
    for (const Mana type : all<Mana>)
        player.mana[type] = bounded_sum(player.mana[type], play.cards[card].cost[type]);
}

void take_back_training(State& state, Player& player, const Order& order, Structure& structure) {
    structure.novices = bounded_sum(structure.novices, 1);
    if (order.guest) structure.guests.insert(structure.guests.begin(), *order.guest);

    if (const auto type = mana_of(order.as.value_or(Training::swordsman))) {
        player.trained_mana[*type] = std::max(0, player.trained_mana[*type] - 1);
        player.mana[*type] = std::max(0, player.mana[*type] - 1);
        return;
    }
    player.next_id = order.next_id.value_or(player.next_id);
    if (const auto found = find_host(state, {.minion = order.minion})) {
        found.group->minions.erase(found.group->minions.begin() + found.slot);
        if (found.group->minions.empty()) lift_group(state, found);
    }
}

void take_back(Play& play, Player& player, const Order& order) {
    if (order.card) take_back_card(play, player, order, *order.card);
    if (order.square) take_back_training(play.state, player, order, *structure_at(play.state, *order.square));
}

/// Makes a cast follow its minion once the cancelled recruit is out of their group. False if the
/// cast was at that recruit.
bool follow_minion(Order& order, const Order& cancelled, std::span<const Order> between) {
    if (order.do_ != OrderKind::cast || !order.minion || !cancelled.trains_recruit()) return true;
    if (order.minion == cancelled.minion) return false;
    const bool trained_later = std::ranges::any_of(between, [&](const Order& other) {
        return other.trains_recruit() && other.minion == order.minion && other.square == cancelled.square;
    });
    if (trained_later && order.target && order.target->slot) --*order.target->slot;
    return true;
}

Verdict give_again(Play& play, Owner who, const Order& order) {
    const Input input = input_for(who, order);
    switch (order.do_) {
        case OrderKind::train: return order_training(play, input);
        case OrderKind::cast: return order_cast(play, input);
        case OrderKind::discard: return order_discard(play, input);
        case OrderKind::move: return order_move(play, input);
    }
    no_such_case();
}

}  // namespace

Verdict cancel_order(Play& play, const Input& input) {
    const Owner who = input.player;
    const int index = input.order.value_or(-1);
    Player& player = play.state.player(who);
    if (index < 0 || index >= count(player.orders))
        return play.refuse(clause::orders_cancel, Refusal::bad_target);

    Scratch<Order> orders(player.orders.begin(), player.orders.end());
    player.orders.clear();
    for (int i = count(orders) - 1; i >= 0; --i) take_back(play, player, orders[i]);
    play.note(clause::orders_cancel, place::player(who), place::structures);
    play.note_if(std::ranges::count(orders, OrderKind::cast, &Order::do_) > 0, clause::orders_pay,
                 place::mana(who));

    Journal replayed = play.journal.on() ? Journal::recording() : Journal();
    Play again{play.state, play.cards, replayed};
    const std::span<const Order> later(orders.data() + index + 1, orders.size() - index - 1);
    for (int i = 0; i < count(orders); ++i) {
        if (i == index) continue;
        Order order = orders[i];
        const bool survives = follow_minion(order, orders[index], later) && !give_again(again, who, order);
        play.note(clause::orders_cancel_replays, place::player(who), place::structures);
        play.note_if(!survives || order.target != orders[i].target, clause::orders_cancel_cascades,
                     place::player(who));
    }
    // The orders' own clauses have a say again, but what changes is the cancel's doing.
    for (const Note& note : replayed.notes()) play.journal.note(note.clause);
    play.note_if(orders[index].trains_recruit(), clause::orders_cancel_replays, place::groups(who));
    return std::nullopt;
}

}  // namespace turnspec::sanctum
