// Giving orders: train, cast, discard and move.
#include "model/sanctum/mechanics/mechanics.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

constexpr Square nowhere{-1, -1};

bool has_order(const Player& player, auto matches) { return std::ranges::any_of(player.orders, matches); }

void record(Play& play, Owner who, const Order& order, SanctumClause clause) {
    play.state.player(who).orders.push_back(order);
    play.note(clause::orders_issue, place::orders(who));
    play.note(clause, place::orders(who));
}

/// Where a training finds its novice: at an index of `guests`, or past their end for one of the owner's own.
std::optional<int> find_novice(Play& play, const Structure& structure, std::optional<Nation> wanted) {
    const std::vector<Nation>& guests = structure.guests;
    if (structure.novices == 0) return std::nullopt;
    if (!wanted) return 0;
    play.note(clause::orders_novice);
    if (wanted == nation_of(play.state.player(structure.owner).house) && structure.novices > count(guests))
        return count(guests);
    const auto guest = std::ranges::find(guests, *wanted);
    return guest != guests.end() ? std::optional(static_cast<int>(guest - guests.begin())) : std::nullopt;
}

Order take_novice(Play& play, Structure& structure, const Input& input, int slot) {
    Order order{.do_ = OrderKind::train, .square = structure.square, .as = input.as, .novice = input.novice};
    --structure.novices;
    play.note(clause::orders_train_where);
    play.note(clause::orders_train_where_at_once, place::structure(play.state, structure, "novices"));
    play.note_if(input.novice || !structure.guests.empty(),
                 input.novice ? clause::orders_novice : clause::orders_guests_first,
                 place::groups(structure.owner), place::structure(play.state, structure, "guests"),
                 Place{"/players/*/orders/*/guest"});
    if (slot < count(structure.guests)) {
        order.guest = structure.guests[slot];
        order.guest_slot = slot;
        structure.guests.erase(structure.guests.begin() + slot);
    }
    return order;
}

Verdict train_mana(Play& play, Structure& structure, const Input& input, Mana type) {
    const Owner who = structure.owner;
    Player& player = play.state.player(who);
    const HouseFacts house = facts_of(player.house);
    if (structure.kind != StructureKind::sanctum || (type != house.primary && type != house.secondary)) {
        return play.refuse(clause::orders_train_mana, Refusal::bad_target);
    }
    const auto novice = find_novice(play, structure, input.novice);
    if (!novice) return play.refuse(clause::orders_train_where, Refusal::no_novice);
    if (has_order(player,
                  [](const Order& order) { return order.do_ == OrderKind::train && !order.minion; })) {
        return play.refuse(clause::orders_mana_once, Refusal::once_a_turn);
    }

    const auto garrison = group_at(play.state, structure.square);
    play.note_if(garrison && garrison.owner != who,
                 clause::orders_train_where_occupied);  // it bars only recruits
    play.note_if(player.mana[type] == bound, clause::state_bound, place::mana(who));
    player.trained_mana[type] = bounded_sum(player.trained_mana[type], 1);
    player.mana[type] = bounded_sum(player.mana[type], 1);
    play.note(clause::orders_train_mana, place::mana(who), place::trained_mana(who));
    record(play, who, take_novice(play, structure, input, *novice), clause::orders_train_mana);
    return std::nullopt;
}

/// Cancels the latest cast at this group, or at a minion in it, that its new recruit has made illegal.
void recheck_casts(Play& play, Owner who, int group) {
    const std::vector<Order>& orders = play.state.player(who).orders;
    if (find_by(orders, OrderKind::cast, &Order::do_) == nullptr) return;
    const Sight sight(play, who);
    for (int index = count(orders) - 1; index >= 0; --index) {
        const Order& order = orders[index];
        const auto target =
            order.do_ == OrderKind::cast ? find_host(sight.state(), host_of(order)) : Found<const Group>{};
        if (!target || target.group->id != group) continue;
        Journal unread;
        if (!objection(sight.view().noting_in(unread), {who, copy_of(order)}, host_of(order))) continue;
        play.note(clause::orders_recheck, place::player(who), place::structures);
        cancel(play, who, index);
        return;
    }
}

