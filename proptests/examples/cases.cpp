// What the properties hold for the starter cards also holds in the cases of `check`, which go further
// into the corners: written scenarios, and generated games with invented cards.
#include <gtest/gtest.h>

#include "impl/reference/scenario.hpp"

namespace turnspec::test {
namespace {

/// Plays the moves with the journal on and off, and holds each to the invariants.
void expect_sound(const Match& start, const std::vector<Move>& moves) {
    const auto quiet = start.clone();
    const auto noted = start.clone();
    Journal off;
    for (const Move& move : moves) {
        Journal on = Journal::recording();
        const auto before = quiet->clone();
        const auto refusal = move ? noted->input(*move, on) : std::nullopt;
        if (move) {
            ASSERT_EQ(quiet->input(*move, off), refusal);
        } else {
            ASSERT_EQ(quiet->advance(off), noted->advance(on));
        }
        if (const auto violation = noted->violation_by(move, refusal.has_value(), on, *before))
            FAIL() << before->at() << " breaks " << violation->id << " from " << before->state();
        ASSERT_EQ(quiet->digest(), noted->digest()) << before->at();
    }
}

class CasesOfCheck : public testing::TestWithParam<const GameKit*> {};

INSTANTIATE_TEST_SUITE_P(Games, CasesOfCheck, testing::ValuesIn(all_games()),
                         [](const auto& one) { return std::string(one.param->name()); });

TEST_P(CasesOfCheck, scenarios_keep_the_invariants_and_need_no_journal) {
    for (const Scenario& scenario : builtin_scenarios(*GetParam())) {
        SCOPED_TRACE(scenario.name);
        expect_sound(*scenario.library->load(scenario.setup), run_scenario(scenario).moves);
    }
}

TEST_P(CasesOfCheck, generated_games_keep_the_invariants_and_need_no_journal) {
    for (std::uint32_t number = 0; number < 1000; ++number) {
        SCOPED_TRACE(number);
        const GeneratedGame game = GetParam()->starter()->generate(Rng::seeded(1, number), {});
        expect_sound(*game.start, game.moves);
    }
}

TEST_P(CasesOfCheck, games_at_the_limits_start_in_a_state_that_can_be_loaded) {
    for (int extreme = 0; extreme < extreme_games; ++extreme) {
        GenerationOptions options;
        options.extreme = extreme;
        const GeneratedGame game = GetParam()->starter()->generate(Rng::seeded(1, 100 + extreme), options);
        EXPECT_NO_THROW(std::ignore = game.start->library()->load(game.start->state())) << extreme;
    }
}

}  // namespace
}  // namespace turnspec::test
