// A player's orders, and the marks of its cards.
#include "impl/games/sanctum/defaults/parts.hpp"

namespace turnspec::sanctum::defaults {
namespace {

void complete_training(Order& order, const json::object& given) {
    const bool is_recruit = order.as && !mana_of(*order.as);
    require_keys(given, is_recruit ? "square as group minion" : "square as");
    allow_keys(given, is_recruit ? "do square as novice group minion guest guest_slot next_id"
                                 : "do square as novice guest guest_slot");
    if (is_recruit && !order.next_id) order.next_id = order.minion.value() / 3;
}

void complete_card_order(const Cards& cards, Order& order, const json::object& given) {
    require_keys(given, "card");
    const Card& card = cards[order.card.value()];
    std::string keys = "card";
    if (order.do_ == OrderKind::cast && card.target != TargetKind::globe) {
        keys +=
            std::string(" target") + (card.on_minion() ? " minion" : "") + (card.on_group() ? " group" : "");
    }
    require_keys(given, keys);
    allow_keys(given, keys + " do hand_slot mark" + (order.do_ == OrderKind::cast ? " paid fails" : ""));
    if (order.mark == Mark{}) order.mark.reset();
    if (order.paid == card.cost) order.paid.reset();
    order.hand_slot = order.hand_slot.value_or(0);
}

/// A list that is too long stays so, to be refused.
void trim_marks(std::vector<Mark>& marks, const Pile& pile) {
    while (!marks.empty() && marks.size() <= pile.size() && marks.back() == Mark{}) marks.pop_back();
}

}  // namespace

void complete_orders_and_marks(State& state, const Cards& cards, Owner who, const json::object& own) {
    Player& player = state.player(who);
    trim_marks(player.hand_marks, player.hand);
    trim_marks(player.deck_marks, player.deck);

    demand(count(player.orders) <= max_deck, "orders", "has more than the limit of 1,000");
    for_each_given(player.orders, own, "orders", [&](Order& order, const json::object& keys) {
        if (order.do_ == OrderKind::train) {
            complete_training(order, keys);
            // Later in the turn, an effect may have destroyed it.
            demand(state.at != Step::orders_issue || any_structure_at(state, order.square.value()) != nullptr,
                   "square", "has no structure");
        } else if (order.do_ == OrderKind::move) {
            require_keys(keys, "from to group");
            allow_keys(keys, "do from to group");
        } else {
            complete_card_order(cards, order, keys);
        }
    });
}

}  // namespace turnspec::sanctum::defaults
