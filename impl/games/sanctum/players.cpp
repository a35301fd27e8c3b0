// Sanctum's built-in players when they play to test the rules. strategy.cpp is how they play to win.
#include "impl/games/sanctum/aiming.hpp"
#include "impl/games/sanctum/editions.hpp"

namespace turnspec::sanctum {
namespace {

class Tester {
  public:
    Tester(const State& state, const Cards& cards, Dice dice) : state_(state), cards_(cards), dice_(dice) {}

    /// An order that is likely to be legal.
    Input any_order(Owner who) {
        if (dice_.edition() >= second_edition) {
            if (auto order = later_order(who)) return std::move(*order);
        }
        const Player& player = state_.player(who);
        const int roll = dice_.between(1, 100);
        if (roll <= 16) return training(who);
        if (roll <= 50) return cast(who);
        if (roll <= 88) return move(who);
        if (roll <= 91) return {.player = who, .do_ = Verb::discard, .card = any_card(player.hand)};
        if (roll <= 98)
            return {.player = who,
                    .do_ = Verb::cancel,
                    .order = dice_.percent(40) ? 0 : dice_.between(0, count(player.orders))};
        return {.player = who, .do_ = Verb::town_mana, .mana = dice_.pick(all<Mana>)};
    }

    /// An input that is one slip away from a likely one.
    Input reckless() {
        Input input = any_order(dice_.pick(both_players));
        if (state_.player(opponent(input.player)).offers_draw && dice_.percent(25))
            return {input.player, Verb::offer_draw};
        if (state_.at != Step::orders_issue && dice_.percent(40)) return out_of_the_ordinary(input.player);
        switch (dice_.between(0, 11)) {
            case 0: input.player = opponent(input.player); break;
            case 1: input.player = dice_.percent(30) ? Owner::neutral : input.player; break;
            case 2:
            case 3: slip_square(input); break;
            case 4:
            case 5: slip_target(input); break;
            case 6:
                if (input.card) input.card = any_card(state_.player(input.player).deck);
                if (input.order) input.order = -1;
                if (input.as) input.as = dice_.pick(all<Training>);
                break;
            case 7: return out_of_the_ordinary(input.player);
            default: break;
        }
        return input;
    }

    /// The peer's checksum message, with some of its sums wrong.
    Input drifted(Input message) {
        if (!message.sums) return message;
        for (int wrong = dice_.one_of({1, 1, 2, 7}); wrong > 0; --wrong)
            dice_.pick(*message.sums) ^= 1U << dice_.between(0, 31);
        return message;
    }

  private:
    CardId any_card(const Pile& pile) { return pile.empty() ? CardId::unknown : dice_.pick(pile); }

    /// A square on which this owner has a group, or is training one.
    Square square_with(Owner owner) {
        std::vector<Square> squares;
        for (const Group& group : state_.side(owner).groups) squares.push_back(group.square);
        if (owner != Owner::neutral) {
            for (const Order& order : state_.player(owner).orders) {
                if (order.square && order.minion) squares.push_back(*order.square);
            }
        }
        return squares.empty() ? dice_.pick(state_.structures).square : dice_.pick(squares);
    }

    Square busy_square() {
        return square_with(dice_.one_of({Owner::red, Owner::red, Owner::blue, Owner::blue, Owner::neutral}));
    }

    Input training(Owner who) {
        std::vector<Square> own;
        for (const Structure& structure : state_.structures) {
            if (structure.owner == who) own.push_back(structure.square);
        }
        const HouseFacts house = facts_of(state_.player(who).house);
        const Training as = dice_.percent(25) ? training_of(dice_.one_of({house.primary, house.secondary}))
                                              : dice_.one_of({Training::swordsman, Training::archer});
        return {who, Verb::train, dice_.pick(own), as};
    }

    std::optional<Target> target_for(const Card& card) {
        if (card.target == TargetKind::globe) return std::nullopt;
        // Two spells on one target are where squandering and stacking show.
        const std::vector<Order>& orders = state_.player(dice_.pick(both_players)).orders;
        const auto earlier = orders.empty() || dice_.percent(55) ? std::nullopt : dice_.pick(orders).target;
        Square square = earlier ? earlier->square : busy_square();
        if (card.target == TargetKind::structure) square = dice_.pick(state_.structures).square;
        if (card.target == TargetKind::square && (!earlier || group_at(state_, square)))
            square = square.towards(dice_.pick(all<Direction>));
        for (int tries = 0;
             card.terrain && tries < 40 && (!square.on_board() || state_.terrain[square] != card.terrain);
             ++tries) {
            square = dice_.pick(board);
        }
        if (!card.on_minion()) return Target{square};
        const auto found = group_at(state_, square);
        const int size = found ? count(found.group->minions) : 0;
        return Target{square, earlier && earlier->slot
                                  ? *earlier->slot
                                  : dice_.between(0, dice_.percent(30) ? size + 1 : std::max(0, size - 1))};
    }

