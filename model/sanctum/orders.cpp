// Giving orders: train, cast, discard and move.
#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {
namespace {

constexpr Square nowhere{-1, -1};

Minion recruit_of(const Player& player, const Order& order) {
    return new_recruit(order.minion.value_or(0),
                       order.as == Training::archer ? Class::archer : Class::swordsman,
                       order.guest.value_or(nation_of(player.house)));
}

/// The group on a square as one player's orders see it, which is the same on both seats.
class SeenGroup {
  public:
    SeenGroup(Play& play, Owner viewer, Square square) : group_{.square = square} {
        const State& state = play.state;
        if (const auto found = group_at(state, square)) {
            group_ = *found.group;
            owner_ = found.owner;
        }
        if (viewer == state.seat) return;
        for (const Order& order : state.player(state.seat).orders) {
            const int slot = order.trains_recruit() ? slot_of(group_, order.minion.value_or(0)) : -1;
            if (slot < 0) continue;
            group_.minions.erase(group_.minions.begin() + slot);
            play.note(clause::orders_hidden_recruits);
        }
        for (const Order& order : state.player(viewer).orders) {
            if (!order.trains_recruit() || order.square != square || count(group_.minions) == max_group)
                continue;
            group_.id = order.group.value_or(0);
            group_.minions.push_back(recruit_of(state.player(viewer), order));
            owner_ = viewer;
            play.note(clause::orders_remote_recruits);
        }
    }

    [[nodiscard]] Found<const Group> get() const {
        return {owner_, group_.minions.empty() ? nullptr : &group_};
    }

