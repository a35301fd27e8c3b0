// A player's orders, and the marks of its cards.
#include "impl/games/sanctum/defaults/parts.hpp"

namespace turnspec::sanctum::defaults {
namespace {

void complete_training(const State& state, Order& order, const json::object& given) {
    const bool is_recruit = order.as && !mana_of(*order.as);
    require_keys(given, is_recruit ? "square as group minion" : "square as");
    allow_keys(given, is_recruit ? "do square as novice group minion guest guest_slot next_id"
                                 : "do square as novice guest guest_slot");
    demand_range(order.guest_slot, "guest_slot", 0);
    const Square square = order.square.value_or(Square{});
    // Later in the turn, an effect may have destroyed it.
    demand(state.at != Step::orders_issue || any_structure_at(state, square) != nullptr, "square",
           "has no structure");
    check_on_board(square, "square");
    if (!is_recruit) return;
    check_id(order.group.value_or(0), "group");
    check_id(order.minion.value_or(0), "minion");
    if (!order.next_id) order.next_id = order.minion.value_or(0) / 3;
    demand_range(*order.next_id, "next_id", 0, id_counts - 1);
}

void complete_card_order(const Cards& cards, Order& order, const json::object& given) {
    require_keys(given, "card");
    const Card& card = cards[order.card.value_or(CardId{})];
    std::string keys = "card";
    if (order.do_ == OrderKind::cast && card.target != TargetKind::globe) {
        keys +=
            std::string(" target") + (card.on_minion() ? " minion" : "") + (card.on_group() ? " group" : "");
    }
    require_keys(given, keys);
    allow_keys(given, keys + " do hand_slot mark" + (order.do_ == OrderKind::cast ? " paid fails" : ""));
    if (order.target) within("target", [&] { check_on_board(order.target->square, "square"); });
    within("mark", [&] { demand_range(order.mark.value_or(Mark{}).tokens, "tokens", 0); });
    if (order.mark == Mark{}) order.mark.reset();
    if (order.paid == card.cost) order.paid.reset();
    order.hand_slot = order.hand_slot.value_or(0);
    demand_range(*order.hand_slot, "hand_slot", 0);
}

void check_move(const Order& order, const json::object& given) {
    require_keys(given, "from to group");
    allow_keys(given, "do from to group");
    const Square from = order.from.value_or(Square{});
    check_on_board(from, "from");
    demand(from.stride_to(order.to.value_or(from)).has_value(), "to",
           "is not beside `from`, nor a long stride from it");
}

void complete_marks(std::vector<Mark>& marks, const Pile& pile, const json::object& player,
                    std::string_view key) {
    if (marks.size() > pile.size())
        demand(false, key,
               fmt::format("has {} for {}", counted(marks.size(), "mark"), counted(pile.size(), "card")));
    for_each_given(marks, player, key,
                   [](const Mark& mark, const json::object&) { demand_range(mark.tokens, "tokens", 0); });
    while (!marks.empty() && marks.back() == Mark{}) marks.pop_back();
}

}  // namespace

void complete_orders_and_marks(State& state, const Cards& cards, Owner who, const json::object& own) {
    Player& player = state.player(who);
    complete_marks(player.hand_marks, player.hand, own, "hand_marks");
    complete_marks(player.deck_marks, player.deck, own, "deck_marks");

    std::set<std::optional<int>> ordered_to_move;
    demand(count(player.orders) <= max_deck, "orders", "has more than the limit of 1,000");
    for_each_given(player.orders, own, "orders", [&](Order& order, const json::object& keys) {
        if (order.do_ == OrderKind::train) {
            complete_training(state, order, keys);
        } else if (order.do_ == OrderKind::move) {
            check_move(order, keys);
            demand(ordered_to_move.insert(order.group).second, "group", "has a movement order already");
        } else {
            complete_card_order(cards, order, keys);
        }
    });
}

}  // namespace turnspec::sanctum::defaults
