// The search of the draws, against an engine that is the reference with another generator.
#include <gtest/gtest.h>

#include <iostream>

#include "impl/judge/chance.hpp"
#include "impl/reference/registry.hpp"

namespace turnspec {
namespace {

class OtherDraws final : public Draws {
  public:
    int below(int n) override {
        has_drawn = true;
        return rng_.below(n);
    }

    bool has_drawn = false;

  private:
    Rng rng_ = Rng::seeded(99);
};

struct Searches {
    std::size_t all = 0;
    std::size_t undecided = 0;
    std::size_t impossible = 0;
};

/// Plays generated games, and retraces the advances between any two stops that drew.
Searches retrace_games(const GameKit& game, std::uint32_t games, bool stops_at_every_step) {
    const Comparer comparer(game, {}, {.own_rng = true}, false);
    const auto stops = [&](const Match& match) {
        const auto is_here = [&](const Chart::Step& step) { return step.waits && step.id == match.at(); };
        return stops_at_every_step || match.is_over() || std::ranges::any_of(game.chart().steps, is_here);
    };
    Searches searches;
    OtherDraws draws;
    Journal unread;
    for (std::uint32_t number = 0; number < games; ++number) {
        GenerationOptions options;
        options.own_rng = true;
        options.from_first_turn = number % 40 == 1;
        GeneratedGame generated = game.starter()->generate(Rng::seeded(7, number), options);
        Match& match = *generated.start;
        for (std::size_t moves = 0; moves < generated.moves.size() && !match.is_over(); ++moves) {
            const auto start = match.clone();
            draws.has_drawn = false;
            if (!match.advance_with(draws, unread)) {
                match.input(match.choose_input(generated.rng, generated.style), unread);
                continue;
            }
            while (!stops(match)) moves += match.advance_with(draws, unread) ? 1 : 0;
            if (!draws.has_drawn) continue;
            const Leg leg{std::nullopt, std::make_shared<const json::value>(match.state()),
                          [&](const Match& now, bool has_advanced) { return has_advanced && stops(now); }};
            const Retraced::Finding finding = retrace(comparer, *start, {}, {{leg}}, match).finding;
            ++searches.all;
            searches.undecided += finding == Retraced::Finding::undecided ? 1 : 0;
            searches.impossible += finding == Retraced::Finding::impossible ? 1 : 0;
        }
    }
    return searches;
}

void expect_nearly_all_found(std::uint32_t games, bool stops_at_every_step) {
    for (const GameKit* game : all_games()) {
        const Searches searches = retrace_games(*game, games, stops_at_every_step);
        EXPECT_GT(searches.all, 100U) << game->name();
        EXPECT_EQ(searches.impossible, 0U) << game->name();
        EXPECT_LE(100 * searches.undecided, searches.all) << game->name() << ": " << searches.undecided;
        std::cout << game->name() << ": " << searches.undecided << " of " << searches.all << " undecided\n";
    }
}

TEST(Draws, what_the_rules_can_do_is_never_impossible_and_nearly_always_found) {
    expect_nearly_all_found(200, true);
}

/// Red's first group has the spell, and fights blue's first. Each has a friend who fights next.
std::unique_ptr<Match> fights_under(std::string_view effects) {
    json::value cards =
        parse_json(R"({"trick": {"house": "mind", "type": "alteration", "target": "minion"}})");
    cards.at("trick").as_object()["effects"] = parse_json(effects);
    return game_named("sanctum").starter()->with(cards)->load(
        parse_json(R"({"at": "combat.fight", "players": {
        "red": {"groups": [{"square": [4, 4], "minions": [{"id": 30, "class": "archer"}, {"hp": 2}]},
                           {"square": [6, 6], "minions": [{"class": "archer", "hp": 4}, {"hp": 3}]}],
                "spells": [{"card": "trick", "on": {"minion": 30}}]},
        "blue": {"groups": [{"square": [5, 4], "minions": [{"hp": 2}, {"class": "archer", "hp": 3}]},
                            {"square": [7, 6], "minions": [{"hp": 2}, {"hp": 3}]}]}}})"));
}

TEST(Draws, fights_that_move_pieces_about_are_retraced) {
    const Comparer comparer(game_named("sanctum"), {}, {.own_rng = true}, false);
    for (
        const std::string_view effects : {
            R"([{"when": "fight-start", "op": "hop", "of": "enemy", "held": true},
            {"when": "then", "op": "hop", "scope": "board", "only": {"chance": 10}, "amount": 1},
            {"when": "after-fight", "hear": "any", "op": "recall"}])",
            R"([{"when": "after-fight", "op": "exchange", "scope": "board", "only": {"side": "friendly"}, "pick": {}}])",
            R"([{"when": "after-fight", "op": "teleport", "where": {"scope": "board", "only": {"occupied": true}}}])",
            R"([{"when": "hits", "op": "hop", "of": "other", "alone": true, "amount": 1}])"}) {
        const auto start = fights_under(effects);
        OtherDraws draws;
        Journal unread;
        for (int game = 0; game < 8; ++game) {
            const auto match = start->clone();
            match->advance_with(draws, unread);
            const Leg leg{std::nullopt, std::make_shared<const json::value>(match->state()),
                          [](const Match&, bool has_advanced) { return has_advanced; }};
            EXPECT_EQ(retrace(comparer, *start, {}, {{leg}}, *match).finding, Retraced::Finding::possible)
                << effects;
        }
    }
}

TEST(Draws, a_minion_that_is_away_may_yet_be_on_the_board_of_a_later_state) {
    const auto start = fights_under(R"([{"when": "fight-start", "op": "hop", "amount": 1}])");
    const auto match = start->clone();
    Journal unread;
    match->advance(unread);
    json::value later = match->state();
    later.at_pointer("/players/red/groups")
        .as_array()
        .push_back(match->state().at_pointer("/players/red/away/0"));
    EXPECT_TRUE(start->clues(later, false)->doubts(*match, Clues::finished).has_value());
}

// A game has few such searches, so it takes more games to tell 99% from 98%.
TEST(LongDraws, the_same_holds_from_input_to_input) { expect_nearly_all_found(1000, false); }

}  // namespace
}  // namespace turnspec
