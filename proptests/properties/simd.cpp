// The vector sums equal their definition, on every instruction set that this machine has.
#include <hwy/targets.h>

#include "proptests/support/play.hpp"

namespace turnspec::test {
namespace {

class VectorSums : public testing::TestWithParam<std::int64_t> {
    void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
    void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

INSTANTIATE_TEST_SUITE_P(, VectorSums, testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return std::string(hwy::TargetName(target.param)); });

/// Up to every square full, with spells piled on a few hosts or spread over many. The sums do not read
/// the cards, so it need not be a state of fair play.
sanctum::State packed_board(Dice dice, int percent, int spells) {
    using namespace sanctum;
    State state;
    std::vector<Host> hosts{Host{}, {.minion = -1}, {.group = -1}};  // the globe, and two that are gone
    int id = dice.one_of({0, 3 * id_counts - 2000});
    for (const Square square : board) {
        state.terrain[square] = dice.pick(all<Terrain>);
        hosts.push_back({.square = square});
        if (dice.percent(percent)) {
            const StructureKind kind = dice.pick(all<StructureKind>);
            state.structures.push_back({square, kind, dice.pick(all<Owner>)});
        }
        if (!dice.percent(percent)) continue;
        Group group{id++, square};
        hosts.push_back({.group = group.id});
        for (int size = percent == 100 ? max_group : dice.between(1, max_group); size > 0; --size) {
            hosts.push_back({.minion = id});
            group.minions.push_back({.id = id++, .hp = dice.between(1, bound)});
        }
        state.side(dice.pick(all<Owner>)).groups.push_back(group);
    }
    dice.rng().shuffle(hosts);
    hosts.resize(std::min(count(hosts), dice.one_of({1, 4, 1000})));
    for (; spells > 0; --spells) {
        Side& side = state.side(dice.pick(all<Owner>));
        side.spells.push_back({id++, {}, dice.pick(hosts), std::nullopt});
    }
    return state;
}

TEST_P(VectorSums, equal_the_scalar_sums_in_reachable_states) {
    holds_for(100, [] {
        Rng rng = any_rng();
        auto state = fair_start<sanctum::Kit>(Dice(rng));
        play<sanctum::Kit>(state, Dice(rng), mixed_play, any_between(1, 150), [](const auto& transition) {
            RC_ASSERT(gather_sums(transition.after) == scalar_sums(transition.after));
        });
    });
}

TEST_P(VectorSums, equal_the_scalar_sums_on_crowded_boards) {
    holds_for(400, [] {
        Rng rng = any_rng();
        const int percent = 10 * any_between(0, 10);
        // The columns have room for 128 spells.
        const int spells = *rc::gen::element(any_between(0, 127), 128, 129, 400);
        const sanctum::State state = packed_board(Dice(rng), percent, spells);
        RC_ASSERT(gather_sums(state) == scalar_sums(state));
    });
}

}  // namespace
}  // namespace turnspec::test
