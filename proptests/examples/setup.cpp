// The clauses about which no port can be asked, and the generator's published vectors.
#include <numeric>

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

sanctum::State new_sanctum(int seed, Journal& journal, const sanctum::Terms& terms = {}) {
    return sanctum::new_game({sanctum::House::body, numbered_deck(30)},
                             {sanctum::House::life, numbered_deck(40)}, Rng::seeded(seed), journal, terms);
}

/// Within four standard deviations.
void expect_share(int seen, int tries, double chance) {
    EXPECT_NEAR(seen, chance * tries, 4 * std::sqrt(chance * (1 - chance) * tries));
}

TEST(SanctumSetUp, notes_every_clause_in_some_game_and_no_later_one_in_a_plain_game) {
    Journal journal = Journal::recording();
    std::ignore = new_sanctum(0, journal);
    for (const Note& note : journal.notes()) EXPECT_EQ(text_of(note.clause).edition, 1) << id_of(note.clause);
    for (int seed = 0; seed < 100; ++seed) std::ignore = new_sanctum(seed, journal, {std::nullopt, true});
    expect_all_set_up_clauses(journal, "sanctum");
}

TEST(SanctumSetUp, lets_a_fair_coin_seat_the_first_entrant) {
    using namespace sanctum;
    constexpr int games = 1000;
    int as_red = 0;
    Journal unread;
    for (int seed = 0; seed < games; ++seed) {
        EXPECT_EQ(new_sanctum(seed, unread).players.red.house, House::body);
        const State state = new_sanctum(seed, unread, {.has_coin = true});
        as_red += state.seat == Owner::red ? 1 : 0;
        EXPECT_TRUE(state.player(state.seat).house == House::body &&
                    count(state.player(state.seat).deck) == 25);
        EXPECT_TRUE(state.player(state.remote()).house == House::life && state.initiative == Owner::red);
    }
    expect_share(as_red, games, 0.5);
}

TEST(SanctumSetUp, gives_each_realm_as_often_as_any_other_for_random) {
    using namespace sanctum;
    constexpr int games = 2000;
    EnumMap<Realm> picked;
    Journal unread;
    for (int seed = 0; seed < games; ++seed)
        ++picked[new_sanctum(seed, unread, {std::nullopt}).realm.value_or(Realm::veldt)];
    for (const Realm realm : all<Realm>) expect_share(picked[realm], games, 0.2);
}