Verdict train_recruit(Play& play, Structure& structure, const Input& input) {
    State& state = play.state;
    const Owner who = structure.owner;
    const Sight sight(play, who);
    const auto garrison = sight.group_on(structure.square);
    play.note_if(garrison && garrison.group->control, clause::movement_control);
    if (garrison && (garrison.owner != who || garrison.group->is_monsters() ||
                     control_of(who, *garrison.group) != Control::player)) {
        return play.refuse(clause::orders_train_where_occupied, Refusal::not_yours);
    }
    const auto novice = find_novice(play, structure, input.novice);
    if (!novice) return play.refuse(clause::orders_train_where, Refusal::no_novice);
    if (garrison && count(garrison.group->minions) == max_group) {
        return play.refuse(clause::orders_group_full, Refusal::group_full);
    }

    play.note_if(garrison && count(garrison.group->minions) == max_group - 1, clause::orders_group_full);
    if (garrison && has_trait(sight.view(), *garrison.group, Trait::cannot_join))
        return play.refuse(clause::movement_cannot_join, Refusal::forbidden);

    Order order = take_novice(play, structure, input, *novice);
    order.next_id = state.player(who).next_id;
    order.group = garrison ? garrison.group->id : take_id(state, who);
    order.minion = take_id(state, who);
    play.note(clause::state_ids, Place{"/players/*/orders/*/group"}, Place{"/players/*/orders/*/minion"},
              place::group_ids, place::minion_ids, place::counters);
    record(play, who, order, clause::orders_train_recruit);

    if (who == state.seat) raise_recruit(state, who, order);
    play.note(who == state.seat ? clause::orders_train_recruit : clause::orders_remote_recruits,
              place::groups(who));
    recheck_casts(play, who, *order.group);
    return std::nullopt;
}

bool has_right_form(const Card& card, const std::optional<Target>& target) {
    switch (card.aim()) {
        case Card::Aim::minion: return target && target->square.on_board() && target->slot;
        case Card::Aim::group:
        case Card::Aim::square: return target && target->square.on_board() && !target->slot;
        case Card::Aim::globe: break;
    }
    return !target;
}

/// Fills in the id of the piece that a cast follows, and checks that piece.
std::optional<SanctumClause> aim(Play& play, const Sight& sight, Owner who, Order& order) {
    const CardId id = copy_of(order).card;
    const Card& card = play.cards[id];
    if (!has_right_form(card, order.target)) return clause::orders_cast;

    const Target target = order.target.value_or(Target{nowhere});
    auto found = sight.group_on(target.square);
    found.slot = target.slot.value_or(0);
    if (found && (found.slot < 0 || found.slot >= count(found.group->minions))) found = {};
    if (found && card.on_minion()) order.minion = found.minion().id;
    if (found && card.on_group()) order.group = found.group->id;
    if (!found && card.on_minion()) return clause::target_minion;
    if (!found && card.on_group()) return clause::target_group;
    if (const auto clause = objection(sight.view(), {who, copy_of(order)}, host_of(order))) return clause;

    const bool again = has_order(play.state.player(who), [&](const Order& earlier) {
        if (earlier.do_ != OrderKind::cast || host_of(earlier) != host_of(order)) return false;
        const bool is_same = identity_of(play.cards, earlier.card.value()) == identity_of(play.cards, id);
        play.note_if(is_same && earlier.card != id, clause::target_same_as);
        return is_same;
    });
    play.note_if(again, clause::orders_one_copy_a_turn);
    return again && !card.stacks ? std::optional(clause::orders_one_copy_a_turn) : std::nullopt;
}

/// An order for the copy at an index of the hand.
Order order_for(const Player& player, OrderKind kind, int index) {
    const Copy copy = copy_at(player.hand, player.hand_marks, index);
    return {.do_ = kind,
            .card = copy.card,
            .hand_slot = index,
            .mark = copy.mark == Mark{} ? std::nullopt : std::optional(copy.mark)};
}

void take_from_hand(Play& play, Owner who, int index) {
    Player& player = play.state.player(who);
    const Pile& hand = player.hand;
    play.note_if(!player.hand_marks.empty(), clause::hand_marks, place::hand_marks,
                 Place{"/players/*/orders/*/mark"});
    const CardId card = take_copy(player.hand, player.hand_marks, index).card;
    play.note(clause::orders_card_in_hand, place::hand(who));
    play.note_if(contains(hand, card), clause::orders_card_in_hand_first_copy,
                 Place{"/players/@/hand/*", {}, name_of(who)}, Place{"/players/*/orders/*/hand_slot"});
    play.note(clause::orders_card_in_hand_no_pile, place::deck(who));
}

Verb verb_of(OrderKind kind) {
    switch (kind) {
        case OrderKind::train: return Verb::train;
        case OrderKind::cast: return Verb::cast;
        case OrderKind::discard: return Verb::discard;
        case OrderKind::move: return Verb::move;
    }
    no_such_case();
}

}  // namespace

