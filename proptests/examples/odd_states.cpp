// Sanctum states that are well formed, and that no fair game reaches.
#include <fmt/ranges.h>

#include "proptests/support/play.hpp"

namespace turnspec::test {
namespace {

sanctum::State after_one_step(std::string_view setup) {
    auto state = state_from<sanctum::Kit>(setup);
    Journal unread;
    EXPECT_TRUE(sanctum::Rules::advance(state, cards_of<sanctum::Kit>(), unread));
    return state;
}

std::string copies_of(std::string_view item, std::size_t times) {
    return fmt::to_string(fmt::join(std::vector(times, item), ", "));
}

TEST(OddStates, a_remote_recruit_does_not_appear_among_foes_or_monsters_or_in_a_full_group) {
    const std::vector<std::pair<std::string, std::string>> garrisons{
        {"red", "{}"}, {"blue", R"({"card": "boggart"})"}, {"blue", copies_of("{}", sanctum::max_group)}};
    for (const auto& [owner, minions] : garrisons) {
        json::value setup = parse_json(R"({"at": "spells.recruits", "players": {"red": {}, "blue": {
            "orders": [{"do": "train", "square": [8, 9], "as": "archer", "group": 1, "minion": 4}]}}})");
        setup.at("players").at(owner).as_object()["groups"] =
            parse_json(fmt::format(R"([{{"square": [8, 9], "minions": [{}]}}])", minions));
        const sanctum::State state = after_one_step(json::serialize(setup));
        EXPECT_FALSE(sanctum::find_minion(state, 4)) << minions;
    }
}

TEST(OddStates, nobody_is_trained_into_a_group_of_monsters) {
    auto state =
        state_from<sanctum::Kit>(R"({"at": "orders.issue", "structures": [{"kind": "sanctum", "novices": 1}],
        "players": {"red": {"groups": [{"square": [3, 2], "minions": [{"card": "boggart"}]}]}}})");
    const sanctum::Input train{sanctum::Owner::red, sanctum::Verb::train, sanctum::red_sanctum,
                               sanctum::Training::archer};
    Journal unread;
    EXPECT_EQ(sanctum::Rules::apply(state, cards_of<sanctum::Kit>(), train, unread),
              sanctum::Refusal::not_yours);
}

TEST(OddStates, a_stray_that_gets_the_id_of_a_dead_group_moves_by_its_own_order_alone) {
    for (const int dead_groups_goal : {5, 6}) {
        const sanctum::State state =
            after_one_step(fmt::format(R"({{"at": "movement.execute", "players": {{"red": {{
            "next_id": 3, "graveyard": [{{"kind": "group", "id": 9}}],
            "groups": [{{"id": 0, "square": [5, 5], "minions": [{{"id": 3, "granted": ["strays"]}}, {{"id": 6}}]}}],
            "orders": [{{"do": "move", "from": [5, 5], "to": [6, 5], "group": 0}},
                       {{"do": "move", "from": [4, 5], "to": [5, {}], "group": 9}}]}}}}}})",
                                       dead_groups_goal));
        EXPECT_EQ(state.players.red.orders.size(), 1);
        const auto stray = sanctum::find_minion(state, 3);
        ASSERT_TRUE(stray);
        EXPECT_EQ(stray.group->id, 9);
        EXPECT_EQ(stray.group->square, (sanctum::Square{6, 5}));
    }
}

TEST(OddStates, more_spells_than_the_working_space_holds_all_fire_and_all_expire) {
    const auto cursed = [](std::string_view step) {
        return fmt::format(R"({{"at": "{}", "players": {{"red": {{"spells": [{}],
            "groups": [{{"square": [5, 5], "minions": [{{"id": 0, "hp": 500}}]}}]}}}}}})",
                           step,
                           copies_of(R"({"card": "spectres-curse", "on": {"minion": 0}, "turns": 0})", 200));
    };
    EXPECT_EQ(after_one_step(cursed("start.at-start")).players.red.groups.at(0).minions[0].hp, 300);
    EXPECT_TRUE(after_one_step(cursed("garbage.delete")).players.red.spells.empty());
}

}  // namespace
}  // namespace turnspec::test
