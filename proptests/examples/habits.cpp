// The comparison of states, for engines that leave out zeros, have their own ids or keep other orders.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include "impl/judge/judge.hpp"
#include "impl/reference/registry.hpp"

namespace turnspec {
namespace {

/// Red has group 0, and these spells.
json::value with_spells(std::string_view spells) {
    json::value state = parse_json(R"({"players": {"red": {
        "groups": [{"id": 0, "square": [5, 5], "minions": [{"id": 3}, {"id": 6}]}]}}})");
    state.at("players").at("red").as_object()["spells"] = parse_json(spells);
    return state;
}

std::unique_ptr<Match> match_with_spells(std::string_view spells) {
    const json::value cards = parse_json(R"({
        "on-minion": {"house": "mind", "type": "alteration", "target": "minion"},
        "on-group": {"house": "mind", "type": "alteration", "target": "group"},
        "on-globe": {"house": "mind", "type": "alteration", "target": "globe"}})");
    return game_named("sanctum").starter()->with(cards)->load(with_spells(spells));
}

json::value shown_with_spells(const Match& match, std::string_view spells) {
    json::value state = match.state();
    state.at("players").at("red").at("spells") = parse_json(spells);
    return state;
}

TEST(Habits, a_host_that_is_left_empty_is_read_by_its_own_card_and_not_by_the_spell_in_its_place) {
    const auto reference = match_with_spells(R"([{"id": 9, "card": "on-minion", "on": {"minion": 6}}])");
    const json::value given = shown_with_spells(
        *reference,
        R"([{"id": 12, "card": "on-globe", "on": {}}, {"id": 15, "card": "on-group", "on": {}}])");
    for (const bool own_ids : {false, true}) {
        const Comparer comparer(game_named("sanctum"), {}, {.own_ids = own_ids, .omits_empty = true}, false);
        const json::value adopted =
            comparer.adopt_as_given(*reference, given, comparer.ids_of_loaded(*reference), false)->state();
        EXPECT_EQ(adopted.at_pointer("/players/red/spells/0/on"), parse_json("{}"));
        EXPECT_EQ(adopted.at_pointer("/players/red/spells/1/on"), parse_json(R"({"group": 0})"));
    }
}

TEST(Habits, a_host_that_no_zero_mends_is_still_malformed) {
    const auto reference = match_with_spells("[]");
    const Comparer comparer(game_named("sanctum"), {}, {.omits_empty = true}, false);
    const json::value given = shown_with_spells(*reference, R"([{"id": 9, "card": "on-minion", "on": {}}])");
    EXPECT_THROW(std::ignore = comparer.adopt_as_given(*reference, given, {}, false), BadInput);
}

TEST(Habits, new_spells_of_one_card_are_paired_by_their_hosts_and_twins_by_their_age) {
    const auto reference = match_with_spells(R"([{"id": 9, "card": "on-minion", "on": {"minion": 3}},
        {"id": 12, "card": "on-minion", "on": {"minion": 6}},
        {"id": 15, "card": "on-globe"}, {"id": 18, "card": "on-globe"}])");
    const json::value given = shown_with_spells(*reference, R"([
        {"id": 104, "card": "on-globe", "on": {}, "turns": null},
        {"id": 103, "card": "on-globe", "on": {}, "turns": null},
        {"id": 101, "card": "on-minion", "on": {"minion": 6}, "turns": null},
        {"id": 102, "card": "on-minion", "on": {"minion": 3}, "turns": null}])");
    const Comparer comparer(game_named("sanctum"), {.unordered = {"/players/*/spells"}}, {.own_ids = true},
                            false);
    const auto result =
        comparer.compare(*reference, given, comparer.ids_of_loaded(*match_with_spells("[]")), false);
    EXPECT_TRUE(result.differences.empty());
    std::vector<std::int64_t> ids;
    for (const json::value& spell : result.restated.value().at_pointer("/players/red/spells").as_array())
        ids.push_back(item_id(spell).value());
    EXPECT_EQ(ids, (std::vector<std::int64_t>{18, 15, 12, 9}));
}

