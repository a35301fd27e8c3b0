#include "impl/games/enchantoria/dealer.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "impl/game/binding.hpp"
#include "impl/games/enchantoria/kit.hpp"
#include "impl/json/catalogue.hpp"

namespace turnspec::enchantoria {
namespace {

constexpr int ordered_deck = 30;
constexpr int largest_small_pile = 4;

Clause setup_clause(std::string_view name) { return clause_named(fmt::format("en.setup.{}", name)); }

json::array deck_from(const std::vector<std::string>& cards, Dice dice, bool is_plain) {
    std::vector<std::string> deck;
    if (is_plain) {
        // An unfair shuffle shows best in a small pile.
        deck.assign(cards.begin(), cards.begin() + std::min(count(cards), largest_small_pile));
    } else {
        while (!cards.empty() && count(deck) < ordered_deck) deck.push_back(dice.pick(cards));
    }
    std::ranges::sort(deck);
    return json::array(deck.begin(), deck.end());
}

/// The hand lacks one card, so that the others stay in the deck.
json::object reshuffle_of(const std::vector<std::string>& cards, int size) {
    json::object player;
    player["hand"] = json::array(full_hand - 1, json::value(cards.front()));
    player["discard"] = json::array(cards.begin(), cards.begin() + size);
    json::object scenario = parse_json(R"({"clauses": ["en.draw.shuffle", "en.draw.reshuffle"],
        "setup": {"at": "draw.cards", "players": [{}, {}]}, "script": [{"advance": 1}]})")
                                .as_object();
    scenario.at("setup").at("players").at(0) = std::move(player);
    return scenario;
}

class EnchantoriaDealer final : public Dealer {
  public:
    [[nodiscard]] std::vector<ShownClause> shown_clauses() const override {
        return {{setup_clause("players"), "/players/*/health"},
                {setup_clause("shuffle"), ""},
                {setup_clause("opening-hand"), "/players/*/hand"}};
    }
    [[nodiscard]] Clause shuffle_clause() const override { return setup_clause("shuffle"); }
    [[nodiscard]] Clause clause_for(const Difference& difference) const override {
        const bool is_about_drawing = difference.field == "/at" || difference.field == "/players/hand";
        return setup_clause(is_about_drawing ? "opening-hand" : "players");
    }

    [[nodiscard]] json::object order(const CardLibrary& /*library*/, const std::vector<std::string>& cards,
                                     Dice dice, bool is_plain) const override {
        const int players = is_plain ? min_players : dice.between(min_players, max_players);
        json::array decks;
        while (count(decks) < players) decks.emplace_back(deck_from(cards, dice, is_plain));
        return {{"players", players}, {"decks", std::move(decks)}};
    }

    [[nodiscard]] std::unique_ptr<Match> deal(const CardLibrary& library,
                                              const json::object& request) const override {
        const Cards& cards = dynamic_cast<const TypedLibrary<Kit>&>(library).cards();
        const json::value& given_players = member(request, "players");
        const auto players = static_cast<int>(
            within("players", [&] { return as_integer(given_players, min_players, max_players); }));
        Rng rng;
        const json::value& given_rng = member(request, "rng");
        within("rng", [&] { Reader{cards}(given_rng, rng); });
        if (!request.contains("decks")) return library.deal(rng, players);

        std::vector<Entrant> entrants;
        within("decks", [&] {
            const auto seats = static_cast<std::size_t>(players);
            for (const json::value& deck : as_list(request.at("decks"), seats, seats))
                within(entrants.size(), [&] { Reader{cards}(deck, entrants.emplace_back().deck); });
        });
        Journal unread;
        return library.load(Kit::write_state(Writer{cards}, new_game(entrants, rng, unread)));
    }

    [[nodiscard]] std::vector<std::string> players_of(const json::value& state) const override {
        const json::value* players = at_pointer(state, "/players");
        const int seats = players != nullptr && players->is_array() ? count(players->get_array()) : 0;
        std::vector<std::string> pointers;
        while (count(pointers) < std::min(seats, max_players + 1))
            pointers.push_back(fmt::format("/players/{}", pointers.size()));
        return pointers;
    }

    [[nodiscard]] Inspection inspect(const json::value& state, const json::object& request) const override {
        Inspection result;
        const std::vector<std::string> players = players_of(state);
        const int seats = std::clamp(count(players), min_players, max_players);
        result.like_it = {{"players", seats}, {"rng", request.at("rng")}};
        if (seats != count(players)) {
            result.flaws.push_back(
                {setup_clause("players"), "/players", "2 to 8 players", found_at(state, "/players")});
            result.free_fields = {"/players"};
            return result;
        }
        result.free_fields = {"/players/*/team"};
        // An engine that deals decks of its own may have been given teams with them.
        const bool has_no_teams = has_decks_of(request, state, *this);
        std::vector<std::int64_t> teams;
        for (const std::string& player : players) {
            const auto found = found_at(state, player + "/team");
            const auto team = found ? integer_of(*found) : std::nullopt;
            if (!team || (has_no_teams && std::ranges::count(teams, *team) > 0))
                result.flaws.push_back({setup_clause("players"), player + "/team", "a team of one", found});
            teams.push_back(team.value_or(-1));
        }
        return result;
    }

    [[nodiscard]] std::vector<SetupDraw> draws_in(const json::value& /*state*/,
                                                  const json::object& /*request*/) const override {
        return {};
    }
    [[nodiscard]] std::vector<SetupOdds> odds() const override { return {}; }

    [[nodiscard]] json::object odds_scenarios(const std::vector<std::string>& cards) const override {
        json::object scenarios;
        for (int size = 2; size <= std::min(count(cards), largest_small_pile); ++size)
            scenarios[fmt::format("shuffle-{}", size)] = reshuffle_of(cards, size);
        return scenarios;
    }
};

}  // namespace

const Dealer& dealer() {
    static const EnchantoriaDealer instance;
    return instance;
}

}  // namespace turnspec::enchantoria
