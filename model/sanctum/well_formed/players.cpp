// A well-formed player: its cards, its pools and its orders.
#include <set>

#include "model/sanctum/well_formed/parts.hpp"

namespace turnspec::sanctum::form {
namespace {

/// Demands a key that this kind of order has to have.
template <class T>
const T& needed(const std::optional<T>& value, const Spot& at) {
    at.demand(value.has_value(), "is missing");
    return value.value();
}

void check_amounts(const Pool& pool, const Spot& at) {
    for (const Mana type : all<Mana>) (at / name_of(type)).demand_range(pool[type], 0);
}

void check_mark(const Mark& mark, const Spot& at) { (at / "tokens").demand_range(mark.tokens, 0); }

void check_marks(const std::vector<Mark>& marks, const Pile& pile, const Spot& at) {
    const auto counted = [](const auto& items, const std::string& noun) {
        return std::to_string(items.size()) + ' ' + noun + (items.size() == 1 ? "" : "s");
    };
    if (marks.size() > pile.size())
        at.fail("has " + counted(marks, "mark") + " for " + counted(pile, "card"));
    at.each(marks, check_mark);
}

void check_training(const Order& order, const Spot& at) {
    check_square(needed(order.square, at / "square"), at / "square");
    (at / "guest_slot").demand_range(order.guest_slot, 0);
    if (mana_of(needed(order.as, at / "as"))) {
        (at / "minion").demand(!order.minion, "only a recruit has one");
        return;
    }
    check_id(needed(order.group, at / "group"), at / "group");
    check_id(needed(order.minion, at / "minion"), at / "minion");
    if (order.next_id) (at / "next_id").demand_range(*order.next_id, 0, id_counts - 1);
}

void check_card_order(const Cards& cards, const Order& order, const Spot& at) {
    (at / "card").demand_card(cards, needed(order.card, at / "card"));
    const Card& card = cards[order.card.value()];
    if (order.do_ == OrderKind::cast && card.target != TargetKind::globe) {
        check_square(needed(order.target, at / "target").square, at / "target" / "square");
        if (card.on_minion()) needed(order.minion, at / "minion");
        if (card.on_group()) needed(order.group, at / "group");
    }
    if (order.mark) check_mark(*order.mark, at / "mark");
    if (order.paid) check_amounts(*order.paid, at / "paid");
    if (order.hand_slot) (at / "hand_slot").demand_range(*order.hand_slot, 0);
}

void check_move(const Order& order, const Spot& at) {
    const Square from = needed(order.from, at / "from");
    check_square(from, at / "from");
    (at / "to").demand(from.stride_to(needed(order.to, at / "to")).has_value(),
                       "is not beside `from`, nor a long stride from it");
}

void check_orders(const Cards& cards, const std::vector<Order>& orders, const Spot& at) {
    std::set<int> ordered_to_move;
    at.each(orders, [&](const Order& order, const Spot& its) {
        const bool has_card = order.do_ == OrderKind::cast || order.do_ == OrderKind::discard;
        (its / "card").demand(!order.card || has_card, "only a cast and a discard have one");
        (its / "square").demand(!order.square || order.do_ == OrderKind::train, "only a training has one");
        (its / "from").demand(!order.from || order.do_ == OrderKind::move, "only a move has one");
        if (has_card) {
            check_card_order(cards, order, its);
        } else if (order.do_ == OrderKind::train) {
            check_training(order, its);
        } else {
            check_move(order, its);
            (its / "group")
                .demand(ordered_to_move.insert(needed(order.group, its / "group")).second,
                        "has a movement order already");
        }
    });
}

void check_player(const Cards& cards, const Player& player, const Spot& at) {
    (at / "hand").demand_cards(cards, player.hand);
    (at / "deck").demand_cards(cards, player.deck);
    check_marks(player.hand_marks, player.hand, at / "hand_marks");
    check_marks(player.deck_marks, player.deck, at / "deck_marks");
    check_amounts(player.mana, at / "mana");
    check_amounts(player.trained_mana, at / "trained_mana");
    check_amounts(player.mana_due, at / "mana_due");
    check_amounts(player.mana_bonus, at / "mana_bonus");
    (at / "delta").demand_range(player.delta, -bound);
    check_orders(cards, player.orders, at / "orders");
}

}  // namespace

void check_players(const State& state, const Cards& cards, const Spot& at) {
    for (const Owner who : both_players) check_player(cards, state.player(who), at / name_of(who));
}

}  // namespace turnspec::sanctum::form