std::unique_ptr<Match> match_where_red_has(std::string_view keys) {
    return game_named("sanctum").starter()->load(
        parse_json(R"({"players": {"red": {)" + std::string(keys) + "}}}"));
}

TEST(Habits, pieces_that_are_away_are_paired_and_keep_their_partners) {
    const auto with_ids = [](int group, int minion, int spell, std::string_view list) {
        return parse_json(fmt::format(
            R"({{"players": {{"red": {{"{3}": [{{"id": {0}, "square": [5, 5], "spell": {2}, "minions": [{{"id": {1}}}]}}],
            "spells": [{{"id": {2}, "bound": {{"group": {0}}}, "noted": [{{"minion": {1}}}]}}]}}}}}})",
            group, minion, spell, list));
    };
    IdMap ids(game_named("sanctum"), json::object());
    ids.learn(with_ids(0, 3, 6, "away"), with_ids(70, 70, 70, "away"), false);
    EXPECT_EQ(ids.for_reference(with_ids(70, 70, 70, "away")), with_ids(0, 3, 6, "away"));
    // An engine that hides them, and then brings the group back under another id, is wrong.
    ids.learn(with_ids(0, 3, 6, "away"), json::object(), false);
    ids.learn(with_ids(0, 3, 6, "groups"), with_ids(71, 70, 70, "groups"), false);
    EXPECT_NE(ids.for_reference(with_ids(71, 70, 70, "groups")).at_pointer("/players/red/groups/0/id"), 0);
}

TEST(Habits, the_graves_of_new_groups_are_paired_as_the_orders_that_they_took_over) {
    const auto with_ids = [](int first, int second) {
        return parse_json(fmt::format(R"({{"players": {{"red": {{"orders": [{{"do": "move", "group": {1}}}],
            "graveyard": [{{"kind": "group", "id": {0}}}, {{"kind": "group", "id": {1}}}]}}}}}})",
                                      first, second));
    };
    IdMap ids(game_named("sanctum"), json::object());
    ids.learn(with_ids(6, 3), with_ids(71, 70), false, patterns_in("/players/*/graveyard"));
    EXPECT_EQ(ids.for_reference(with_ids(71, 70)), with_ids(6, 3));
}

TEST(Habits, a_bond_to_group_0_and_no_turns_away_may_be_left_out) {
    const auto reference =
        match_where_red_has(R"("away": [{"id": 0, "square": [5, 5], "minions": [{}], "turns": 0}],
        "spells": [{"card": "hailstorm", "on": {"square": [5, 5]}, "bound": {"group": 0}}])");
    json::value given = reference->state();
    for (const char* key : {"id", "turns"}) given.at_pointer("/players/red/away/0").as_object().erase(key);
    given.at_pointer("/players/red/spells/0").as_object().erase("bound");
    for (const bool own_ids : {false, true}) {
        const Comparer comparer(game_named("sanctum"), {.strict = true},
                                {.own_ids = own_ids, .omits_empty = true}, false);
        EXPECT_TRUE(comparer.compare(*reference, given, comparer.ids_of_loaded(*reference), false)
                        .differences.empty())
            << own_ids;
    }
}

TEST(Habits, a_state_is_taken_up_without_the_bookkeeping_of_the_reference_that_it_contradicts) {
    const auto reference = match_where_red_has(R"("hand": ["pyx"], "hand_marks": [{"tokens": 1}], "away": [
        {"id": 0, "square": [5, 5], "minions": [{"id": 3}]}, {"id": 6, "square": [5, 5], "minions": [{"id": 9}]}])");
    const json::value given =
        match_where_red_has(R"("groups": [{"id": 0, "square": [5, 5], "minions": [{"id": 3}]}])")->state();
    const json::value red = Comparer(game_named("sanctum"), {}, {}, false)
                                .adopt(*reference, given)
                                ->state()
                                .at_pointer("/players/red");
    EXPECT_EQ(red.at_pointer("/groups/0/id"), 0);
    EXPECT_EQ(red.at("away"), json::array(1, reference->state().at_pointer("/players/red/away/1")));
    EXPECT_FALSE(red.as_object().contains("hand_marks"));
}

