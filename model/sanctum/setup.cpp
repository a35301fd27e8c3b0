// A new game on the Veldt.
#include <cstdlib>
#include <iterator>
#include <stdexcept>

#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int starting_novices = 6;
constexpr int centre_line = grid_width - 1;  // x + y

/// Twice the average counts in 84 squares, so that they are whole.
constexpr std::array<std::pair<Terrain, int>, 6> veldt_odds{{{Terrain::plains, 114},
                                                             {Terrain::forest, 39},
                                                             {Terrain::water, 8},
                                                             {Terrain::mountain, 5},
                                                             {Terrain::desert, 1},
                                                             {Terrain::swamp, 1}}};
constexpr int veldt_total = 168;

int steps_between(Square a, Square b) { return std::abs(a.x - b.x) + std::abs(a.y - b.y); }

bool is_near_a_sanctum(Square square) {
    return steps_between(square, red_sanctum) <= 2 || steps_between(square, blue_sanctum) <= 2;
}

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

void place_towns(State& state) {
    for (int pair = 0; pair < 2; ++pair) {
        Scratch<Square> eligible;
        std::ranges::copy_if(board, std::back_inserter(eligible),
                             [&](Square square) { return may_hold_town(state, square); });
        const Square town = eligible[state.rng.below(count(eligible))];
        add_structure(state, town, StructureKind::town, Owner::neutral);
        add_structure(state, {centre_line - town.x, centre_line - town.y}, StructureKind::town,
                      Owner::neutral);
    }
    add_structure(state, state.rng.below(2) == 0 ? Square{5, 6} : Square{6, 5}, StructureKind::town,
                  Owner::neutral);
}

Terrain roll_terrain(Rng& rng) {
    int roll = rng.below(veldt_total);
    return std::ranges::find_if(veldt_odds, [&](const auto& odds) { return (roll -= odds.second) < 0; })
        ->first;
}

bool is_obstacle(Terrain terrain) {
    return terrain == Terrain::mountain || terrain == Terrain::swamp || terrain == Terrain::water;
}

std::optional<Direction> first_obstacle(const State& state, Square from) {
    for (const Direction way : all<Direction>) {
        if (is_obstacle(state.terrain[from.towards(way)])) return way;
    }
    return std::nullopt;
}

void roll_board(State& state) {
    for (const Square square : board) {
        if (structure_at(state, square) == nullptr && !is_near_a_sanctum(square))
            state.terrain[square] = roll_terrain(state.rng);
    }
    for (const Structure& town : state.structures) {
        const std::optional<Direction> blocked = first_obstacle(state, town.square);
        for (const Direction way : all<Direction>) {
            if (blocked && way != blocked) state.terrain[town.square.towards(way)] = Terrain::plains;
        }
    }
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

State new_game(const Entrant& red, const Entrant& blue, Rng rng, Journal& journal) {
    State state;
    state.rng = rng;
    seat_player(state, Owner::red, red);
    seat_player(state, Owner::blue, blue);
    note(journal, clause::setup_decks, place::deck(Owner::red), place::deck(Owner::blue));
    note(journal, clause::setup_players, place::all_groups, place::structures, place::initiative);
    note(journal, clause::setup_players_first_turn, place::at);

    place_towns(state);
    note(journal, clause::setup_towns, place::structures);
    roll_board(state);
    note(journal, clause::setup_terrain, place::terrain);
    return state;
}

State new_game(const Cards& cards, const Entrant& red, const Entrant& blue, Rng rng, Journal& journal) {
    for (const Entrant* entrant : {&red, &blue}) {
        Pile counted;
        for (const CardId card : entrant->deck) {
            if (cards[card].engine)
                throw std::invalid_argument("a Sanctum deck holds no engine card: " + cards.name(card));
            counted.push_back(identity_of(cards, card));
        }
        check_deck(counted);
    }
    return new_game(red, blue, rng, journal);
}

}  // namespace turnspec::sanctum
