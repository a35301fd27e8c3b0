// What the C++ library offers its callers beyond steps and inputs (docs/libraries.md).
#include <gmock/gmock.h>

#include <map>

#include "proptests/support/play.hpp"

namespace turnspec::test {
namespace {

TEST(PublicCalls, a_shuffle_follows_from_the_callers_own_draws) {
    struct AlwaysFirst : Draws {
        int below(int /*n*/) override { return 0; }
    };
    using namespace enchantoria;
    State state = state_from<Kit>(R"({"players": [{"discard": ["spark", "mend", "hush"]}, {}]})");
    const Rng before = state.rng;
    AlwaysFirst draws;
    Journal unread;
    ASSERT_TRUE(Rules::advance_with(draws, state, starter_cards(), unread));

    // The last card changes places with the first, and then the second does.
    Pile drawn = state.players[0].hand;
    drawn.insert(drawn.end(), state.players[0].deck.begin(), state.players[0].deck.end());
    const Cards& cards = starter_cards();
    EXPECT_EQ(drawn, (Pile{cards.id("mend"), cards.id("hush"), cards.id("spark")}));
    EXPECT_EQ(state.rng, before);
}

TEST(PublicCalls, an_audience_hears_each_of_the_ten_rounds_of_a_fight) {
    struct RoundCounter : Audience {
        std::vector<int> rounds;
        void hear(const Happening& happening) override {
            if (happening.kind == "round") rounds.push_back(happening.numbers[0]);
        }
    };
    auto state = state_from<sanctum::Kit>(R"({"at": "combat.fight", "players": {
        "red": {"groups": [{"square": [5, 5], "minions": [{"hp": 500}]}]},
        "blue": {"groups": [{"square": [5, 6], "minions": [{"hp": 500}]}]}}})");
    RoundCounter audience;
    Journal journal = Journal::recording(audience);
    ASSERT_TRUE(sanctum::Rules::advance(state, sanctum::starter_cards(), journal));
    EXPECT_THAT(audience.rounds, testing::ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
}

TEST(PublicCalls, without_cards_only_hostile_neighbours_meet) {
    const auto state = state_from<sanctum::Kit>(R"({"initiative": "blue", "players": {
        "red": {"groups": [{"id": 0, "square": [5, 5], "minions": [{}]}, {"id": 3, "square": [5, 4], "minions": [{}]}]},
        "blue": {"groups": [{"id": 1, "square": [5, 6], "minions": [{}]}]}}})");
    const sanctum::Meetings found = sanctum::meetings(state);
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0].first, 1);
    EXPECT_EQ(found[0].second, 0);
}

TEST(PublicCalls, every_host_but_the_globe_has_a_square) {
    using namespace sanctum;
    const State state = state_from<Kit>(
        R"({"players": {"red": {"groups": [{"id": 0, "square": [5, 5], "minions": [{"id": 3}]}]}}})");
    EXPECT_EQ(square_of(state, {.minion = 3}), (Square{5, 5}));
    EXPECT_EQ(square_of(state, {.group = 0}), (Square{5, 5}));
    EXPECT_EQ(square_of(state, {.square = Square{7, 6}}), (Square{7, 6}));
    EXPECT_EQ(square_of(state, {}), std::nullopt);
}

TEST(PublicCalls, a_token_makes_a_copy_dearer_by_one_of_its_primary_mana) {
    using namespace sanctum;
    Pool expected;  // Pyx is of Life, and costs 1 clarity and 1 world
    expected[Mana::clarity] = 2;
    expected[Mana::world] = 1;
    const Copy copy{starter_cards().id("pyx"), {.tokens = 1}};
    EXPECT_EQ(cost_of(state_from<Kit>("{}"), starter_cards(), Owner::red, copy), expected);
}

TEST(PublicCalls, the_digest_of_a_map_has_its_keys_and_its_values) {
    using Map = std::map<int, int>;
    EXPECT_EQ(digest(Map{{1, 2}}), digest(Map{{1, 2}}));
    EXPECT_NE(digest(Map{{1, 2}}), digest(Map{{1, 3}}));
    EXPECT_NE(digest(Map{{1, 2}}), digest(Map{{3, 2}}));
}

}  // namespace
}  // namespace turnspec::test
