#include "impl/games/sanctum/dealer.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>

#include "impl/game/binding.hpp"
#include "impl/games/sanctum/dealt_map.hpp"
#include "impl/games/sanctum/deck_lists/deck_list.hpp"
#include "impl/games/sanctum/editions.hpp"
#include "impl/json/catalogue.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int largest_ordered_deck = 45;
constexpr int other_realms_percent = 75;

/// In each fight, red's one minion strikes first and falls in the same round, so that its choice stays in
/// sight.
constexpr std::string_view draws_in_play = R"({
"headings-2": {"clauses": ["sa.movement.monsters-choose"], "setup": {"at": "movement.execute",
    "terrain": {"5,4": "mountain", "4,5": "mountain"},
    "players": {"red": {"groups": [{"square": [5, 5], "minions": [{"card": "boggart"}]}]}}}},
"headings-4": {"clauses": ["sa.movement.monsters-choose"], "setup": {"at": "movement.execute",
    "players": {"red": {"groups": [{"square": [5, 5], "minions": [{"card": "boggart"}]}]}}}},
"pairing-2": {"clauses": ["sa.combat.pairing"], "setup": {"at": "combat.fight", "players": {
    "red": {"groups": [{"square": [5, 5], "minions": [{"hp": 1}]}]},
    "blue": {"groups": [{"square": [6, 5], "minions": [{}, {}]}]}}}},
"pairing-3": {"clauses": ["sa.combat.pairing"], "setup": {"at": "combat.fight", "players": {
    "red": {"groups": [{"square": [5, 5], "minions": [{"hp": 1}]}]},
    "blue": {"groups": [{"square": [6, 5], "minions": [{}, {}, {}]}]}}}},
"wise-tie": {"clauses": ["sa.combat.wise"], "setup": {"at": "combat.fight", "players": {
    "red": {"groups": [{"square": [5, 5], "minions": [{"class": "archer", "hp": 1}]}]},
    "blue": {"groups": [{"square": [6, 5], "minions": [{}, {}]}]}}}},
"extra-attack": {"clauses": ["sa.combat.extra-attacks"], "setup": {"at": "combat.fight", "players": {
    "red": {"groups": [{"square": [5, 5], "minions": [{"card": "ebon-guardian", "hp": 1}]}]},
    "blue": {"groups": [{"square": [6, 5], "minions": [{"class": "archer", "hp": 6}, {"class": "archer"}]}]}}}},
"percent-chance": {"clauses": ["sa.effect.filter"], "setup": {"at": "combat.before",
    "terrain": {"5,5": "desert"}, "players": {
    "red": {"spells": [{"card": "shifting-sands", "on": {"square": [5, 5]}}]},
    "blue": {"groups": [{"square": [5, 5], "minions": [{}, {}]}]}}}}})";

Clause setup_clause(std::string_view name) { return clause_named(fmt::format("sa.setup.{}", name)); }

const Cards& typed_cards(const CardLibrary& library) {
    return dynamic_cast<const TypedLibrary<Kit>&>(library).cards();
}

/// The cards on offer that a deck of this house takes, with one of those that count as the same.
std::vector<std::string> choice_for(House house, const Cards& cards, std::vector<std::string> names,
                                    Dice dice) {
    if (dice.edition() < second_edition) return names;
    dice.rng().shuffle(names);
    std::set<CardId> taken;
    std::vector<std::string> legal;
    std::vector<std::string> affordable;
    for (const std::string& name : names) {
        const CardId card = cards.id(name);
        if (cards[card].engine || !taken.insert(identity_of(cards, card)).second) continue;
        legal.push_back(name);
        if (is_affordable(cards[card], house)) affordable.push_back(name);
    }
    return count(affordable) >= min_deck ? affordable : legal;
}

