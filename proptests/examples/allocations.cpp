// Once a state's lists have grown, the rules leave the heap alone, unless a Sanctum card is at work. This
// file replaces the test program's operator new with one that counts.
#include <cstdlib>
#include <new>

#include "model/sanctum/invariants/watch.hpp"
#include "proptests/support/play.hpp"

namespace {
thread_local std::size_t heap_allocations = 0;
}

void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++heap_allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}
void* operator new(std::size_t size) {
    if (void* memory = operator new(size, std::nothrow)) return memory;
    throw std::bad_alloc();
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }

namespace turnspec::test {
namespace {

/// Makes a move twice on one state. Assigning to a state keeps its storage, so the first time warms it.
template <class Rules>
std::size_t allocations_when_warm(const Transition<Rules>& move) {
    typename Rules::State state;
    Journal off;
    std::size_t before = 0;
    for (int time = 0; time < 2; ++time) {
        state = move.before;
        before = heap_allocations;
        if (move.input == nullptr) Rules::advance(state, move.cards, off);
        if (move.input != nullptr) Rules::apply(state, move.cards, *move.input, off);
    }
    return heap_allocations - before;
}

bool may_allocate(const Transition<enchantoria::Rules>& /*move*/) { return false; }
bool may_allocate(const Transition<sanctum::Rules>& move) {
    using namespace sanctum;
    const State& state = move.before;
    // After a mismatch of the sums, one step writes lines of chat.
    if (state.at == Step::checksum_verbose) return true;
    // The remote player's orders are judged on a copy of the state.
    if (move.input != nullptr) return state.at == Step::orders_issue && move.input->player != state.seat;
    const auto has_cards_at_work = [&](Owner who) {
        return !state.side(who).away.empty() ||
               (who != Owner::neutral &&
                find_by(state.player(who).orders, OrderKind::cast, &Order::do_) != nullptr);
    };
    return !watch::effects_in_play(move).empty() || std::ranges::any_of(all<Owner>, has_cards_at_work);
}

template <class Kit>
class Allocations : public testing::Test {};

using AllocatingKits = testing::Types<enchantoria::Kit, sanctum::Kit>;
TYPED_TEST_SUITE(Allocations, AllocatingKits, );

TYPED_TEST(Allocations, are_counted) {
    Rng rng;
    const std::size_t before = heap_allocations;
    const auto state = fair_start<TypeParam>(Dice(rng));
    EXPECT_GT(heap_allocations, before);
}

TYPED_TEST(Allocations, none_in_a_warm_step_or_input) {
    using Rules = typename TypeParam::Rules;
    std::set<std::string_view> steps;
    for (int seed = 0; seed < 150; ++seed) {
        Rng rng = Rng::seeded(seed);
        auto state = fair_start<TypeParam>(Dice(rng));
        play<TypeParam>(state, Dice(rng), mixed_play, 400, [&](const Transition<Rules>& move) {
            const std::string_view step = name_of(move.before.at);
            if (may_allocate(move)) return;
            steps.insert(step);
            EXPECT_EQ(allocations_when_warm(move), 0U) << "at " << step << ", with seed " << seed;
        });
    }
    for (const auto& step : Rules::chart().steps)
        EXPECT_TRUE(steps.contains(step.id) || step.id == "checksum.verbose") << step.id;
}

TEST(FightAllocations, none_in_a_warm_fight_of_eight_against_eight) {
    const std::string minions =
        R"([{}, {}, {}, {}, {}, {"class": "archer"}, {"class": "archer"}, {"class": "archer"}])";
    const auto before = state_from<sanctum::Kit>(fmt::format(R"({{"at": "combat.fight", "players": {{
        "red": {{"groups": [{{"square": [5, 5], "minions": {0}}}]}},
        "blue": {{"groups": [{{"square": [5, 6], "minions": {0}}}]}}}}}})",
                                                             minions));
    auto after = before;
    Journal off;
    sanctum::Rules::advance(after, sanctum::starter_cards(), off);

    ASSERT_FALSE(after.players.blue.graveyard.empty());
    EXPECT_EQ(allocations_when_warm<sanctum::Rules>({sanctum::starter_cards(), before, after}), 0U);
}

}  // namespace
}  // namespace turnspec::test
