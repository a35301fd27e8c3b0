// Cancelling an order: all are taken back, and the others are given again (sa.orders.cancel-replays).
#include "model/sanctum/mechanics/mechanics.hpp"

namespace turnspec::sanctum {
namespace {

void take_back_card(Play& play, Player& player, const Order& order, CardId card) {
    put_copy(player.hand, player.hand_marks, std::min(order.hand_slot.value_or(0), count(player.hand)),
             copy_of(order));
    play.note_if(order.mark.has_value(), clause::hand_marks, place::hand_marks);
    if (order.do_ != OrderKind::cast) return;
    play.note_if(order.paid.has_value(), clause::cost_paid, Place{"/players/*/mana"});
    const Pool paid = order.paid.value_or(play.cards[card].cost);
    for (const Mana type : all<Mana>) player.mana[type] = bounded_sum(player.mana[type], paid[type]);
}

void take_back_novice(Structure& structure, const Order& order) {
    structure.novices = bounded_sum(structure.novices, 1);
    if (order.guest)
        structure.guests.insert(
            structure.guests.begin() + std::min(order.guest_slot, count(structure.guests)), *order.guest);
}

void take_back_training(State& state, Player& player, const Order& order) {
    if (Structure* structure = any_structure_at(state, order.square.value()))
        take_back_novice(*structure, order);

    if (const auto type = mana_of(order.as.value())) {
        player.trained_mana[*type] = std::max(0, player.trained_mana[*type] - 1);
        player.mana[*type] = std::max(0, player.mana[*type] - 1);
        return;
    }
    player.next_id = order.next_id.value_or(player.next_id);
    lower_recruit(state, order);
}

void take_back(Play& play, Player& player, const Order& order) {
    if (order.card) take_back_card(play, player, order, *order.card);
    if (order.square) take_back_training(play.state, player, order);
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
        case OrderKind::move: break;
    }
    return order_move(play, input);
}

/// The index of the order that is to take a cancelled founder's place, if one has to
/// (sa.orders.group-orders-stay). All orders have been taken back.
std::optional<int> next_founder(const State& state, std::span<const Order> orders, int index) {
    const Order& cancelled = orders[index];
    const auto is_trained_there = [&](const Order& order) {
        return order.trains_recruit() && order.square == cancelled.square;
    };
    if (!cancelled.trains_recruit() || group_at(state, cancelled.square.value()) ||
        std::ranges::any_of(orders.first(index), is_trained_there))
        return std::nullopt;

    bool is_needed = false;
    for (int later = index + 1; later < count(orders); ++later) {
        if (is_trained_there(orders[later])) return is_needed ? std::optional(later) : std::nullopt;
        is_needed = is_needed || orders[later].group == cancelled.group;
    }
    return std::nullopt;
}

}  // namespace

void cancel(Play& play, Owner who, int index) {
    Player& player = play.state.player(who);
    const Scratch<Order> orders(player.orders.begin(), player.orders.end());
    player.orders.clear();
    for (int i = count(orders) - 1; i >= 0; --i) take_back(play, player, orders[i]);
    play.note(clause::orders_cancel, place::player(who), place::structures);
    play.note_if(std::ranges::count(orders, OrderKind::cast, &Order::do_) > 0, clause::orders_pay,
                 place::mana(who));

    const auto founder = next_founder(play.state, span_of(orders), index);
    play.note_if(founder.has_value(), clause::orders_group_orders_stay, place::player(who));
    play.note_if(founder.has_value(), clause::orders_group_orders_stay_founder, place::player(who));

    Journal replayed = play.journal.on() ? Journal::recording() : Journal();
    Play again{play.state, play.cards, replayed};
    for (int i = 0; i < count(orders); ++i) {
        const int given = i == index ? founder.value_or(index) : i;
        if (given == index || i == founder) continue;
        Order order = orders[given];
        const bool survives = follow_minion(order, orders[index], span_of(orders).subspan(index + 1)) &&
                              !give_again(again, who, order);
        play.note(clause::orders_cancel_replays, place::player(who), place::structures);
        play.note_if(!survives || order.target != orders[given].target, clause::orders_cancel_cascades,
                     place::player(who));
    }
    // The orders' own clauses have a say again, but what changes is the cancel's doing.
    for (const Note& note : replayed.notes()) play.journal.note(note.clause);
    play.note_if(orders[index].trains_recruit(), clause::orders_cancel_replays, place::groups(who));
}

Verdict cancel_order(Play& play, const Input& input) {
    const int index = input.order.value_or(-1);
    if (index < 0 || index >= count(play.state.player(input.player).orders))
        return play.refuse(clause::orders_cancel, Refusal::bad_target);
    cancel(play, input.player, index);
    return std::nullopt;
}

}  // namespace turnspec::sanctum