json::array deck_from(const std::vector<std::string>& cards, Dice dice, bool is_plain) {
    std::vector<std::string> deck;
    for (int copy = 0; copy < (is_plain && count(cards) >= min_deck ? 1 : max_copies); ++copy)
        deck.insert(deck.end(), cards.begin(), cards.end());
    dice.rng().shuffle(deck);
    const int size = is_plain ? min_deck : dice.between(min_deck, largest_ordered_deck);
    deck.resize(static_cast<std::size_t>(std::min(size, count(deck))));
    std::ranges::sort(deck);
    return json::array(deck.begin(), deck.end());
}

/// As the request gave it, or else as it is shipped. An engine's own deck may hold cards that are neither.
const json::object& definition_of(const std::string& card, const json::object& request) {
    const json::object& given = object_at(request, "cards");
    return object_at(given.contains(card) ? given : kit().starter()->definitions(), card);
}

void inspect_deck(const json::value& state, const std::string& player, const json::object& request,
                  std::vector<Flaw>& flaws) {
    const std::string deck = player + "/deck";
    if (!pile_at(state, deck) || !pile_at(state, player + "/hand")) return;
    const std::vector<std::string> cards = cards_of(state, player);
    if (count(cards) < min_deck)
        flaws.push_back(
            {setup_clause("decks"), deck, "30 cards or more, with the hand", json::value(cards.size())});
    std::map<std::string, int> copies;
    std::set<std::string> engine_cards;
    for (const std::string& card : cards) {
        const json::object& definition = definition_of(card, request);
        const json::value* same = definition.if_contains("same_as");
        ++copies[same != nullptr && same->is_string() ? std::string(same->get_string()) : card];
        if (definition.contains("engine") && definition.at("engine") == true) engine_cards.insert(card);
    }
    for (const auto& [card, number] : copies) {
        if (number > max_copies)
            flaws.push_back({setup_clause("decks"), deck, fmt::format("at most 4 of {}", abridged(card, 40)),
                             json::value(number)});
    }
    for (const std::string& card : engine_cards)
        flaws.push_back({setup_clause("decks"), deck, "no engine card", json::value(card)});
}

class SanctumDealer final : public Dealer {
  public:
    [[nodiscard]] std::vector<ShownClause> shown_clauses() const override {
        std::vector<ShownClause> clauses{{setup_clause("players"), "/players/*/groups"},
                                         {setup_clause("players-first-turn"), "/at"},
                                         {setup_clause("decks"), "/players/*/deck"}};
        std::ranges::copy(clauses_of_maps(), std::back_inserter(clauses));
        return clauses;
    }
    [[nodiscard]] Clause shuffle_clause() const override { return setup_clause("decks"); }
    [[nodiscard]] Clause clause_for(const Difference& difference) const override {
        const auto is_in = [&](std::string_view fields) {
            return std::ranges::any_of(patterns_in(fields), [&](const Pattern& field) {
                return field.covers(Pattern(difference.pointer));
            });
        };
        if (is_in("/at /turn")) return setup_clause("players-first-turn");
        if (is_in("/realm")) return setup_clause("realms");
        if (is_in("/players/*/hand /players/*/deck")) return setup_clause("decks");
        const bool is_of_a_sanctum =
            difference.pointer == "/structures" || is_in("/structures/0 /structures/1");
        return setup_clause(is_in("/structures") && !is_of_a_sanctum ? "towns" : "players");
    }

    [[nodiscard]] json::object order(const CardLibrary& library, const std::vector<std::string>& cards,
                                     Dice dice, bool is_plain) const override {
        json::array houses;
        json::array decks;
        while (count(houses) < Kit::max_players) {
            const House house = dice.pick(all<House>);
            houses.emplace_back(json::string_view(name_of(house)));
            decks.emplace_back(
                deck_from(choice_for(house, typed_cards(library), cards, dice), dice, is_plain));
        }
        json::object request{{"players", Kit::max_players}, {"houses", std::move(houses)}};
        if (count(decks.front().as_array()) >= min_deck) request["decks"] = std::move(decks);
        const std::vector<json::object> others = other_kinds(dice.edition());
        if (!is_plain && !others.empty() && dice.percent(other_realms_percent))
            request["realm"] = dice.pick(others).at("realm");
        return request;
    }

