#include "proptests/support/play.hpp"

namespace turnspec::sanctum {
namespace {

using namespace test;

State at_orders(Rng& rng) {
    const Cards& cards = starter_cards();
    return Kit::position(cards, card_pool(cards, std::nullopt), Dice(rng), "orders.issue");
}

TEST(Sanctum, a_turn_runs_the_steps_in_the_order_of_the_table) {
    holds_for(100, [] {
        Rng rng = any_rng();
        State state = reachable_state<Kit>();
        play<Kit>(state, Dice(rng), mixed_play, 200, [](const Transition<Rules>& transition) {
            const Step from = transition.before.at;
            const Step to = transition.after.at;
            if (to == from || to == Step::over) return;
            const bool skips_verbose =
                from == Step::checksum_terse && transition.after.checksum.mismatch.empty();
            RC_ASSERT(static_cast<int>(to) == (static_cast<int>(from) + (skips_verbose ? 2 : 1)) % 24);
        });
    });
}

TEST(Sanctum, after_any_casts_training_and_cancels_the_state_is_that_of_the_surviving_orders) {
    int cancels = 0;
    holds_for(500, [&] {
        const Cards& cards = starter_cards();
        Rng rng = any_rng();
        const State start = at_orders(rng);
        State state = start;
        Journal unread;
        for (int left = any_between(1, 60); left > 0; --left) {
            Dice dice(rng);
            const Owner who = dice.pick(both_players);
            const Input cancel{.player = who, .do_ = Verb::cancel, .order = dice.between(0, 4)};
            const Input input = dice.percent(25) ? cancel : choose_order(state, cards, who, dice, {0, 100});
            if (input.do_ == Verb::confirm || input.do_ == Verb::town_mana) continue;
            if (!Rules::apply(state, cards, input, unread) && input.do_ == Verb::cancel) ++cancels;
        }

        State replayed = start;
        for (const Owner who : both_players) {
            for (const Order& order : state.player(who).orders)
                RC_ASSERT(!Rules::apply(replayed, cards, input_for(who, order), unread).has_value());
        }
        RC_ASSERT(replayed == state);
    });
    EXPECT_GT(cancels, 500);
}

struct Extremes {
    int groups = 0;
    int smaller_side_of_a_fight = 0;

    void observe(const State& state) {
        groups = std::max(groups, count(state.players.red.groups) + count(state.players.blue.groups));
        for (const Group& red : state.players.red.groups) {
            for (const Group& blue : state.players.blue.groups) {
                if (!red.square.direction_to(blue.square)) continue;
                smaller_side_of_a_fight =
                    std::max(smaller_side_of_a_fight, std::min(count(red.minions), count(blue.minions)));
            }
        }
    }
};

TEST(Sanctum, of_1000_simulated_games_900_end_by_capture_and_none_breaks_an_invariant) {
    int captures = 0;
    Extremes extremes;
    for (int seed = 1; seed <= 1000; ++seed) {
        Rng rng = Rng::seeded(seed);
        const auto match = kit().starter()->deal(rng, std::nullopt);
        State state = Kit::read_state(starter_cards(), match->state());
        for (int moves = 0; state.at != Step::over && state.turn <= 200; moves += 100) {
            ASSERT_LT(moves, 200 * 200) << "seed " << seed << " stalls";
            ASSERT_FALSE(HasFailure());
            play<Kit>(state, Dice(rng), {}, 100, [&](const Transition<Rules>& transition) {
                if (const auto* broken = broken_invariant(transition))
                    ADD_FAILURE() << "seed " << seed << " breaks " << broken->id << " from "
                                  << Kit::write_state({transition.cards}, transition.before);
                if (transition.after.at == Step::combat_fight) extremes.observe(transition.after);
            });
        }
        EXPECT_EQ(state.result.value_or(Result{}).by, Ending::capture) << "seed " << seed;
        if (state.result && state.result->by == Ending::capture && state.turn <= 200) ++captures;
    }
    RecordProperty("captures", captures);
    EXPECT_GE(captures, 900);
    EXPECT_GE(extremes.groups, 15);
    EXPECT_GE(extremes.smaller_side_of_a_fight, 7);
}

TEST(Sanctum, a_game_that_never_ends_does_not_grow) {
    const Cards& cards = starter_cards();
    Rng rng = Rng::seeded(5);
    State state = Kit::deal(cards, card_pool(cards, std::nullopt), Dice(rng), std::nullopt);
    for (const Owner owner : all<Owner>)
        state.side(owner).next_id = id_counts - 50;  // the counters wrap on the way
    state.turn = bound - 1000;

    // Nobody comes near the other's Sanctum, and the peer's sums never agree.
    std::size_t largest = 0;
    Journal unread;
    for (int turns = 0; turns < 3000;) {
        const State before = state;
        if (Rules::advance(state, cards, unread)) {
            ASSERT_EQ(broken_invariant<Rules>({cards, before, state}), nullptr);
            if (state.at != Step::start_experience || ++turns % 50 != 0) continue;
            const json::value saved = Kit::write_state({cards}, state);
            ASSERT_TRUE(Kit::read_state(cards, saved) ==
                        state);  // so every id is unique, and every number in range
            largest = std::max(largest, json::serialize(saved).size());
        } else {
            Input input = Kit::choose_input(state, cards, Dice(rng), {0, 50});
            if (input.sums) input.sums->fill(1);
            const Square enemy = state.sanctum_of(opponent(input.player)).square;
            if (input.to && std::abs(input.to->x - enemy.x) + std::abs(input.to->y - enemy.y) <= 2)
                input = {input.player, Verb::confirm};
            Rules::apply(state, cards, input, unread);
            ASSERT_NE(state.at, Step::over);
        }
    }
    EXPECT_EQ(state.turn, bound);
    EXPECT_EQ(count(state.chat), chat_kept);
    EXPECT_LT(state.players.red.next_id, id_counts - 50);
    // The board holds 94 groups of 8, and a minion takes under 150 bytes.
    EXPECT_LT(largest, 94U * 8 * 150);
}

}  // namespace
}  // namespace turnspec::sanctum
