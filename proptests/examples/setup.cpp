// The clauses about which no port can be asked, and the generator's published vectors.
#include <gmock/gmock.h>

#include "impl/json/catalogue.hpp"
#include "proptests/support/play.hpp"

namespace turnspec::test {
namespace {

using testing::ElementsAre;

/// Every set-up clause of the game has to be noted, so a new one cannot go without a test.
void expect_all_set_up_clauses(const Journal& journal, std::string_view game) {
    for (const ClauseText* text : clauses_of(game)) {
        EXPECT_EQ(std::ranges::count(journal.notes(), text->clause, &Note::clause) > 0, !text->is_testable())
            << text->id;
    }
}

Pile numbered_deck(int size) {
    Pile deck;
    while (count(deck) < size) deck.push_back(static_cast<CardId>(deck.size()));
    return deck;
}

TEST(Generator, gives_the_vectors_in_the_spec) {
    Rng rng;
    for (const std::uint32_t output : {11520U, 0U, 5927040U, 70819200U, 2031721883U, 1637235492U})
        EXPECT_EQ(rng.next(), output);
    rng = {};
    for (const int value : {0, 0, 0, 0, 4, 3}) EXPECT_EQ(rng.below(10), value);
    std::string letters = "abcd";
    Rng().shuffle(letters);
    EXPECT_EQ(letters, "bcda");
    EXPECT_EQ(fmix32(1), 1364076727U);
}

TEST(EnchantoriaSetUp, shuffles_in_seat_order_and_leaves_the_hands_to_the_first_draw) {
    using namespace enchantoria;
    Journal journal = Journal::recording();
    const State state =
        new_game(std::vector<Entrant>{{numbered_deck(4)}, {numbered_deck(4), 0}, {}}, {}, journal);
    expect_all_set_up_clauses(journal, "enchantoria");

    // The draws are 0, 0, 0, and then 0 of 4, 1 of 3 and 0 of 2.
    EXPECT_THAT(state.players[0].deck, ElementsAre(CardId{1}, CardId{2}, CardId{3}, CardId{0}));
    EXPECT_THAT(state.players[1].deck, ElementsAre(CardId{2}, CardId{3}, CardId{1}, CardId{0}));
    EXPECT_EQ(state.at, Step::draw_cards);
    for (const Player& player : state.players)
        EXPECT_TRUE(player.health == 20 && player.max_health == 20 && player.mana == 0 &&
                    player.hand.empty());
    EXPECT_THAT((std::array{state.players[0].team, state.players[1].team, state.players[2].team}),
                ElementsAre(0, 0, 2));

    for (const std::size_t players : {1, 9})
        EXPECT_THROW(std::ignore = new_game(std::vector<Entrant>(players), {}, journal),
                     std::invalid_argument);
}

sanctum::State new_veldt(int seed, Journal& journal) {
    return sanctum::new_game({sanctum::House::body, numbered_deck(30)},
                             {sanctum::House::life, numbered_deck(40)}, Rng::seeded(seed), journal);
}

TEST(SanctumSetUp, gives_each_player_a_group_six_novices_and_a_hand) {
    using namespace sanctum;
    Journal journal = Journal::recording();
    const State state = new_veldt(1, journal);
    expect_all_set_up_clauses(journal, "sanctum");

    EXPECT_EQ(state.initiative, Owner::red);
    for (const auto& [who, home, nation, hp, deck] :
         {std::tuple(Owner::red, Square{3, 2}, Nation::cyclops, 9, 30),
          std::tuple(Owner::blue, Square{8, 9}, Nation::elf, 7, 40)}) {
        const Player& player = state.player(who);
        EXPECT_TRUE(state.sanctum_of(who).square == home && state.sanctum_of(who).novices == 6 &&
                    player.mana == Pool{});
        ASSERT_EQ(count(player.groups), 1);
        EXPECT_TRUE(player.groups[0].square == home);
        std::vector<Class> classes;
        for (const Minion& minion : player.groups[0].minions) {
            classes.push_back(minion.class_);
            EXPECT_TRUE(minion.nation == nation && minion.hp == hp && minion.level == 1);
        }
        EXPECT_THAT(classes, ElementsAre(Class::swordsman, Class::swordsman, Class::archer, Class::archer));

        Pile dealt = player.hand;
        dealt.insert(dealt.end(), player.deck.begin(), player.deck.end());
        EXPECT_EQ(count(player.hand), 5);
        EXPECT_NE(dealt, numbered_deck(deck));
        EXPECT_TRUE(std::ranges::is_permutation(dealt, numbered_deck(deck)));
    }
}

TEST(SanctumSetUp, refuses_a_deck_that_is_short_or_long_or_has_a_fifth_copy) {
    Pile five_copies = numbered_deck(30);
    five_copies.insert(five_copies.end(), 4, CardId{0});
    Journal unread;
    for (const Pile& deck : {numbered_deck(29), numbered_deck(1001), five_copies}) {
        EXPECT_THROW(std::ignore = sanctum::new_game({.deck = numbered_deck(30)}, {.deck = deck}, {}, unread),
                     std::invalid_argument);
    }
}

TEST(SanctumSetUp, places_five_towns_by_the_published_rules) {
    using namespace sanctum;
    std::set<int> first_towns;
    std::set<int> centres;
    Journal unread;
    for (int seed = 0; seed < 500; ++seed) {
        const State state = new_veldt(seed, unread);
        ASSERT_EQ(count(state.structures), 7);
        first_towns.insert(state.structures[2].square.index());
        centres.insert(state.structures[6].square.index());
        for (const Structure& town : std::span(state.structures).subspan(2)) {
            const Square square = town.square;
            EXPECT_EQ(town.owner, Owner::neutral);
            EXPECT_TRUE(square.x + square.y == 11 ||
                        structure_at(state, {11 - square.x, 11 - square.y}) != nullptr);
            for (const Direction way : all<Direction>) {
                const Square beside = square.towards(way);
                EXPECT_TRUE(beside.on_board() && !is_entrance(state, beside) &&
                            structure_at(state, beside) == nullptr);
                EXPECT_TRUE(square.x + square.y == 11 || beside.x + beside.y != 11);
            }
        }
    }
    EXPECT_EQ(first_towns.size(), 18U);
    EXPECT_THAT(centres, ElementsAre(Square{6, 5}.index(), Square{5, 6}.index()));
}

TEST(SanctumSetUp, rolls_the_terrain_with_the_odds_of_the_veldt) {
    using namespace sanctum;
    EnumMap<Terrain> rolled;
    double rolls = 0;
    Journal unread;
    for (int seed = 0; seed < 1000; ++seed) {
        const State state = new_veldt(seed, unread);
        const auto beside = [](Square square, auto holds) {
            return std::ranges::count_if(all<Direction>,
                                         [&](Direction way) { return holds(square.towards(way)); });
        };
        for (const Square square : board) {
            const bool is_reserved =
                structure_at(state, square) != nullptr || is_entrance(state, square) ||
                beside(square, [&](Square other) { return is_entrance(state, other); }) > 0;
            EXPECT_TRUE(!is_reserved || state.terrain[square] == Terrain::plains);
            if (is_reserved ||
                beside(square, [&](Square other) { return structure_at(state, other) != nullptr; }) > 0)
                continue;
            ++rolled[state.terrain[square]];
            ++rolls;
        }
        const EnumSet obstacles{Terrain::mountain, Terrain::swamp, Terrain::water};
        for (const Structure& town : state.structures)
            EXPECT_LE(beside(town.square, [&](Square side) { return obstacles.has(state.terrain[side]); }),
                      1);
    }
    const std::map<Terrain, double> in_84{{Terrain::plains, 57},  {Terrain::forest, 19.5},
                                          {Terrain::water, 4},    {Terrain::mountain, 2.5},
                                          {Terrain::desert, 0.5}, {Terrain::swamp, 0.5}};
    for (const Terrain terrain : all<Terrain>) {
        const double expected = in_84.contains(terrain) ? in_84.at(terrain) / 84 * rolls : 0;
        EXPECT_NEAR(rolled[terrain], expected, 4 * std::sqrt(expected)) << name_of(terrain);
    }
}

}  // namespace
}  // namespace turnspec::test