    Input cast(Owner who) {
        const CardId card = any_card(state_.player(who).hand);
        return {.player = who,
                .do_ = Verb::cast,
                .card = card,
                .target = card == CardId::unknown ? std::nullopt : target_for(cards_[card])};
    }

    Input move(Owner who) {
        const Square from = square_with(who);
        Square to = from.towards(dice_.pick(all<Direction>));
        // Groups that meet on one square are where joins, bounces and moonwalks show.
        for (const Order& order : state_.player(dice_.percent(75) ? who : opponent(who)).orders) {
            const auto wanted = dice_.percent(60) ? order.to : order.from;
            if (wanted && from.direction_to(*wanted) && dice_.percent(70)) to = *wanted;
        }
        return {.player = who, .do_ = Verb::move, .from = from, .to = to};
    }

    /// One that edition 2 brought, or that its cards need.
    std::optional<Input> later_order(Owner who) {
        if (auto training = training_at_a_target(who); training && dice_.percent(20)) return training;
        const int roll = dice_.between(1, 100);
        if (roll <= 23) return aimed_cast(who);
        if (roll <= 31) return move_to_something(who);
        if (roll <= 35) return training_by_nation(who);
        if (roll <= 37) return pick_for_capture(who);
        if (roll <= 60) return towards_cancelling_a_founder(who);
        if (roll <= 68) return order_with_a_mark(who);
        return roll <= 90 ? long_stride(who) : std::nullopt;
    }

    /// Now and then it names a plain copy, or one that is not there.
    std::optional<Input> order_with_a_mark(Owner who) {
        const Player& player = state_.player(who);
        if (player.hand_marks.empty()) return std::nullopt;
        const int index = dice_.between(0, count(player.hand) - 1);
        Input input = input_for_copy(state_, who, dice_.one_of({Verb::cast, Verb::discard}), index);
        if (input.do_ == Verb::cast) input.target = target_for(cards_[player.hand[index]]);
        if (dice_.percent(35)) input.mark = dice_.percent(50) ? Mark{} : dice_.pick(player.hand_marks);
        return input;
    }

    /// For a group in which at least one minion could take it.
    std::optional<Input> long_stride(Owner who) {
        const Square from = square_with(who);
        const auto found = group_at(state_, from);
        const auto is_fast = [](const Stats& stats) { return stats.traits.has(Trait::speed_two); };
        if (!found || std::ranges::none_of(stats_of(state_, cards_, *found.group), is_fast))
            return std::nullopt;
        const Stride stride = dice_.pick(std::span(strides).subspan(enum_size<Direction>));
        return Input{.player = who, .do_ = Verb::move, .from = from, .to = from.after(stride)};
    }

    std::optional<Input> aimed_cast(Owner who) {
        const Pile& hand = state_.player(who).hand;
        if (hand.empty()) return std::nullopt;
        const int index = dice_.between(0, count(hand) - 1);
        return legal_cast(state_, cards_, who, index, dice_.pick(both_players), dice_);
    }

    /// Onto a structure, or a square that bears a spell.
    std::optional<Input> move_to_something(Owner who) {
        std::vector<Square> goals;
        for (const Structure& structure : state_.structures) goals.push_back(structure.square);
        for (const Owner owner : all<Owner>) {
            for (const Spell& spell : state_.side(owner).spells) {
                if (spell.on.square) goals.push_back(*spell.on.square);
            }
        }
        const Square from = square_with(who);
        std::erase_if(goals, [&](Square goal) { return !from.direction_to(goal); });
        if (goals.empty()) return std::nullopt;
        return Input{.player = who, .do_ = Verb::move, .from = from, .to = dice_.pick(goals)};
    }

    Input training_by_nation(Owner who) {
        Input input = training(who);
        const std::vector<Nation>& guests =
            any_structure_at(state_, input.square.value_or(red_sanctum))->guests;
        input.novice =
            guests.empty() || dice_.percent(25) ? nation_of(state_.player(who).house) : dice_.pick(guests);
        if (dice_.percent(10)) input.novice = dice_.pick(all<Nation>);
        return input;
    }

    /// A new recruit can make the target of an earlier cast illegal.
    std::optional<Input> training_at_a_target(Owner who) {
        for (const Order& order : state_.player(who).orders) {
            const Structure* town = order.target ? structure_at(state_, order.target->square) : nullptr;
            if (town != nullptr && town->owner == who && town->novices > 0)
                return Input{who, Verb::train, town->square, Training::archer};
        }
        return std::nullopt;
    }