    [[nodiscard]] std::vector<json::object> other_kinds(int edition) const override {
        if (edition < second_edition) return {};
        std::vector<json::object> kinds{json::object{{"realm", name_of_choice(std::nullopt)}}};
        for (const Realm realm : all<Realm>) {
            if (realm != Realm::veldt) kinds.push_back(json::object{{"realm", name_of(realm)}});
        }
        return kinds;
    }

    [[nodiscard]] std::unique_ptr<Match> deal_table(const CardLibrary& library, Rng& rng,
                                                    std::optional<int> players,
                                                    const TableRequest& table) const override {
        check_players(players);
        const Cards& cards = typed_cards(library);
        const State state =
            deal_game(cards, card_pool(cards, std::nullopt), Dice(rng), table_for(cards, table));
        return library.load(Kit::write_state(Writer{cards}, state));
    }

    [[nodiscard]] std::unique_ptr<Match> deal(const CardLibrary& library,
                                              const json::object& request) const override {
        const Cards& cards = typed_cards(library);
        demand(integer_of(member(request, "players")) == Kit::max_players, "players",
               "Sanctum takes 2 players");
        Rng rng;
        const json::value& given_rng = member(request, "rng");
        within("rng", [&] { Reader{cards}(given_rng, rng); });

        Terms terms;
        if (const json::value* realm = request.if_contains("realm"))
            terms.realm = within("realm", [&] { return realm_called(as_text(*realm)); });

        std::array<Entrant, 2> entrants;
        const auto read_each = [&](std::string_view key, auto Entrant::*field) {
            within(key, [&] {
                const json::array& given = as_list(request.at(key), entrants.size(), entrants.size());
                for (std::size_t i = 0; i < entrants.size(); ++i)
                    within(i, [&] { Reader{cards}(given[i], entrants.at(i).*field); });
            });
        };
        if (request.contains("houses")) read_each("houses", &Entrant::house);
        if (request.contains("decks")) {
            read_each("decks", &Entrant::deck);
        } else {
            for (Entrant& entrant : entrants)
                entrant.deck = random_deck(cards, card_pool(cards, std::nullopt), entrant.house, Dice(rng));
        }
        try {
            Journal unread;
            return library.load(Kit::write_state(
                Writer{cards}, new_game(cards, entrants[0], entrants[1], rng, unread, terms)));
        } catch (const std::invalid_argument& illegal) {
            return within("decks", [&]() -> std::unique_ptr<Match> { throw BadInput(illegal.what()); });
        }
    }

    [[nodiscard]] std::vector<std::string> players_of(const json::value& /*state*/) const override {
        return {"/players/red", "/players/blue"};
    }

    [[nodiscard]] Inspection inspect(const json::value& state, const json::object& request) const override {
        Inspection result;
        result.free_fields = {"/seat", "/checksum/sums", "/card_pool"};
        json::array houses;
        for (const std::string& player : players_of(state)) {
            const json::value* house = at_pointer(state, player + "/house");
            const bool is_known = house != nullptr && house->is_string() && named<House>(as_text(*house));
            houses.push_back(is_known ? *house : request.at("houses").at(houses.size()));
            inspect_deck(state, player, request, result.flaws);
        }
        result.like_it = {{"players", Kit::max_players}, {"rng", request.at("rng")}, {"houses", houses}};
        inspect_map(state, request, result);
        return result;
    }

    [[nodiscard]] std::vector<SetupDraw> draws_in(const json::value& state,
                                                  const json::object& request) const override {
        return draws_in_map(state, request);
    }
    [[nodiscard]] std::vector<SetupOdds> odds() const override { return odds_of_maps(); }

    [[nodiscard]] json::object odds_scenarios(const std::vector<std::string>& /*cards*/) const override {
        json::object scenarios = parse_json(draws_in_play).as_object();
        for (auto& entry : scenarios) entry.value().as_object()["script"] = parse_json(R"([{"advance": 1}])");
        return scenarios;
    }
};

}  // namespace

const Dealer& dealer() {
    static const SanctumDealer instance;
    return instance;
}

}  // namespace turnspec::sanctum
