// What a Sanctum state gets for the keys that it leaves out, and that it loads again as it is written.
#include <gtest/gtest.h>

#include "impl/game/game.hpp"
#include "impl/reference/registry.hpp"

namespace turnspec::test {
namespace {

json::value completed(std::string_view setup) {
    const auto library = game_named("sanctum").starter()->with(parse_json(R"({
        "vigour": {"house": "mind", "type": "alteration", "target": "group",
                   "effects": [{"when": "while", "op": "modify", "stats": {"hp": 3, "level": 2}}]},
        "guard": {"house": "mind", "type": "manifestation", "target": "globe", "cost": {"will": 2},
                  "creature": {"class": "archer", "nation": "djinn", "hp": 4}},
        "lottery": {"house": "mind", "type": "manifestation", "target": "globe",
                    "effects": [{"op": "add", "scope": "caster", "from": "pool"}]}})"));
    json::value state = library->load(parse_json(setup))->state();
    EXPECT_EQ(library->load(state)->state(), state);
    return state;
}

TEST(Defaults, a_group_that_is_away_has_ids_and_the_stats_that_its_spells_give) {
    const json::value state = completed(R"({"players": {"red": {"away": [
        {"id": 30, "square": [5, 5], "minions": [{"card": "guard", "class": "swordsman"}],
         "spells": [{"card": "vigour", "on": {"group": 30}, "owner": "blue"}]}]}}})");
    const json::value& group = state.at_pointer("/players/red/away/0");
    EXPECT_EQ(group.at("exit"), parse_json("[5, 5]"));
    EXPECT_TRUE(group.at("turns").is_null());
    EXPECT_EQ(group.at_pointer("/minions/0/hp"), 4 + 3);
    EXPECT_EQ(group.at_pointer("/minions/0/level"), 1 + 2);
    // Red's and blue's first ids above 30.
    EXPECT_EQ(group.at_pointer("/minions/0/id"), 33);
    EXPECT_EQ(group.at_pointer("/spells/0/id"), 34);
    EXPECT_EQ(state.at_pointer("/players/neutral/next_id"), 12);
}

TEST(Defaults, no_new_piece_takes_the_id_of_one_that_a_bond_still_names) {
    for (const std::string bond : {R"("bound": {"group": 60})", R"("noted": [{"minion": 60}])"}) {
        const json::value state =
            completed(R"({"players": {"red": {"spells": [{"card": "hailstorm", "on": {"square": [5, 5]}, )" +
                      bond + "}]}}}");
        EXPECT_EQ(state.at_pointer("/players/red/next_id"), 21) << bond;
    }
}

TEST(Defaults, what_is_plain_or_usual_is_left_out) {
    const json::value red = completed(R"({"at": "orders.issue", "players": {"red": {
        "hand": ["pyx", "pyx", "pyx"], "hand_marks": [{}, {"tokens": 2}, {}], "deck": ["pyx"], "deck_marks": [{}],
        "groups": [{"square": [5, 5], "minions": [{}], "native": {"owner": "blue", "control": "player"}}],
        "orders": [{"do": "cast", "card": "guard", "mark": {}, "paid": {"will": 2}}]}}})")
                                .at_pointer("/players/red");
    EXPECT_EQ(red.at("hand_marks"), parse_json(R"([{}, {"tokens": 2}])"));
    EXPECT_FALSE(red.as_object().contains("deck_marks"));
    EXPECT_EQ(red.at_pointer("/groups/0/native"), parse_json(R"({"owner": "blue"})"));
    EXPECT_EQ(red.at_pointer("/orders/0"), parse_json(R"({"do": "cast", "card": "guard", "hand_slot": 0})"));
}

TEST(Defaults, an_order_outlives_its_structure_and_may_have_a_long_stride) {
    const json::value state = completed(R"({"at": "movement.before", "players": {"red": {"orders": [
        {"do": "train", "square": [5, 5], "as": "will"}, {"do": "move", "from": [5, 5], "to": [6, 6], "group": 0}]}}})");
    EXPECT_EQ(state.at_pointer("/players/red/orders").as_array().size(), 2U);
}

TEST(Defaults, there_is_a_pool_only_if_a_card_draws_from_it) {
    EXPECT_FALSE(completed(R"({"players": {"red": {"deck": ["pyx"]}}})").as_object().contains("card_pool"));
    const json::array pool =
        completed(R"({"players": {"blue": {"deck": ["lottery"]}}})").at("card_pool").as_array();
    EXPECT_EQ(std::ranges::count(pool, json::value("pyx")), 1);
    EXPECT_EQ(std::ranges::count(pool, json::value("wyrmling-hide")), 0);
    EXPECT_EQ(
        completed(R"({"card_pool": ["pyx"], "players": {"blue": {"deck": ["lottery"]}}})").at("card_pool"),
        parse_json(R"(["pyx"])"));
}

TEST(Defaults, the_longest_message_of_a_reveal_loads_again) {
    const std::string id(200, 'x');
    json::object cards;
    cards[id] = parse_json(R"({"house": "mind", "type": "conjuration", "target": "globe", "effects": [
        {"when": "at-start", "op": "reveal", "scope": "caster", "shows": "top", "amount": 16, "for": "both"}]})");
    json::value setup =
        parse_json(R"({"turn": 999999999, "at": "start.at-start", "players": {"blue": {"spells": [{}]}}})");
    setup.at_pointer("/players/blue").as_object()["deck"] = json::array(16, json::value(id));
    setup.at_pointer("/players/blue/spells/0").as_object()["card"] = id;
    const auto library = game_named("sanctum").starter()->with(cards);
    const auto match = library->load(setup);
    Journal unread;
    match->advance(unread);
    const json::value state = match->state();
    EXPECT_GT(state.at_pointer("/chat/0").as_string().size(), 16 * id.size());
    EXPECT_EQ(library->load(state)->state(), state);
}

}  // namespace
}  // namespace turnspec::test