TEST(Habits, spells_keep_their_partners_when_an_input_has_renumbered_another_piece) {
    const auto state_with = [](std::string_view spells, int minion) {
        json::value state = parse_json(R"({"players": {"red": {},
            "blue": {"groups": [{"id": 1, "square": [5, 5], "minions": [{"id": 4}, {"id": 0}]}]}}})");
        state.at_pointer("/players/red").as_object()["spells"] = parse_json(spells);
        state.at_pointer("/players/blue/groups/0/minions/1/id") = minion;
        return state;
    };
    const json::value ours = state_with(R"([{"id": 9, "on": {"minion": 4}}, {"id": 12, "on": {"minion": 7}},
        {"id": 15, "card": "twin"}, {"id": 18, "card": "twin"}])",
                                        7);
    const auto theirs = [&](int minion) {
        json::value state = state_with(R"([{"id": 1, "card": "twin"}, {"id": 15, "card": "twin"},
            {"id": 2, "on": {"minion": 0}}, {"id": 3, "on": {"minion": 4}}])",
                                       minion);
        state.at_pointer("/players/red/spells/2/on/minion") = minion;
        return state;
    };
    const std::vector<Pattern> unordered = patterns_in("/players/*/spells");
    IdMap ids(game_named("sanctum"), state_with(R"([{"id": 15, "card": "twin"}])", 7));
    for (const int minion : {7, 70}) {
        ids.learn(ours, theirs(minion), minion != 7, unordered);
        EXPECT_EQ(ids.for_reference(theirs(minion)).at_pointer("/players/red/spells"),
                  parse_json(R"([{"id": 18, "card": "twin"}, {"id": 15, "card": "twin"},
                      {"id": 12, "on": {"minion": 7}}, {"id": 9, "on": {"minion": 4}}])"));
    }
}

/// Before the first edition, every clause is a later one.
TEST(Editions, a_later_clause_pardons_the_whole_comparison_and_is_not_exercised) {
    const GameKit& game = game_named("enchantoria");
    for (const int edition : {first_edition - 1, latest_edition}) {
        const bool is_older = edition < first_edition;
        const Judge judge(game, {}, {.edition = edition}, false);
        Follower follower{game.starter()->load(parse_json(R"({"at": "draw.mana"})"))};
        follower.log.begin(*follower.match, false);
        follower.log.advance(*follower.match);
        json::value state = follower.match->state();
        state.at_pointer("/players/1/health") = 1;

        const Judgement judgement = judge.judge(follower, state);
        ASSERT_EQ(judgement.failures.size(), 1U);
        EXPECT_EQ(
            static_cast<bool>(Excuses().of(game, follower.log, judgement.failures, "", judgement.pardon)[0]),
            is_older);
        ClauseSet exercised;
        judge.add_exercised(follower, exercised);
        EXPECT_EQ(exercised.has(Clause::en_draw_mana), !is_older);
    }
}

TEST(Editions, every_later_key_is_one_of_the_state_and_none_of_the_first_edition) {
    for (const GameKit* game : all_games()) {
        EXPECT_TRUE(game->keys_after(latest_edition).empty());
        const Shape first = game->state_shape_in(first_edition);
        for (const Pattern& key : game->keys_after(first_edition)) {
            std::string pointer;
            for (const std::string& segment : key.segments()) pointer += '/' + segment;
            EXPECT_NO_THROW(std::ignore = game->state_shape().at(pointer)) << pointer;
            EXPECT_THROW(std::ignore = first.at(pointer), BadInput) << pointer;
        }
    }
}

}  // namespace
}  // namespace turnspec