    Input pick_for_capture(Owner who) {
        const Square square = dice_.pick(state_.structures).square;
        return {.player = who, .do_ = Verb::town_mana, .square = square, .mana = dice_.pick(all<Mana>)};
    }

    /// The next of: an order for a group that was founded this turn, a second recruit for it, and the cancel.
    std::optional<Input> towards_cancelling_a_founder(Owner who) {
        const std::vector<Order>& orders = state_.player(who).orders;
        const auto founder = std::ranges::find_if(orders, [](const Order& order) {
            return order.trains_recruit() && order.group.value_or(0) / count(all<Owner>) == order.next_id;
        });
        if (founder == orders.end()) return std::nullopt;
        const Square square = founder->square.value_or(Square{});
        const auto has_later = [&](bool trains) {
            return std::any_of(founder + 1, orders.end(), [&](const Order& order) {
                return order.group == founder->group && order.trains_recruit() == trains;
            });
        };
        if (!has_later(false))
            return Input{.player = who,
                         .do_ = Verb::move,
                         .from = square,
                         .to = square.towards(dice_.pick(all<Direction>))};
        if (!has_later(true)) return Input{who, Verb::train, square, Training::swordsman};
        return Input{.player = who, .do_ = Verb::cancel, .order = static_cast<int>(founder - orders.begin())};
    }

    void slip_square(Input& input) {
        const Square slip{dice_.between(-1, 1), dice_.between(-1, 1)};
        const auto slipped = [&](Square square) {
            return dice_.percent(15) ? Square{-1, 12} : Square{square.x + slip.x, square.y + slip.y};
        };
        if (input.to) input.to = slipped(*input.to);
        if (input.from && dice_.percent(40)) input.from = busy_square();
        if (input.square)
            input.square = dice_.percent(60) ? dice_.pick(state_.structures).square : slipped(*input.square);
        if (input.target) input.target->square = slipped(input.target->square);
    }

    void slip_target(Input& input) {
        if (input.do_ != Verb::cast) return;
        const Square square = dice_.percent(60)
                                  ? busy_square()
                                  : dice_.pick(state_.structures).square.towards(dice_.pick(all<Direction>));
        input.target =
            Target{square, dice_.percent(50) ? std::optional(dice_.between(-1, max_group)) : std::nullopt};
        if (dice_.percent(15)) input.target.reset();
    }

    Input out_of_the_ordinary(Owner who) {
        const int roll = dice_.between(1, 100);
        if (roll <= 35) return {who, Verb::offer_draw};
        if (roll <= 50) return {who, Verb::confirm};
        if (roll <= 60)
            return {.player = who,
                    .do_ = Verb::concede,
                    .who = dice_.percent(30) ? std::optional(Who::both) : std::nullopt};
        if (roll <= 75) return {.player = who, .do_ = Verb::flagged, .who = dice_.pick(all<Who>)};
        if (roll <= 88) return {.player = who, .do_ = Verb::verbose, .entries = Entries{}};
        return {.player = who, .do_ = Verb::terse, .sums = state_.checksum.sums};
    }

    const State& state_;
    const Cards& cards_;
    Dice dice_;
};

}  // namespace

std::optional<Input> Kit::peer_input(const State& state) {
    if (state.at != Step::checksum_terse && state.at != Step::checksum_verbose) return std::nullopt;
    Input message = checksum_message(state);
    message.player = state.remote();
    return message;
}

Input Kit::idle_input(const State& state) {
    return peer_input(state).value_or(
        Input{state.players.red.confirmed ? Owner::blue : Owner::red, Verb::confirm});
}

Input choose_order(const State& state, const Cards& cards, Owner player, Dice dice, Style style) {
    if (!dice.percent(style.whimsical)) return planned_order(state, cards, player, dice);
    Tester tester(state, cards, dice);
    const bool has_enough = dice.percent(3 * count(state.player(player).orders));
    for (int attempt = 0; attempt < 5 && !has_enough; ++attempt) {
        Input input = tester.any_order(player);
        if (accepts<Rules>(state, cards, input)) return input;
        // Most rules about targets show only in a cast that is refused.
        if (style.illegal > 0 && (input.target || input.mark) && dice.percent(2 * style.illegal))
            return input;
    }
    return {player, Verb::confirm};
}

Input Kit::choose_input(const State& state, const Cards& cards, Dice dice, Style style) {
    Tester tester(state, cards, dice);
    if (dice.percent(style.illegal)) return tester.reckless();
    if (const auto message = peer_input(state))
        return dice.percent(style.illegal) ? tester.drifted(*message) : *message;
    const Owner player = dice.pick(both_players);
    return choose_order(state, cards, state.player(player).confirmed ? opponent(player) : player, dice,
                        style);
}

}  // namespace turnspec::sanctum