  private:
    Group group_;
    Owner owner_ = Owner::neutral;
};

bool has_order(const Player& player, auto matches) { return std::ranges::any_of(player.orders, matches); }

void record(Play& play, Owner who, const Order& order, SanctumClause clause) {
    play.state.player(who).orders.push_back(order);
    play.note(clause::orders_issue, place::orders(who));
    play.note(clause, place::orders(who));
}

Order take_novice(Play& play, Structure& structure, Training as) {
    Order order{.do_ = OrderKind::train, .square = structure.square, .as = as};
    --structure.novices;
    play.note(clause::orders_train_where);
    play.note(clause::orders_train_where_at_once, place::structure(play.state, structure, "novices"));
    if (!structure.guests.empty()) {
        order.guest = structure.guests.front();
        structure.guests.erase(structure.guests.begin());
        play.note(clause::orders_guests_first, place::groups(structure.owner),
                  place::structure(play.state, structure, "guests"), Place{"/players/*/orders/*/guest"});
    }
    return order;
}

Verdict train_mana(Play& play, Structure& structure, Mana type) {
    const Owner who = structure.owner;
    Player& player = play.state.player(who);
    const HouseFacts house = facts_of(player.house);
    if (structure.kind != StructureKind::sanctum || (type != house.primary && type != house.secondary)) {
        return play.refuse(clause::orders_train_mana, Refusal::bad_target);
    }
    if (structure.novices == 0) return play.refuse(clause::orders_train_where, Refusal::no_novice);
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
    record(play, who, take_novice(play, structure, training_of(type)), clause::orders_train_mana);
    return std::nullopt;
}

Verdict train_recruit(Play& play, Structure& structure, Training as) {
    State& state = play.state;
    const Owner who = structure.owner;
    const SeenGroup seen(play, who, structure.square);
    const auto garrison = seen.get();
    if (garrison && (garrison.owner != who || garrison.group->is_monsters())) {
        return play.refuse(clause::orders_train_where_occupied, Refusal::not_yours);
    }
    if (structure.novices == 0) return play.refuse(clause::orders_train_where, Refusal::no_novice);
    if (garrison && count(garrison.group->minions) == max_group) {
        return play.refuse(clause::orders_group_full, Refusal::group_full);
    }

    Order order = take_novice(play, structure, as);
    order.next_id = state.player(who).next_id;
    order.group = garrison ? garrison.group->id : take_id(state, who);
    order.minion = take_id(state, who);
    play.note(clause::state_ids, Place{"/players/*/orders/*/group"}, Place{"/players/*/orders/*/minion"},
              place::group_ids, place::minion_ids, place::counters);
    record(play, who, order, clause::orders_train_recruit);

    if (who == state.seat) raise_recruit(state, who, order);
    play.note(who == state.seat ? clause::orders_train_recruit : clause::orders_remote_recruits,
              place::groups(who));
    return std::nullopt;
}

bool has_right_form(const Card& card, const std::optional<Target>& target) {
    switch (card.aim()) {
        case Card::Aim::minion: return target && target->square.on_board() && target->slot;
        case Card::Aim::group:
        case Card::Aim::square: return target && target->square.on_board() && !target->slot;
        case Card::Aim::globe: return !target;
    }
    no_such_case();
}

/// Fills in the id of the piece that a cast follows, and checks that piece.
std::optional<SanctumClause> aim(Play& play, Owner who, CardId id, Order& order) {
    const Card& card = play.cards[id];
    if (!has_right_form(card, order.target)) return clause::orders_cast;

    const Target target = order.target.value_or(Target{nowhere});
    const SeenGroup seen(play, who, target.square);
    auto found = seen.get();
    found.slot = target.slot.value_or(0);
    if (found && (found.slot < 0 || found.slot >= count(found.group->minions))) found = {};
    if (found && card.on_minion()) order.minion = found.minion().id;
    if (found && card.on_group()) order.group = found.group->id;
    if (const auto clause = objection(play, who, id, host_of(order), found)) return clause;

    const bool again = has_order(play.state.player(who), [&](const Order& earlier) {
        return earlier.do_ == OrderKind::cast && earlier.card == id && host_of(earlier) == host_of(order);
    });
    play.note_if(again, clause::orders_one_copy_a_turn);
    return again && !card.stacks ? std::optional(clause::orders_one_copy_a_turn) : std::nullopt;
}

void take_from_hand(Play& play, Owner who, CardId card, Order& order) {
    Pile& hand = play.state.player(who).hand;
    order.hand_slot = take_first(hand, card);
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
    if (structure == nullptr || structure->owner != input.player) {
        return play.refuse(clause::orders_train_where, Refusal::not_yours);
    }
    const Training as = input.as.value_or(Training::swordsman);
    const auto type = mana_of(as);
    return type ? train_mana(play, *structure, *type) : train_recruit(play, *structure, as);
}

Verdict order_cast(Play& play, const Input& input) {
    const Owner who = input.player;
    Player& player = play.state.player(who);
    const CardId card = input.card.value_or(CardId::unknown);
    if (!contains(player.hand, card)) return play.refuse(clause::orders_card_in_hand, Refusal::not_in_hand);

    Order order{.do_ = OrderKind::cast, .card = card, .target = input.target};
    if (const auto clause = aim(play, who, card, order)) return play.refuse(*clause, Refusal::bad_target);

    const Pool& cost = play.cards[card].cost;
    if (std::ranges::any_of(all<Mana>, [&](Mana type) { return cost[type] > player.mana[type]; })) {
        return play.refuse(clause::orders_pay, Refusal::not_enough_mana);
    }

    for (const Mana type : all<Mana>) player.mana[type] -= cost[type];
    play.note(clause::orders_pay, place::mana(who));
    take_from_hand(play, who, card, order);
    record(play, who, order, clause::orders_cast);
    return std::nullopt;
}

Verdict order_discard(Play& play, const Input& input) {
    const Owner who = input.player;
    const Player& player = play.state.player(who);
    const CardId card = input.card.value_or(CardId::unknown);
    if (!contains(player.hand, card)) return play.refuse(clause::orders_card_in_hand, Refusal::not_in_hand);
    if (find_by(player.orders, OrderKind::discard, &Order::do_) != nullptr) {
        return play.refuse(clause::orders_discard, Refusal::once_a_turn);
    }
    Order order{.do_ = OrderKind::discard, .card = card};
    take_from_hand(play, who, card, order);
    record(play, who, order, clause::orders_discard);
    return std::nullopt;
}

Verdict order_move(Play& play, const Input& input) {
    const Owner who = input.player;
    const Square from = input.from.value_or(nowhere);
    const Square to = input.to.value_or(nowhere);
    const SeenGroup seen(play, who, from);
    const auto found = seen.get();
    if (!found || found.owner != who || found.group->is_monsters()) {
        return play.refuse(clause::orders_move, Refusal::not_yours);
    }
    if (!to.on_board() || !from.direction_to(to))
        return play.refuse(clause::orders_move, Refusal::bad_target);

    const auto replaced = std::erase_if(play.state.player(who).orders, [&](const Order& order) {
        return order.do_ == OrderKind::move && order.group == found.group->id;
    });
    play.note_if(replaced > 0, clause::orders_move_replaces, place::orders(who));
    play.note_if(replaced > 0 && !play.state.player(who).orders.empty(), clause::orders_move_replaces_last,
                 place::orders(who));
    record(play, who, {.do_ = OrderKind::move, .from = from, .to = to, .group = found.group->id},
           clause::orders_move);
    return std::nullopt;
}

void raise_recruit(State& state, Owner player, const Order& order) {
    const Square square = order.square.value_or(nowhere);
    std::vector<Group>& groups = state.player(player).groups;
    Group* group = find_by(groups, square, &Group::square);
    if (group == nullptr)
        group = &groups.emplace_back(Group{.id = order.group.value_or(0), .square = square});
    group->minions.push_back(recruit_of(state.player(player), order));
}

Input input_for(Owner player, const Order& order) {
    return {player,     verb_of(order.do_), order.square, order.as,
            order.card, order.target,       order.from,   order.to};
}

}  // namespace turnspec::sanctum
