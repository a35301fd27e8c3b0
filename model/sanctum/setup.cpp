// A new game: the players, and the map of its realm.
#include <cstdlib>
#include <iterator>
#include <stdexcept>

#include "model/sanctum/realms.hpp"
#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int starting_novices = 6;
constexpr int centre_line = grid_width - 1;  // x + y

int steps_between(Square a, Square b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

int steps_to_a_sanctum(Square square) {
    return std::min(steps_between(square, red_sanctum), steps_between(square, blue_sanctum));
}

bool is_near_a_sanctum(Square square) { return steps_to_a_sanctum(square) <= 2; }

void add_structure(State& state, Square square, StructureKind kind, Owner owner) {
    Structure& structure = state.structures.emplace_back(Structure{square, kind, owner});
    structure.novice_in = structure.full_countdown();
}

bool may_hold_town(const State& state, Square square) {
    const bool inland =
        std::ranges::all_of(all<Direction>, [&](Direction way) { return square.towards(way).on_board(); });
    return inland && square.x + square.y < centre_line - 1 && !is_near_a_sanctum(square) &&
           std::ranges::all_of(state.structures, [&](const Structure& other) {
               return steps_between(square, other.square) > 1;
           });
}

int number_of_towns(State& state, Journal& journal) {
    const RealmFacts& realm = facts_of(realm_of(state));
    if (realm.fewest_towns == realm.most_towns) return realm.most_towns;
    note(journal, clause::setup_realms_towns, place::structures);
    return realm.fewest_towns + state.rng.below(realm.most_towns - realm.fewest_towns + 1);
}

void place_towns(State& state, int towns) {
    for (int pair = 0; pair < towns / 2; ++pair) {
        Scratch<Square> eligible;
        std::ranges::copy_if(board, std::back_inserter(eligible),
                             [&](Square square) { return may_hold_town(state, square); });
        const Square town = eligible[state.rng.below(count(eligible))];
        add_structure(state, town, StructureKind::town, Owner::neutral);
        add_structure(state, {centre_line - town.x, centre_line - town.y}, StructureKind::town,
                      Owner::neutral);
    }
    if (towns % 2 == 0) return;
    add_structure(state, state.rng.below(2) == 0 ? Square{5, 6} : Square{6, 5}, StructureKind::town,
                  Owner::neutral);
}

bool is_obstacle(Terrain terrain) {
    using enum Terrain;
    return EnumSet{mountain, volcano, swamp, water, void_}.has(terrain);
}

std::optional<Direction> first_obstacle(const State& state, Square from) {
    for (const Direction way : all<Direction>) {
        if (is_obstacle(state.terrain[from.towards(way)])) return way;
    }
    return std::nullopt;
}

void roll_board(State& state) {
    const Realm realm = realm_of(state);
    const Terrain usual = facts_of(realm).default_terrain;
    for (const Square square : board) {
        if (structure_at(state, square) != nullptr || steps_to_a_sanctum(square) == 1) continue;
        state.terrain[square] = is_near_a_sanctum(square) ? usual : roll_terrain(realm, state.rng);
    }
    for (const Structure& town : state.structures) {
        const std::optional<Direction> blocked = first_obstacle(state, town.square);
        for (const Direction way : all<Direction>) {
            if (blocked && way != blocked) state.terrain[town.square.towards(way)] = usual;
        }
    }
}

void choose_realm(State& state, std::optional<Realm> chosen, Journal& journal) {
    const Realm realm = chosen ? *chosen : all<Realm>[state.rng.below(count(all<Realm>))];
    if (realm != Realm::veldt) state.realm = realm;
    if (chosen) return;
    note(journal, clause::setup_random, place::realm);
    note(journal, clause::setup_random_odds, place::realm);
}

void make_map(State& state, Journal& journal) {
    place_towns(state, number_of_towns(state, journal));
    roll_board(state);
    note(journal, clause::setup_towns, place::structures);
    note(journal, facts_of(realm_of(state)).clause, place::terrain);
    if (state.realm) note(journal, clause::setup_realms, place::realm, place::structures, place::terrain);
}

void check_deck(const Pile& deck) {
    const auto too_many = [&](CardId card) { return std::ranges::count(deck, card) > max_copies; };
    if (count(deck) < min_deck || count(deck) > max_deck || std::ranges::any_of(deck, too_many))
        throw std::invalid_argument("a Sanctum deck has 30 to 1,000 cards, and at most 4 copies of each");
}

void seat_player(State& state, Owner who, const Entrant& entrant) {
    check_deck(entrant.deck);
    Player& player = state.player(who);
    player.house = entrant.house;
    player.town_mana = facts_of(entrant.house).primary;
    player.deck = entrant.deck;
    state.rng.shuffle(player.deck);
    while (count(player.hand) < full_hand) draw_top(player.deck, player.hand);

    const Square home = who == Owner::red ? red_sanctum : blue_sanctum;
    add_structure(state, home, StructureKind::sanctum, who);
    state.structures.back().novices = starting_novices;

    Group group{.id = take_id(state, who), .square = home};
    for (const Class kind : {Class::swordsman, Class::swordsman, Class::archer, Class::archer}) {
        group.minions.push_back(new_recruit(take_id(state, who), kind, nation_of(entrant.house)));
    }
    player.groups.push_back(group);
}

}  // namespace

State new_game(const Entrant& first, const Entrant& second, Rng rng, Journal& journal, const Terms& terms) {
    State state;
    state.rng = rng;
    if (terms.has_coin) {
        state.seat = both_players[state.rng.below(2)];
        note(journal, clause::setup_coin, place::players);
    }
    const bool first_is_red = state.seat == Owner::red;
    seat_player(state, Owner::red, first_is_red ? first : second);
    seat_player(state, Owner::blue, first_is_red ? second : first);
    note(journal, clause::setup_decks, place::deck(Owner::red), place::deck(Owner::blue));
    note(journal, clause::setup_players, place::all_groups, place::structures, place::initiative);
    note(journal, clause::setup_players_first_turn, place::at);

    choose_realm(state, terms.realm, journal);
    make_map(state, journal);
    return state;
}

State new_game(const Cards& cards, const Entrant& first, const Entrant& second, Rng rng, Journal& journal,
               const Terms& terms) {
    for (const Entrant* entrant : {&first, &second}) {
        Pile counted;
        for (const CardId card : entrant->deck) {
            if (cards[card].engine)
                throw std::invalid_argument("a Sanctum deck holds no engine card: " + cards.name(card));
            counted.push_back(identity_of(cards, card));
        }
        check_deck(counted);
    }
    State state = new_game(first, second, rng, journal, terms);
    Pile in_game = first.deck;
    in_game.insert(in_game.end(), second.deck.begin(), second.deck.end());
    state.card_pool = usual_card_pool(cards, in_game);
    return state;
}

}  // namespace turnspec::sanctum
