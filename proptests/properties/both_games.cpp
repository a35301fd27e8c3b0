// What holds for every game, over reachable states.
#include "proptests/support/play.hpp"

namespace turnspec::test {
namespace {

template <class Kit>
class EveryGame : public testing::Test {};

using Kits = testing::Types<enchantoria::Kit, sanctum::Kit>;
TYPED_TEST_SUITE(EveryGame, Kits, );

// Invariants: model
TYPED_TEST(EveryGame, every_transition_keeps_every_invariant) {
    using Rules = typename TypeParam::Rules;
    std::set<std::string_view> steps;
    std::set<std::string_view> refusals;
    holds_for(300, [&] {
        Rng rng = any_rng();
        auto state = fair_start<TypeParam>(Dice(rng));
        play<TypeParam>(
            state, Dice(rng), mixed_play, any_between(1, 400), [&](const Transition<Rules>& transition) {
                if (const auto* broken = broken_invariant(transition)) RC_FAIL(std::string(broken->name));
                steps.insert(name_of(transition.after.at));
                Journal unread;
                auto again = transition.before;
                if (transition.refused)
                    refusals.insert(
                        name_of(Rules::apply(again, transition.cards, *transition.input, unread).value()));
            });
    });
    // The property means little unless the games went everywhere.
    EXPECT_EQ(steps.size(), enum_size<typename Rules::Step>);
    EXPECT_EQ(refusals.size(), enum_size<typename Rules::Refusal>);
}

TYPED_TEST(EveryGame, saving_and_loading_at_any_step_changes_nothing_that_follows) {
    holds_for(300, [] {
        const auto& cards = cards_of<TypeParam>();
        auto state = reachable_state<TypeParam>();
        auto loaded =
            TypeParam::read_state(cards, parse_json(json::serialize(TypeParam::write_state({cards}, state))));
        RC_ASSERT(loaded == state);

        Rng players = any_rng();
        Rng same_players = players;
        play<TypeParam>(state, Dice(players), mixed_play, 100, [](const auto&) {});
        play<TypeParam>(loaded, Dice(same_players), mixed_play, 100, [](const auto&) {});
        RC_ASSERT(loaded == state);
    });
}

TYPED_TEST(EveryGame, the_journal_changes_nothing) {
    using Rules = typename TypeParam::Rules;
    holds_for(100, [] {
        Rng rng = any_rng();
        auto state = reachable_state<TypeParam>();
        play<TypeParam>(state, Dice(rng), mixed_play, 100, [](const Transition<Rules>& transition) {
            auto recorded = transition.before;
            Journal journal = Journal::recording();
            if (transition.input == nullptr) Rules::advance(recorded, transition.cards, journal);
            if (transition.input != nullptr)
                Rules::apply(recorded, transition.cards, *transition.input, journal);
            RC_ASSERT(recorded == transition.after);
        });
    });
}

TYPED_TEST(EveryGame, the_digest_changes_exactly_when_the_state_does) {
    holds_for(100, [] {
        Rng rng = any_rng();
        auto state = reachable_state<TypeParam>();
        play<TypeParam>(state, Dice(rng), mixed_play, 50, [](const auto& transition) {
            RC_ASSERT((digest(transition.before) == digest(transition.after)) ==
                      (transition.before == transition.after));
        });
    });
}

}  // namespace
}  // namespace turnspec::test
