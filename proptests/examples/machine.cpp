// The machines take the inputs that the spec's tables list, at those steps and no others.
#include <set>

#include <gmock/gmock.h>

#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"
#include "proptests/support/play.hpp"

namespace turnspec::test {
namespace {

/// A step and a verb.
using Admitted = std::set<std::pair<std::string_view, std::string_view>>;

/// From the table "Inputs" in the game's state.md.
template <class Rules>
Admitted admitted_by_the_spec() {
    const std::string_view page = embedded("spec/" + std::string(Rules::name) + "/state.md");
    Admitted admitted;
    for (const std::string_view line : split(page.substr(page.find("| `do` | Other keys")), '\n')) {
        if (!line.starts_with('|')) break;
        const auto cells = split(line, '|');
        for (const Chart::Step& step : Rules::chart().steps) {
            const bool is_named = cells.at(3).find(step.id) != std::string_view::npos;
            if (is_named || (step.waits && trimmed(cells[3]) == "every waiting step"))
                admitted.emplace(step.id, split(cells[1], '`').at(1));
        }
    }
    return admitted;
}

template <class Kit>
class Machines : public testing::Test {};

using KitsWithMachines = testing::Types<enchantoria::Kit, sanctum::Kit>;
TYPED_TEST_SUITE(Machines, KitsWithMachines, );

TYPED_TEST(Machines, chart_the_inputs_of_the_spec) {
    using Rules = typename TypeParam::Rules;
    Admitted charted;
    for (const Chart::Input& input : Rules::chart().inputs)
        EXPECT_TRUE(charted.emplace(input.step, input.verb).second) << input.verb << " at " << input.step;
    EXPECT_EQ(charted, admitted_by_the_spec<Rules>());
}

TYPED_TEST(Machines, refuse_every_other_input_as_wrong_step) {
    using Rules = typename TypeParam::Rules;
    const Admitted admitted = admitted_by_the_spec<Rules>();
    Rng rng;
    auto before = fair_start<TypeParam>(Dice(rng));
    typename Rules::Input input;
    for (const auto step : all<typename Rules::Step>) {
        for (const auto verb : all<decltype(input.do_)>) {
            SCOPED_TRACE(fmt::format("{} at {}", name_of(verb), name_of(step)));
            before.at = step;
            input.do_ = verb;
            auto after = before;
            Journal journal = Journal::recording();
            const auto refusal = Rules::apply(after, cards_of<TypeParam>(), input, journal);

            ASSERT_EQ(refusal != Rules::Refusal::wrong_step,
                      admitted.contains({name_of(step), name_of(verb)}));
            if (refusal != Rules::Refusal::wrong_step) continue;
            EXPECT_TRUE(after == before);
            EXPECT_TRUE(journal.notes() ==
                        std::vector<Note>({{as_clause(Rules::Clause::input_wrong_step), std::nullopt},
                                           {as_clause(Rules::Clause::input_refusal), place::everything}}));
        }
    }
}

TYPED_TEST(Machines, run_each_step_that_does_not_wait_and_follow_one_of_its_edges) {
    using Rules = typename TypeParam::Rules;
    Rng rng;
    const auto start = fair_start<TypeParam>(Dice(rng));
    for (const Chart::Step& step : Rules::chart().steps) {
        if (step.waits) continue;
        auto state = start;
        state.at = named<typename Rules::Step>(step.id).value();
        Journal off;
        EXPECT_TRUE(Rules::advance(state, cards_of<TypeParam>(), off)) << step.id;
        EXPECT_TRUE(Rules::chart().has_edge(step.id, name_of(state.at))) << step.id;
    }
}

}  // namespace
}  // namespace turnspec::test
