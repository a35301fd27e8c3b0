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
constexpr std::array<Square, 2> centres{{{5, 6}, {6, 5}}};

/// A realm as its clause has it. The model's table is not used, so that each is a check on the other.
struct RealmRules {
    std::string_view name;
    std::string_view title;
    SanctumClause terrain_clause;
    int fewest_towns;
    int most_towns;
    std::string_view default_terrain;
    std::map<std::string, double, std::less<>> shares;  ///< in 84

    [[nodiscard]] bool is_veldt() const { return name == "veldt"; }
    [[nodiscard]] Clause own_clause() const { return as_clause(terrain_clause); }
    /// The Veldt has two clauses to itself. What the others have in common is in one.
    [[nodiscard]] Clause layout_clause(SanctumClause on_the_veldt) const {
        return as_clause(is_veldt() ? on_the_veldt : SanctumClause::setup_realms);
    }
};

const std::vector<RealmRules>& all_realm_rules() {
    using enum SanctumClause;
    // clang-format off
    static const std::vector<RealmRules> realms{
        {"veldt", "the Veldt", setup_terrain, 5, 5, "plains",
         {{"plains", 57}, {"forest", 19.5}, {"water", 4}, {"mountain", 2.5}, {"desert", 0.5}, {"swamp", 0.5}}},
        {"volgaria", "Volgaria", setup_volgaria, 5, 5, "barren",
         {{"barren", 57}, {"forest", 19.5}, {"water", 4}, {"mountain", 2.5}, {"desert", 0.5}, {"swamp", 0.5}}},
        {"badlands", "the Badlands", setup_badlands, 4, 6, "barren",
         {{"barren", 55}, {"lava", 15}, {"volcano", 6}, {"mountain", 4.5}, {"desert", 2}, {"void", 1.5}}},
        {"great-frost", "the Great Frost", setup_great_frost, 4, 6, "plains",
         {{"ice", 32}, {"plains", 32}, {"forest", 15}, {"volcano", 5}}},
        {"arboria", "Arboria", setup_arboria, 4, 6, "plains",
         {{"forest", 57}, {"plains", 22}, {"swamp", 4}, {"water", 1}}}};
    // clang-format on
    return realms;
}

/// Of a state or a request. Null if its `realm` names none.
const RealmRules* realm_in(const json::value* name) {
    const std::vector<RealmRules>& realms = all_realm_rules();
    if (name == nullptr || name->is_null()) return &realms.front();
    const auto found = std::ranges::find_if(
        realms, [&](const RealmRules& realm) { return *name == json::string_view(realm.name); });
    return found == realms.end() ? nullptr : &*found;
}

constexpr std::string_view random_subject = "the realm that Random picks";

