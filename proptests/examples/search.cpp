// The search itself, on a space so small that its states can be counted by hand.
#include <gmock/gmock.h>

#include "impl/game/search.hpp"
#include "impl/games/sanctum/explore/spaces.hpp"
#include "proptests/invariants/sampling.hpp"

namespace turnspec::test {
namespace {

/// A walk east or south over a 4 by 4 grid.
struct GridSpace {
    using Node = std::array<int, 2>;

    std::optional<Node> trap{};  ///< entering it is a problem
    std::optional<Node> pit{};   ///< no move leaves it

    [[nodiscard]] static Node root() { return {0, 0}; }
    [[nodiscard]] static int moves() { return 2; }
    [[nodiscard]] static bool is_end(const Node& node) { return node == Node{3, 3}; }
    [[nodiscard]] static std::uint64_t digest_of(const Node& node) { return digest(node); }
    [[nodiscard]] static std::string_view step_of(const Node& node) { return is_end(node) ? "over" : "walk"; }

    Attempt attempt(const Node& from, int move, Node& to) const {
        if (from[move] == 3 || from == pit) return {};
        ++to[move];
        return {true, to == trap ? "trapped" : ""};
    }
    [[nodiscard]] static Counterexample counterexample(std::span<const int> path, std::string problem) {
        return {std::move(problem), {{}, {path.begin(), path.end()}}};
    }
};

TEST(Search, counts_each_state_once_and_each_transition) {
    const Exploration found = Search(GridSpace{}, "").run(100);
    EXPECT_TRUE(found.complete && !found.counterexample);
    EXPECT_EQ(found.states, 16U);
    EXPECT_EQ(found.transitions, 24U);
    EXPECT_THAT(found.steps, testing::ElementsAre("over", "walk"));
}

TEST(Search, is_not_complete_when_it_is_cut_short) { EXPECT_FALSE(Search(GridSpace{}, "").run(10).complete); }

TEST(Search, gives_a_shortest_path_to_a_problem) {
    const Exploration found = Search(GridSpace{.trap = {{2, 1}}}, "").run(100);
    ASSERT_TRUE(found.counterexample);
    EXPECT_FALSE(found.complete);
    EXPECT_EQ(found.counterexample->problem, "trapped");
    EXPECT_EQ(found.counterexample->script.moves, (std::vector<Move>{0, 0, 1}));
}

TEST(Search, finds_a_state_that_is_stuck) {
    const Exploration found = Search(GridSpace{.pit = {{0, 2}}}, "").run(100);
    ASSERT_TRUE(found.counterexample);
    EXPECT_THAT(found.counterexample->problem, testing::StartsWith("stuck"));
    EXPECT_EQ(found.counterexample->script.moves, (std::vector<Move>{1, 1}));
}

/// The same grid, where a walk that enters the eddy can only go to and fro.
struct EddySpace : GridSpace {
    static constexpr bool must_end = true;
    std::optional<Node> eddy{};

    Attempt attempt(const Node& from, int move, Node& to) const {
        if (from != eddy && from != Node{-1, -1}) return GridSpace::attempt(from, move, to);
        to = from == eddy ? Node{-1, -1} : eddy.value();
        return {true};
    }
};

TEST(Search, finds_a_state_that_has_moves_but_no_way_to_an_end) {
    EXPECT_TRUE(Search(EddySpace{}, "").run(100).complete);
    const Exploration found = Search(EddySpace{{}, {{2, 0}}}, "").run(100);
    ASSERT_TRUE(found.counterexample);
    EXPECT_THAT(found.counterexample->problem, testing::HasSubstr("none leads to an end"));
    EXPECT_EQ(found.counterexample->script.moves, (std::vector<Move>{0, 0}));
}

TEST(Search, of_drift_starts_from_a_state_with_every_key) {
    const json::value state =
        sanctum::Kit::write_state({sanctum::starter_cards()}, sanctum::drifting_position());
    std::set<std::string> missing;
    for (const std::string& key : keys_in(sanctum::kit().state_shape())) {
        // What is away is blind as a whole, and a game that is over has no sums.
        if (key.find("/away/") == std::string::npos && !key.starts_with("/result/"))
            missing.insert(for_any_owner(key));
    }
    for (const std::string& key : keys_in(sanctum::kit().state_shape(), &state))
        missing.erase(for_any_owner(key));
    // These can hold no other kind of host.
    EXPECT_THAT(missing, testing::ElementsAre("/spells/*/bound/minion", "/spells/*/bound/square",
                                              "/spells/*/noted/*/group", "/spells/*/noted/*/square"));
}

}  // namespace
}  // namespace turnspec::test