TEST(SanctumSetUp, gives_each_player_a_group_six_novices_and_a_hand) {
    using namespace sanctum;
    Journal unread;
    const State state = new_sanctum(1, unread);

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

TEST(SanctumSetUp, refuses_a_deck_with_an_engine_card) {
    sanctum::Cards cards;
    for (int number = 0; number < 30; ++number) cards.define(std::to_string(number));
    const sanctum::Entrant entrant{.deck = numbered_deck(30)};
    Journal unread;
    const auto deal = [&] {
        std::ignore = sanctum::new_game(cards, entrant, entrant, Rng::seeded(1), unread);
    };
    EXPECT_NO_THROW(deal());

    sanctum::Card engine_card;
    engine_card.engine = true;
    cards.define("7", engine_card);
    EXPECT_THAT(deal, testing::ThrowsMessage<std::invalid_argument>(testing::EndsWith("no engine card: 7")));
}

/// A row of the published table.
struct PublishedRealm {
    sanctum::Realm realm;
    std::vector<int> towns;
    sanctum::Terrain default_terrain;
    std::map<sanctum::Terrain, double> in_84;
};

std::vector<PublishedRealm> published_realms() {
    using enum sanctum::Terrain;
    using enum sanctum::Realm;
    return {{veldt,
             {5},
             plains,
             {{plains, 57}, {forest, 19.5}, {water, 4}, {mountain, 2.5}, {desert, 0.5}, {swamp, 0.5}}},
            {volgaria,
             {5},
             barren,
             {{barren, 57}, {forest, 19.5}, {water, 4}, {mountain, 2.5}, {desert, 0.5}, {swamp, 0.5}}},
            {badlands,
             {4, 5, 6},
             barren,
             {{barren, 55}, {lava, 15}, {volcano, 6}, {mountain, 4.5}, {desert, 2}, {void_, 1.5}}},
            {great_frost, {4, 5, 6}, plains, {{ice, 32}, {plains, 32}, {forest, 15}, {volcano, 5}}},
            {arboria, {4, 5, 6}, plains, {{forest, 57}, {plains, 22}, {swamp, 4}, {water, 1}}}};
}

int sides_where(sanctum::Square square, auto holds) {
    return static_cast<int>(std::ranges::count_if(
        all<sanctum::Direction>, [&](sanctum::Direction way) { return holds(square.towards(way)); }));
}

void expect_published_towns(const sanctum::State& state) {
    using namespace sanctum;
    const auto towns = std::span(state.structures).subspan(2);
    const auto is_central = [](const Structure& town) { return town.square.x + town.square.y == 11; };
    EXPECT_EQ(std::ranges::count_if(towns, is_central), count(towns) % 2);
    for (const Structure& town : towns) {
        const Square square = town.square;
        EXPECT_EQ(town.owner, Owner::neutral);
        EXPECT_TRUE(is_central(town) || structure_at(state, {11 - square.x, 11 - square.y}) != nullptr);
        for (const Direction way : all<Direction>) {
            const Square beside = square.towards(way);
            EXPECT_TRUE(beside.on_board() && !is_entrance(state, beside) &&
                        structure_at(state, beside) == nullptr);
            EXPECT_TRUE(is_central(town) || beside.x + beside.y != 11);
        }
    }
}

TEST(SanctumSetUp, places_the_towns_of_each_realm_by_the_published_rules) {
    using namespace sanctum;
    constexpr int games = 500;
    for (const PublishedRealm& published : published_realms()) {
        SCOPED_TRACE(name_of(published.realm));
        std::map<int, int> numbers;
        std::set<int> first_towns;
        std::set<int> centres;
        Journal unread;
        for (int seed = 0; seed < games; ++seed) {
            const State state = new_sanctum(seed, unread, {published.realm});
            EXPECT_TRUE(published.realm == Realm::veldt ? !state.realm : state.realm == published.realm);
            expect_published_towns(state);
            ++numbers[count(state.structures) - 2];
            first_towns.insert(state.structures[2].square.index());
            if (count(state.structures) == 7) centres.insert(state.structures[6].square.index());
        }
        EXPECT_EQ(numbers.size(), published.towns.size());
        for (const int towns : published.towns)
            expect_share(numbers[towns], games, 1.0 / count(published.towns));
        EXPECT_EQ(first_towns.size(), 18U);
        EXPECT_THAT(centres, ElementsAre(Square{6, 5}.index(), Square{5, 6}.index()));
    }
}

/// Holds the squares that may not roll freely to their rules, and adds the others to `rolled`.
void survey_terrain(const sanctum::State& state, sanctum::Terrain usual, EnumMap<sanctum::Terrain>& rolled) {
    using namespace sanctum;
    const auto is_built = [&](Square square) { return structure_at(state, square) != nullptr; };
    const auto is_gate = [&](Square square) { return is_entrance(state, square); };
    for (const Square square : board) {
        if (is_built(square) || is_gate(square)) {
            EXPECT_EQ(state.terrain[square], Terrain::plains);
        } else if (sides_where(square, is_gate) > 0) {
            EXPECT_EQ(state.terrain[square], usual);
        } else if (sides_where(square, is_built) == 0) {
            ++rolled[state.terrain[square]];
        }
    }
    const EnumSet obstacles{Terrain::mountain, Terrain::volcano, Terrain::swamp, Terrain::water,
                            Terrain::void_};
    for (const Structure& town : state.structures) {
        if (sides_where(town.square, [&](Square side) { return obstacles.has(state.terrain[side]); }) == 0)
            continue;
        EXPECT_EQ(sides_where(town.square, [&](Square side) { return state.terrain[side] == usual; }), 3);
    }
}

TEST(SanctumSetUp, rolls_the_terrain_with_the_odds_of_each_realm) {
    using namespace sanctum;
    for (const PublishedRealm& published : published_realms()) {
        EnumMap<Terrain> rolled;
        Journal unread;
        for (int seed = 0; seed < 600; ++seed)
            survey_terrain(new_sanctum(seed, unread, {published.realm}), published.default_terrain, rolled);
        const int rolls = std::accumulate(rolled.values.begin(), rolled.values.end(), 0);
        for (const Terrain terrain : all<Terrain>) {
            SCOPED_TRACE(std::string(name_of(published.realm)) + " " + std::string(name_of(terrain)));
            expect_share(rolled[terrain], rolls,
                         published.in_84.contains(terrain) ? published.in_84.at(terrain) / 84 : 0);
        }
    }
}

}  // namespace
}  // namespace turnspec::test
