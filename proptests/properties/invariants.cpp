// Every invariant, from any well-formed state: for one move, for sequences, and for all small states.
#include <gmock/gmock.h>

#include "proptests/invariants/enumeration.hpp"
#include "proptests/invariants/sampling.hpp"
#include "proptests/support/seed.hpp"

namespace turnspec::test {
namespace {

/// A sample has to have enough of every step. A larger one has to have every verb both ways too, and the
/// largest every refusal.
enum class Variety { steps, verbs, refusals };

template <class Kit>
std::vector<std::string> labels_of(Variety variety) {
    using Rules = typename Kit::Rules;
    std::vector<std::string> labels;
    for (const auto step : all<typename Rules::Step>) labels.push_back(fmt::format("at {}", name_of(step)));
    if (variety == Variety::steps) return labels;
    for (const auto verb : all<decltype(Rules::Input::do_)>) {
        labels.push_back(fmt::format("accepted {}", name_of(verb)));
        labels.push_back(fmt::format("refused {}", name_of(verb)));
    }
    if (variety == Variety::verbs) return labels;
    for (const auto code : all<typename Rules::Refusal>)
        labels.push_back(fmt::format("refused as {}", name_of(code)));
    return labels;
}

template <class Kit>
void expect_to_hold(int cases, int most_moves, Variety variety, int least_of_each) {
    const Sampled sampled = sample<Kit>({property_seed(), cases, most_moves});
    ASSERT_TRUE(sampled.failure.empty()) << "TURNSPEC_SEED=" << property_seed() << '\n' << sampled.failure;
    EXPECT_EQ(sampled.passed, cases);

    const auto times = [&](const std::string& label) {
        return sampled.seen.contains(label) ? sampled.seen.at(label) : 0;
    };
    for (const std::string& label : labels_of<Kit>(variety)) {
        fmt::print("{:>8}  {}\n", times(label), label);
        EXPECT_GE(times(label), least_of_each) << label;
    }
    std::set<std::string> unseen;
    for (const std::string& key : keys_in(Kit::state_shape())) unseen.insert(for_any_owner(key));
    for (const auto& [label, number] : sampled.seen) unseen.erase(for_any_owner(label));
    // `game` is no field, and a bond can name no other kind of host.
    std::erase_if(unseen, [](const std::string& key) {
        const auto is_its_end = [&](std::string_view end) { return key.ends_with(end); };
        return std::ranges::any_of(std::array{"/game", "/bound/minion", "/bound/square", "/noted/*/group",
                                              "/noted/*/square", "/away/*/spells/*/on/square"},
                                   is_its_end);
    });
    EXPECT_THAT(unseen, testing::IsEmpty());
}

template <class Kit>
class AnyState : public testing::Test {};
template <class Kit>
class LongAnyState : public testing::Test {};

using SampledKits = testing::Types<enchantoria::Kit, sanctum::Kit>;
TYPED_TEST_SUITE(AnyState, SampledKits, );
TYPED_TEST_SUITE(LongAnyState, SampledKits, );

// Invariants: model sa.invariant.replicas-agree
TYPED_TEST(AnyState, keeps_every_invariant_for_one_move) {
    expect_to_hold<TypeParam>(4'000, 1, Variety::steps, 20);
}
TYPED_TEST(AnyState, keeps_every_invariant_for_up_to_40_moves) {
    expect_to_hold<TypeParam>(1'500, 40, Variety::verbs, 3);
}
TYPED_TEST(LongAnyState, keeps_every_invariant_for_one_move) {
    expect_to_hold<TypeParam>(100'000, 1, Variety::refusals, 20);
}
TYPED_TEST(LongAnyState, keeps_every_invariant_for_up_to_40_moves) {
    expect_to_hold<TypeParam>(20'000, 40, Variety::refusals, 20);
}

// Invariants: model sa.invariant.replicas-agree
TYPED_TEST(LongAnyState, within_small_bounds_keeps_every_invariant_for_every_move) {
    const Enumerated found = enumerate<TypeParam>();
    fmt::print("{} states, {} moves\n", found.states, found.moves);
    EXPECT_TRUE(found.failure.empty()) << found.failure;
    EXPECT_GT(found.states, 100'000);
}

}  // namespace
}  // namespace turnspec::test