std::string where(const RealmRules& realm) { return realm.is_veldt() ? "" : ", outside the Veldt"; }
std::string centre_subject(const RealmRules& realm) { return "the square of the middle town" + where(realm); }
std::string town_subject(const RealmRules& realm, int pairs) {
    return fmt::format("the first of the {} towns of red's half, in reading order{}", pairs, where(realm));
}
std::string number_subject(const RealmRules& realm) {
    return fmt::format("the number of towns in {}", realm.title);
}
std::string terrain_subject(const RealmRules& realm) {
    return fmt::format("the terrain of the squares away from every structure, in {}", realm.title);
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

std::optional<std::string> fault_in_number(const Squares& towns, const RealmRules& realm) {
    if (count(towns) >= realm.fewest_towns && count(towns) <= realm.most_towns) return std::nullopt;
    return realm.fewest_towns == realm.most_towns
               ? fmt::format("{} towns", realm.most_towns)
               : fmt::format("{} to {} towns", realm.fewest_towns, realm.most_towns);
}

/// The first property that their squares lack.
std::optional<std::string> fault_in_squares(const Squares& towns) {
    const bool is_odd = count(towns) % 2 == 1;
    if (std::ranges::count_if(towns, is_centre) != (is_odd ? 1 : 0))
        return is_odd ? "one town on [5,6] or [6,5]"
                      : "no town on [5,6] or [6,5], since their number is even";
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

void inspect_terrain(const json::value& state, const Squares& towns, const RealmRules& realm,
                     std::vector<Flaw>& flaws) {
    const Clause layout = realm.layout_clause(SanctumClause::setup_terrain);
    const auto flaw = [&](Clause clause, const std::string& pointer, std::string_view wanted) {
        flaws.push_back({clause, pointer, std::string(wanted), found_at(state, pointer)});
    };
    const json::value* terrain = at_pointer(state, "/terrain");
    if (terrain == nullptr || !terrain->is_object()) {
        flaw(layout, "/terrain", "the squares that are not plains");
        return;
    }
    bool has_rolled = false;
    for (int index = 0; index < grid_size; ++index) {
        const Square square{index % grid_width, index / grid_width};
        const std::string its_own = terrain_at(state, square);
        const std::string pointer = "/terrain/" + key_of(square);
        if (!square.on_board()) {
            if (its_own != "plains") flaw(layout, pointer, "nothing off the board");
        } else if (is_within(1, square, {red_sanctum, blue_sanctum}) || is_within(0, square, towns)) {
            if (its_own != "plains") flaw(layout, pointer, "plains");
        } else if (is_at_or_beside_an_entrance(square)) {
            if (its_own != realm.default_terrain) flaw(layout, pointer, realm.default_terrain);
        } else {
            has_rolled = has_rolled || its_own != realm.default_terrain;
            if (!realm.shares.contains(its_own))
                flaw(realm.own_clause(), pointer, fmt::format("a terrain of {}", realm.title));
        }
    }
    // Fair rolls leave every square at the default less than once in 10^11 maps.
    if (!has_rolled)
        flaw(realm.own_clause(), "/terrain",
             fmt::format("some squares that are not {}", realm.default_terrain));
    for (const Square town : towns) {
        for (const Direction blocked : all<Direction>) {
            if (!has_word("mountain volcano swamp water void", terrain_at(state, town.towards(blocked))))
                continue;
            for (const Direction way : all<Direction>) {
                if (way != blocked && terrain_at(state, town.towards(way)) != realm.default_terrain)
                    flaw(layout, "/terrain/" + key_of(town.towards(way)),
                         fmt::format("{}, since the town has an obstacle beside it", realm.default_terrain));
            }
        }
    }
}

std::optional<Flaw> flaw_in_towns(const Squares& towns, const RealmRules& realm) {
    const auto in_number = fault_in_number(towns, realm);
    const auto fault = in_number ? in_number : fault_in_squares(towns);
    if (!fault) return std::nullopt;
    json::array squares;
    for (const Square town : towns) squares.emplace_back(json::array{town.x, town.y});
    const bool is_its_own = in_number && !realm.is_veldt();
    return Flaw{is_its_own ? realm.own_clause() : realm.layout_clause(SanctumClause::setup_towns),
                "/structures", *fault, json::value(std::move(squares))};
}

bool is_map_of(const RealmRules& realm, const json::value& state, const Squares& towns) {
    std::vector<Flaw> flaws;
    inspect_terrain(state, towns, realm, flaws);
    return flaws.empty() && !flaw_in_towns(towns, realm);
}

/// What is wrong with the state's `realm`, if that keeps its map from being judged.
std::optional<std::string> fault_in_realm(const json::value& state, const json::object& request,
                                          const Squares& towns) {
    const RealmRules* realm = realm_in(at_pointer(state, "/realm"));
    if (realm == nullptr) return "volgaria, badlands, great-frost or arboria, or nothing for the Veldt";
    const RealmRules* asked = realm_in(request.if_contains("realm"));
    if (!realm->is_veldt() || asked == realm || is_map_of(*realm, state, towns)) return std::nullopt;
    for (const RealmRules& other : all_realm_rules()) {
        if ((asked == nullptr || asked == &other) && is_map_of(other, state, towns))
            return fmt::format("{}, since the map is of that realm", other.name);
    }
    return std::nullopt;
}

/// Each town takes any square that may hold one and is not beside an earlier one.
void add_chances_of_first_town(const Squares& left, int towns, int first_index, double chance,
                               std::map<std::string, double>& chances) {
    if (towns == 0) {
        chances[key_of({first_index % grid_width, first_index / grid_width})] += chance;
        return;
    }
    for (const Square town : left) {
        Squares rest = left;
        std::erase_if(rest, [&](Square square) { return steps_between(square, town) <= 1; });
        add_chances_of_first_town(rest, towns - 1, std::min(first_index, town.index()), chance / count(left),
                                  chances);
    }
}

std::map<std::string, double> chances_of_first_town(int pairs) {
    Squares eligible;
    std::ranges::copy_if(board, std::back_inserter(eligible), [](Square square) {
        return is_on_reds_half(square) && may_hold_random_town(square);
    });
    std::map<std::string, double> chances;
    add_chances_of_first_town(eligible, pairs, grid_size, 1, chances);
    return chances;
}

}  // namespace

std::vector<ShownClause> clauses_of_maps() {
    std::vector<ShownClause> clauses{{as_clause(SanctumClause::setup_towns), "/structures"}};
    for (const RealmRules& realm : all_realm_rules()) {
        clauses.push_back({realm.own_clause(), "/terrain"});
        if (realm.is_veldt()) clauses.push_back({as_clause(SanctumClause::setup_realms), "/terrain"});
    }
    return clauses;
}

void inspect_map(const json::value& state, const json::object& request, Inspection& result) {
    const Squares towns = towns_of(state);
    result.free_fields.emplace_back("/terrain");
    result.choices["/terrain"] = json::object();
    for (const ShownClause& shown : clauses_of_maps()) result.out_of_sight.push_back(shown.clause);
    if (const auto fault = fault_in_realm(state, request, towns)) {
        result.flaws.push_back(
            {as_clause(SanctumClause::setup_realms), "/realm", *fault, found_at(state, "/realm")});
        result.free_fields.insert(result.free_fields.end(), {"/realm", "/structures"});
        return;
    }

    const RealmRules& realm = *realm_in(at_pointer(state, "/realm"));
    result.like_it["realm"] = realm.name;
    std::erase(result.out_of_sight, realm.own_clause());
    std::erase(result.out_of_sight, realm.layout_clause(SanctumClause::setup_towns));
    if (auto flaw = flaw_in_towns(towns, realm)) {
        result.flaws.push_back(std::move(*flaw));
        result.free_fields.emplace_back("/structures");
    } else {
        result.lengths["/structures"] = both_players.size() + towns.size();
        for (int i = 0; i < count(towns); ++i)
            result.choices[fmt::format("/structures/{}/square", 2 + i)] = json::array{towns[i].x, towns[i].y};
    }
    inspect_terrain(state, towns, realm, result.flaws);
}

std::vector<SetupDraw> draws_in_map(const json::value& state, const json::object& request) {
    Squares towns = towns_of(state);
    if (fault_in_realm(state, request, towns)) return {};
    const RealmRules& realm = *realm_in(at_pointer(state, "/realm"));
    if (flaw_in_towns(towns, realm)) return {};
    std::ranges::sort(towns, {}, &Square::index);

    const Clause layout = realm.layout_clause(SanctumClause::setup_towns);
    std::vector<SetupDraw> draws;
    if (realm_in(request.if_contains("realm")) == nullptr) {
        draws.push_back({as_clause(SanctumClause::setup_random_odds), std::string(random_subject),
                         std::string(realm.name), "/realm"});
    }
    if (realm.fewest_towns < realm.most_towns) {
        draws.push_back({as_clause(SanctumClause::setup_realms_towns), number_subject(realm),
                         std::to_string(towns.size()), "/structures"});
    }
    if (const auto centre = std::ranges::find_if(towns, is_centre); centre != towns.end())
        draws.push_back({layout, centre_subject(realm), key_of(*centre), "/structures"});
    draws.push_back({layout, town_subject(realm, count(towns) / 2),
                     key_of(*std::ranges::find_if(towns, is_on_reds_half)), "/structures"});
    const std::string subject = terrain_subject(realm);
    for (const Square square : board) {
        if (is_at_or_beside_an_entrance(square) || is_within(1, square, towns)) continue;
        std::string terrain = terrain_at(state, square);
        if (realm.shares.contains(terrain))
            draws.push_back({realm.own_clause(), subject, std::move(terrain), "/terrain"});
    }
    return draws;
}

std::vector<SetupOdds> odds_of_maps() {
    // Realms share some subjects.
    std::map<std::string, std::map<std::string, double>> by_subject;
    SetupOdds random{std::string(random_subject), {}, "veldt"};
    for (const RealmRules& realm : all_realm_rules()) {
        random.chances[std::string(realm.name)] = 1.0 / count(all_realm_rules());
        for (const Square centre : centres) by_subject[centre_subject(realm)][key_of(centre)] = 0.5;
        for (const auto& [name, share] : realm.shares) by_subject[terrain_subject(realm)][name] = share / 84;
        const int numbers = realm.most_towns - realm.fewest_towns + 1;
        for (int towns = realm.fewest_towns; towns <= realm.most_towns; ++towns) {
            if (numbers > 1) by_subject[number_subject(realm)][std::to_string(towns)] = 1.0 / numbers;
            if (auto& chances = by_subject[town_subject(realm, towns / 2)]; chances.empty())
                chances = chances_of_first_town(towns / 2);
        }
    }
    std::vector<SetupOdds> odds{random};
    for (const auto& [subject, chances] : by_subject) odds.push_back({subject, chances});
    return odds;
}

}  // namespace turnspec::sanctum
