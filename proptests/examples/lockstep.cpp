// One replica against a scripted peer: the exchanges that generated games reach rarely or never.
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "impl/games/sanctum/lockstep/replica.hpp"
#include "impl/games/sanctum/lockstep/words.hpp"
#include "impl/transport/connection.hpp"
#include "proptests/support/play.hpp"

namespace turnspec::sanctum::lockstep {
namespace {

using testing::HasSubstr;

/// Red, at the sums of turn 1.
Replica red_replica(std::vector<Drill> drills = {}) { return {dealt({}, Owner::red), 10, std::move(drills)}; }

std::string blue_says(std::string_view rest) {
    return fmt::format(R"({{"player":"blue","turn":1,{}}})", rest);
}

std::string blue_sums(const Sums& sums) {
    return blue_says(fmt::format(R"("do":"terse","sums":[{}])", fmt::join(sums, ",")));
}

std::string blue_orders(std::string_view orders) {
    return blue_says(fmt::format(R"("do":"confirm","mana":"world","orders":[{}])", orders));
}

Replica red_at_orders() {
    Replica red = red_replica();
    red.receive(blue_sums(red.state().checksum.sums));
    std::ignore = red.take_outbox();
    return red;
}

/// Red, after sums that differ in terrain.
Replica red_at_verbose() {
    Replica red = red_replica();
    Sums sums = red.state().checksum.sums;
    ++sums[0];
    red.receive(blue_sums(sums));
    return red;
}

std::string why_stopped(const Replica& replica) {
    return replica.ending() && replica.ending()->stopped ? replica.ending()->text : "it did not stop";
}

TEST(Lockstep, only_the_surviving_orders_are_sent_and_only_on_confirming) {
    Replica red = red_at_orders();
    EXPECT_FALSE(red.give({Owner::red, Verb::train, red_sanctum, Training::swordsman}));
    EXPECT_FALSE(red.give({Owner::red, Verb::train, red_sanctum, Training::archer}));
    EXPECT_FALSE(red.give({.player = Owner::red, .do_ = Verb::cancel, .order = 0}));
    EXPECT_FALSE(red.give({.player = Owner::red, .do_ = Verb::town_mana, .mana = Mana::strife}));
    EXPECT_EQ(red.give({Owner::blue, Verb::confirm}), Refusal::not_yours);
    EXPECT_TRUE(red.take_outbox().messages.empty());

    EXPECT_FALSE(red.give({Owner::red, Verb::confirm}));
    const json::value expected = parse_json(R"({"player": "red", "do": "confirm", "turn": 1, "mana": "strife",
        "orders": [{"player": "red", "do": "train", "square": [3, 2], "as": "archer"}]})");
    EXPECT_EQ(red.take_outbox().messages, std::vector{expected.as_object()});
}

TEST(Lockstep, an_order_names_its_copy_by_its_mark) {
    State start = red_at_orders().state();
    const CardId card = starter_cards().id("pyx");
    for (const Owner who : both_players) {
        start.player(who).hand = {card, card};
        start.player(who).hand_marks = {{}, {.tokens = 2}};
    }
    Replica red(start, 10, {});
    red.receive(blue_orders(R"({"player":"blue","do":"discard","card":"pyx","mark":{"tokens":2}})"));
    EXPECT_EQ(red.state().players.blue.hand, Pile{card});
    EXPECT_TRUE(red.state().players.blue.hand_marks.empty());

    EXPECT_FALSE(
        red.give({.player = Owner::red, .do_ = Verb::discard, .card = card, .mark = Mark{.tokens = 2}}));
    EXPECT_FALSE(red.give({Owner::red, Verb::confirm}));
    const Outbox outbox = red.take_outbox();
    const json::value mark = parse_json(R"({"tokens": 2})");
    EXPECT_EQ(outbox.messages.at(0).at("orders").at_pointer("/0/mark"), mark);
    EXPECT_EQ(outbox.records.at(0).at("orders").at_pointer("/0/mark"), mark);
}

TEST(Lockstep, a_concession_waits_for_the_peer_and_undoes_the_orders_of_its_step) {
    Replica red = red_at_orders();
    State expected = red.state();
    red.give({Owner::red, Verb::train, red_sanctum, Training::archer});
    red.concede();
    EXPECT_FALSE(red.ending());

    red.receive(blue_orders(R"({"player":"blue","do":"train","square":[8,9],"as":"archer"})"));
    expected.at = Step::over;
    expected.result = Result{Owner::blue, Ending::concession};
    EXPECT_TRUE(red.state() == expected);
    EXPECT_TRUE(red.ending().value().clean);
}

TEST(Lockstep, a_peer_can_concede_in_place_of_its_entries) {
    Replica red = red_at_verbose();
    red.receive(blue_says(R"("do":"concede")"));
    EXPECT_TRUE(red.state().result == (Result{Owner::red, Ending::concession}));
    EXPECT_FALSE(red.ending().value().clean);
}

const std::string blue_offer = blue_says(R"("do":"offer-draw")");

TEST(Lockstep, two_offers_are_a_draw_once_their_exchange_is_complete) {
    Replica red = red_at_orders();
    EXPECT_FALSE(red.give({Owner::red, Verb::offer_draw}));
    EXPECT_EQ(red.give({Owner::red, Verb::offer_draw}), Refusal::already_done);
    EXPECT_EQ(red.take_outbox().messages,
              std::vector{parse_json(R"({"player": "red", "do": "offer-draw", "turn": 1})").as_object()});
    red.receive(blue_offer);
    red.receive(blue_orders(""));
    EXPECT_FALSE(red.ending());
    red.give({Owner::red, Verb::confirm});
    EXPECT_TRUE(red.state().result == (Result{std::nullopt, Ending::agreement}));
    EXPECT_TRUE(red.ending().value().clean);
}

TEST(Lockstep, a_concession_outranks_the_offers_of_its_exchange) {
    Replica red = red_at_orders();
    red.give({Owner::red, Verb::offer_draw});
    red.give({Owner::red, Verb::confirm});
    red.receive(blue_offer);
    red.receive(blue_says(R"("do":"concede")"));
    EXPECT_TRUE(red.state().result == (Result{Owner::red, Ending::concession}));
}

TEST(Lockstep, a_draw_waits_for_the_entries_of_a_mismatch) {
    Replica red(dealt({}, Owner::red), 10, {}, {1});
    Sums sums = red.state().checksum.sums;
    ++sums[0];
    red.receive(blue_offer);
    red.receive(blue_sums(sums));
    EXPECT_FALSE(red.ending());
    red.receive(blue_says(R"("do":"verbose","entries":{"terrain":[]})"));
    EXPECT_TRUE(red.state().result == (Result{std::nullopt, Ending::agreement}));
    EXPECT_FALSE(red.ending().value().clean);
}

TEST(Lockstep, a_peer_offers_once_a_turn) {
    Replica red = red_replica();
    red.receive(blue_offer);
    red.receive(blue_sums(red.state().checksum.sums));
    EXPECT_TRUE(red.state().players.blue.offers_draw);
    red.receive(blue_offer);
    EXPECT_THAT(why_stopped(red), HasSubstr("offered a draw twice"));
}

TEST(Lockstep, crossed_flags_are_a_draw_and_a_flag_outranks_a_concession) {
    const std::map<std::string, std::optional<Owner>> winners{
        {R"("do":"flagged","who":"blue","why":"")", std::nullopt},
        {R"("do":"flagged","who":"red","why":"")", Owner::blue},
        {R"("do":"concede")", Owner::blue}};
    for (const auto& [answer, winner] : winners) {
        Replica red = red_replica({Drill::parse("cheat@1")});
        EXPECT_EQ(red.take_outbox().messages.at(0).at("do"), "flagged");
        red.receive(blue_says(answer));
        EXPECT_TRUE(red.state().result == (Result{winner, Ending::cheat})) << answer;
        EXPECT_FALSE(red.ending().value().clean);
    }
}

TEST(Lockstep, a_flag_says_what_legit_found) {
    const std::map<std::string, std::string> findings{
        {R"("players": {"red": {"groups": [{"square": [5, 5], "minions": [{"hp": 8}]}]}})", "hit points"},
        {R"("players": {"red": {"groups": [{"square": [5, 5], "minions": [{"level": 2}]}]}})", "level"},
        {R"("players": {"red": {"hand": ["pyx", "pyx", "pyx", "pyx", "pyx"]}})", "fifth copy"},
        {R"("players": {"red": {"mana": {"will": 1}}})", "mana pool"},
        {R"("structures": [{"square": [5, 5], "owner": "red", "novices": 9}])", "novices"}};
    for (const auto& [setup, finding] : findings)
        EXPECT_THAT(finding_in_words(test::state_from<Kit>("{" + setup + "}")), HasSubstr(finding));
}

TEST(Lockstep, a_message_that_breaks_the_protocol_stops_the_game_and_names_the_cause) {
    const std::map<std::string, std::string> causes{
        {"", "is empty"},
        {"[]", "expected an object"},
        {blue_says(R"("do":"cancel","order":0)"), "no message of the protocol"},
        {R"({"player":"blue","turn":2,"do":"offer-draw"})", "out of step: it sent offer-draw for turn 2"},
        {blue_says(R"("do":"concede","who":"both")"), "/who"},
        {blue_says(R"("do":"confirm","orders":[])"), "/mana: is missing"},
        {blue_sums({}), "out of step: it sent terse for turn 1 at orders.issue"},
        {R"({"player":"blue","turn":2,"do":"concede"})", "out of step: it sent concede for turn 2"},
        {R"({"player":"red","turn":1,"do":"concede"})", "/player: the peer plays blue"},
        {blue_orders(R"({"player":"red","do":"move","from":[3,2],"to":[3,3]})"), "/orders/0/player"},
        {blue_orders(R"({"player":"blue","do":"concede"})"), "/orders/0/do"},
        {blue_orders(R"({"player":"blue","do":"discard","card":"pix"})"), "unknown card"},
        {blue_orders(R"({"player":"blue","do":"move","from":[3,2],"to":[3,3]})"),
         "blue sent an illegal order"}};
    for (const auto& [line, cause] : causes) {
        Replica red = red_at_orders();
        red.receive(line);
        EXPECT_THAT(why_stopped(red), HasSubstr(cause));
        EXPECT_EQ(red.take_outbox().messages.at(0).at("do"), "stop");
    }
}

TEST(Lockstep, a_side_has_one_message_in_an_exchange) {
    Replica red = red_at_orders();
    red.receive(blue_orders(""));
    EXPECT_FALSE(red.ending());
    red.receive(blue_orders(""));
    EXPECT_THAT(why_stopped(red), HasSubstr("after its message for orders.issue"));
}

TEST(Lockstep, entries_are_those_of_the_categories_that_differ) {
    Replica red = red_at_verbose();
    red.receive(blue_says(R"("do":"verbose","entries":{"roster":[]})"));
    EXPECT_THAT(why_stopped(red), HasSubstr("categories that differ (terrain)"));
}

TEST(Lockstep, every_drill_adds_a_value_to_a_board_that_has_none) {
    for (const Category category : all<Category>) {
        State state = test::state_from<Kit>(R"({"at": "checksum.legit"})");
        const std::vector<Entry> before = entries_of(state, category);
        Drill{category, 1}.plant(state);
        EXPECT_NE(entries_of(state, category), before) << name_of(category);
        Journal unread;
        Rules::advance(state, starter_cards(), unread);
        EXPECT_EQ(state.at, Step::checksum_gather) << name_of(category);
    }
}

TEST(Lockstep, an_address_is_on_loopback_unless_it_names_a_host) {
    EXPECT_EQ(Address::parse("7000").text(), "127.0.0.1:7000");
    EXPECT_EQ(Address::parse(":7000").text(), "127.0.0.1:7000");
    EXPECT_EQ(Address::parse("[::1]:7000").host, "::1");
    EXPECT_EQ(Address::parse("[::1]:7000").text(), "[::1]:7000");
    for (const char* text : {"", "127.0.0.1", "127.0.0.1:", "127.0.0.1:65536", "127.0.0.1:-1", "::1"})
        EXPECT_THROW(std::ignore = Address::parse(text), BadInput) << text;
}

}  // namespace
}  // namespace turnspec::sanctum::lockstep
