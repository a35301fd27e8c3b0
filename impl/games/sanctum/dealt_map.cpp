#include "impl/games/sanctum/dealt_map.hpp"

#include <algorithm>
#include <cstdlib>
#include <iterator>

#include <fmt/format.h>

#include <turnspec/sanctum/board.hpp>

#include "impl/json/catalogue.hpp"
#include "impl/support/text.hpp"

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {
namespace {

using Squares = std::vector<Square>;

constexpr int centre_line = 11;  // x + y
constexpr int towns_on_the_veldt = 5;
constexpr std::array<Square, 2> centres{{{5, 6}, {6, 5}}};
/// In 84.
constexpr std::array<std::pair<std::string_view, double>, 6> terrain_shares{
    {{"plains", 57}, {"forest", 19.5}, {"water", 4}, {"mountain", 2.5}, {"desert", 0.5}, {"swamp", 0.5}}};

constexpr std::string_view centre_subject = "the square of the middle town";
constexpr std::string_view town_subject = "the first town of red's half, in reading order";
constexpr std::string_view terrain_subject = "the terrain of the squares away from every structure";

Clause towns_clause() { return clause_named("sa.setup.towns"); }
Clause terrain_clause() {
    static const Clause clause = clause_named("sa.setup.terrain");
    return clause;
}

std::string key_of(Square square) { return fmt::format("{},{}", square.x, square.y); }
bool is_centre(Square square) { return square == centres[0] || square == centres[1]; }
bool is_on_reds_half(Square square) { return square.x + square.y < centre_line; }

bool is_within(int steps, Square square, const Squares& others) {
    return std::ranges::any_of(others, [&](Square other) { return steps_between(square, other) <= steps; });
}

bool is_at_or_beside_an_entrance(Square square) { return is_within(2, square, {red_sanctum, blue_sanctum}); }

bool may_hold_random_town(Square square) {
    const auto is_on_board = [&](Direction way) { return square.towards(way).on_board(); };
    return std::ranges::all_of(all<Direction>, is_on_board) &&
           std::abs(square.x + square.y - centre_line) > 1 && !is_at_or_beside_an_entrance(square);
}

/// The squares of all structures but the Sancta. One that is no square of the board is [0,0], which is off
/// it.
Squares towns_of(const json::value& state) {
    Squares towns;
    const json::value* structures = at_pointer(state, "/structures");
    if (structures == nullptr || !structures->is_array()) return towns;
    for (const json::value& structure : structures->get_array()) {
        const auto part = [&](std::string_view pointer) {
            const json::value* value = at_pointer(structure, pointer);
            const std::int64_t number = value == nullptr ? -1 : integer_of(*value).value_or(-1);
            return static_cast<int>(std::clamp<std::int64_t>(number, -1, grid_width));
        };
        const Square square{part("/square/0"), part("/square/1")};
        if (square != red_sanctum && square != blue_sanctum)
            towns.push_back(square.on_board() ? square : Square{});
    }
    return towns;
}

/// The first property that the towns lack.
std::optional<std::string> fault_in(const Squares& towns) {
    if (count(towns) != towns_on_the_veldt) return "5 towns";
    if (std::ranges::count_if(towns, is_centre) != 1) return "one town on [5,6] or [6,5]";
    for (const Square town : towns) {
        if (is_centre(town)) continue;
        if (!may_hold_random_town(town)) return fmt::format("no town on [{}]", key_of(town));
        if (std::ranges::count(towns, Square{centre_line - town.x, centre_line - town.y}) != 1)
            return fmt::format("one town opposite [{}]", key_of(town));
        if (std::ranges::count_if(towns, [&](Square other) { return steps_between(town, other) <= 1; }) > 1)
            return fmt::format("no town beside [{}]", key_of(town));
    }
    return std::nullopt;
}

std::string terrain_at(const json::value& state, Square square) {
    const json::value* terrain = at_pointer(state, "/terrain/" + key_of(square));
    if (terrain == nullptr || terrain->is_null()) return "plains";
    return terrain->is_string() ? std::string(terrain->get_string()) : shown(*terrain);
}

bool is_of_the_veldt(std::string_view terrain) {
    return std::ranges::any_of(terrain_shares, [&](const auto& share) { return share.first == terrain; });
}

void inspect_terrain(const json::value& state, const Squares& towns, std::vector<Flaw>& flaws) {
    const auto flaw = [&](const std::string& pointer, std::string wanted) {
        flaws.push_back({terrain_clause(), pointer, std::move(wanted), found_at(state, pointer)});
    };
    const json::value* terrain = at_pointer(state, "/terrain");
    if (terrain == nullptr || !terrain->is_object()) {
        flaw("/terrain", "the squares that are not plains");
        return;
    }
    std::size_t rolled = 0;
    for (int index = 0; index < grid_size; ++index) {
        const Square square{index % grid_width, index / grid_width};
        const std::string its_own = terrain_at(state, square);
        if (its_own == "plains") continue;
        ++rolled;
        const std::string pointer = "/terrain/" + key_of(square);
        if (!square.on_board()) flaw(pointer, "nothing off the board");
        if (!is_of_the_veldt(its_own)) flaw(pointer, "a terrain of the Veldt");
        if (is_at_or_beside_an_entrance(square) || is_within(0, square, towns)) flaw(pointer, "plains");
    }
    // Fair rolls leave every square plains less than once in 10^11 maps.
    if (rolled == 0) flaw("/terrain", "some squares that are not plains");
    for (const Square town : towns) {
        for (const Direction blocked : all<Direction>) {
            if (!has_word("mountain swamp water", terrain_at(state, town.towards(blocked)))) continue;
            for (const Direction way : all<Direction>) {
                if (way != blocked && terrain_at(state, town.towards(way)) != "plains")
                    flaw("/terrain/" + key_of(town.towards(way)),
                         "plains, since the town has an obstacle beside it");
            }
        }
    }
}

/// The first town takes any square that may hold one, and the second any that is left.
std::map<std::string, double> chances_of_first_town() {
    Squares eligible;
    std::ranges::copy_if(board, std::back_inserter(eligible), [](Square square) {
        return is_on_reds_half(square) && may_hold_random_town(square);
    });
    std::map<std::string, double> chances;
    for (const Square first : eligible) {
        Squares left = eligible;
        std::erase_if(left, [&](Square square) { return steps_between(square, first) <= 1; });
        for (const Square second : left)
            chances[key_of(first.index() < second.index() ? first : second)] +=
                1.0 / count(eligible) / count(left);
    }
    return chances;
}

}  // namespace

void inspect_map(const json::value& state, Inspection& result) {
    const Squares towns = towns_of(state);
    result.free_fields.emplace_back("/terrain");
    result.choices["/terrain"] = json::object();
    if (const auto fault = fault_in(towns)) {
        json::array squares;
        for (const Square town : towns) squares.emplace_back(json::array{town.x, town.y});
        result.flaws.push_back({towns_clause(), "/structures", *fault, json::value(std::move(squares))});
        result.free_fields.emplace_back("/structures");
    } else {
        for (int i = 0; i < count(towns); ++i)
            result.choices[fmt::format("/structures/{}/square", 2 + i)] = json::array{towns[i].x, towns[i].y};
    }
    inspect_terrain(state, towns, result.flaws);
}

std::vector<SetupDraw> draws_in_map(const json::value& state) {
    Squares towns = towns_of(state);
    if (fault_in(towns)) return {};
    std::ranges::sort(towns, {}, &Square::index);
    std::vector<SetupDraw> draws{
        {towns_clause(), std::string(centre_subject), key_of(*std::ranges::find_if(towns, is_centre))},
        {towns_clause(), std::string(town_subject), key_of(*std::ranges::find_if(towns, is_on_reds_half))}};
    for (const Square square : board) {
        if (is_at_or_beside_an_entrance(square) || is_within(1, square, towns)) continue;
        std::string terrain = terrain_at(state, square);
        if (is_of_the_veldt(terrain))
            draws.push_back({terrain_clause(), std::string(terrain_subject), std::move(terrain)});
    }
    return draws;
}

std::vector<SetupOdds> odds_of_map() {
    SetupOdds terrain{std::string(terrain_subject), {}};
    for (const auto& [name, share] : terrain_shares) terrain.chances[std::string(name)] = share / 84;
    return {{std::string(centre_subject), {{key_of(centres[0]), 0.5}, {key_of(centres[1]), 0.5}}},
            {std::string(town_subject), chances_of_first_town()},
            terrain};
}

}  // namespace turnspec::sanctum