Verdict order_training(Play& play, const Input& input) {
    Structure* structure = structure_at(play.state, input.square.value_or(nowhere));
    play.note_if(structure != any_structure_at(play.state, input.square.value_or(nowhere)),
                 clause::structure_absent);
    if (structure == nullptr || structure->owner != input.player) {
        return play.refuse(clause::orders_train_where, Refusal::not_yours);
    }
    const auto type = mana_of(input.as.value_or(Training::swordsman));
    return type ? train_mana(play, *structure, input, *type) : train_recruit(play, *structure, input);
}

Verdict order_cast(Play& play, const Input& input) {
    const Owner who = input.player;
    Player& player = play.state.player(who);
    const auto index = find_in_hand(play, input);
    if (!index) return play.refuse(clause::orders_card_in_hand, Refusal::not_in_hand);

    Order order = order_for(player, OrderKind::cast, *index);
    order.target = input.target;
    const Copy copy = copy_of(order);
    const Sight sight(play, who);
    play.journal.note_card(copy.card);
    if (const auto clause = aim(play, sight, who, order)) return play.refuse(*clause, Refusal::bad_target);
    if (const auto clause = prohibition(sight.view(), {who, copy}, host_of(order)))
        return play.refuse(*clause, Refusal::forbidden);

    const Pool cost = cost_of(sight.view(), who, copy, host_of(order));
    if (std::ranges::any_of(all<Mana>, [&](Mana type) { return cost[type] > player.mana[type]; })) {
        return play.refuse(clause::orders_pay, Refusal::not_enough_mana);
    }

    const auto is_just_enough = [&](Mana type) { return cost[type] > 0 && cost[type] == player.mana[type]; };
    play.note_if(std::ranges::any_of(all<Mana>, is_just_enough), clause::orders_pay);
    for (const Mana type : all<Mana>) player.mana[type] -= cost[type];
    play.note(clause::orders_pay, place::mana(who));
    if (cost != play.cards[copy.card].cost) order.paid = cost;
    play.note_if(order.paid.has_value(), clause::cost_paid, Place{"/players/*/orders/*/paid"});
    take_from_hand(play, who, *index);
    record(play, who, order, clause::orders_cast);
    return std::nullopt;
}

Verdict order_discard(Play& play, const Input& input) {
    const Owner who = input.player;
    const Player& player = play.state.player(who);
    const auto index = find_in_hand(play, input);
    if (!index) return play.refuse(clause::orders_card_in_hand, Refusal::not_in_hand);
    if (find_by(player.orders, OrderKind::discard, &Order::do_) != nullptr) {
        return play.refuse(clause::orders_discard, Refusal::once_a_turn);
    }
    if (is_forbidden(Sight(play, who).view(), who, Deed::discard))
        return play.refuse(clause::op_forbid, Refusal::forbidden);
    const Order order = order_for(player, OrderKind::discard, *index);
    take_from_hand(play, who, *index);
    record(play, who, order, clause::orders_discard);
    return std::nullopt;
}

Verdict order_move(Play& play, const Input& input) {
    const Owner who = input.player;
    const Square from = input.from.value_or(nowhere);
    const Square to = input.to.value_or(nowhere);
    const Sight sight(play, who);
    const auto found = sight.group_on(from);
    play.note_if(found && found.group->control, clause::movement_control);
    if (!found || found.owner != who || control_of(who, *found.group) != Control::player) {
        return play.refuse(clause::orders_move, Refusal::not_yours);
    }
    const auto stride = to.on_board() ? from.stride_to(to) : std::nullopt;
    if (!stride || (stride->is_long() && !Traveller(sight.view(), found).has_speed_two()))
        return play.refuse(clause::orders_move, Refusal::bad_target);
    play.note_if(stride->is_long(), clause::movement_speed_two);

    const auto replaced = std::erase_if(
        play.state.player(who).orders, [&](const Order& order) { return order.is_move_of(found.group->id); });
    play.note_if(replaced > 0, clause::orders_move_replaces, place::orders(who));
    play.note_if(replaced > 0 && !play.state.player(who).orders.empty(), clause::orders_move_replaces_last,
                 place::orders(who));
    record(play, who, {.do_ = OrderKind::move, .from = from, .to = to, .group = found.group->id},
           clause::orders_move);
    return std::nullopt;
}

Input input_for(Owner player, const Order& order) {
    return {.player = player,
            .do_ = verb_of(order.do_),
            .square = order.square,
            .as = order.as,
            .card = order.card,
            .target = order.target,
            .from = order.from,
            .to = order.to,
            .novice = order.novice,
            .mark = order.mark};
}

}  // namespace turnspec::sanctum
