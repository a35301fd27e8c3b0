// What Sanctum's generators make: valid cards in every word, fair positions and legal decks.
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "impl/games/sanctum/dealer.hpp"
#include "impl/games/sanctum/decks.hpp"
#include "impl/games/sanctum/invention/invention.hpp"
#include "impl/games/sanctum/invention/patterns.hpp"
#include "impl/games/sanctum/reactions.hpp"
#include "impl/judge/cases.hpp"

namespace turnspec::sanctum {
namespace {

/// Collects "key" and "key value", at any depth.
void collect_words(const json::value& part, const std::string& key, std::set<std::string>& words) {
    words.insert(part.is_string() ? key + " " + std::string(part.get_string()) : key);
    if (part.is_array()) {
        for (const json::value& item : part.get_array()) collect_words(item, key, words);
    } else if (part.is_object()) {
        for (const auto& entry : part.get_object()) {
            words.emplace(entry.key());
            collect_words(entry.value(), entry.key(), words);
        }
    }
}

template <class E>
void want_values(const std::string& key, std::set<std::string>& wanted) {
    for (const E value : all<E>) wanted.insert(key + " " + std::string(name_of(value)));
}

template <class T>
void want_keys(std::set<std::string>& wanted) {
    for_each_field<T>([&](std::string_view key, auto /*member*/) { wanted.emplace(key); });
}

/// Every clause in turn. Most have no pattern, and so leave the invention free.
Clause aim_numbered(std::size_t number) {
    const auto clauses = clauses_of("sanctum");
    return clauses[number % clauses.size()]->clause;
}

TEST(Generators, invented_cards_are_valid_and_use_every_word) {
    std::set<std::string> used;
    for (std::uint32_t number = 0; number < 1000; ++number) {
        Rng rng = Rng::seeded(1, number);
        const json::object invented = invent_later_cards(Dice(rng), number % 4 == 0, aim_numbered(number));
        Cards cards;
        ASSERT_NO_THROW(Kit::read_cards(cards, invented)) << json::serialize(invented);
        collect_words(invented, "", used);
    }

    std::set<std::string> wanted;
    want_values<Trigger>("when", wanted);
    want_values<Op>("op", wanted);
    want_values<Anchor>("of", wanted);
    want_values<Scope>("scope", wanted);
    want_values<Quantity>("count", wanted);
    want_values<Stat>("stat", wanted);
    want_values<Preference>("by", wanted);
    want_values<Trait>("traits", wanted);
    want_values<TargetKind>("target", wanted);
    want_values<Deed>("what", wanted);
    want_values<Course>("to", wanted);
    want_values<Origin>("from", wanted);
    want_values<Depth>("at", wanted);
    want_values<Secret>("shows", wanted);
    want_keys<Where>(wanted);
    want_keys<Card>(wanted);
    want_keys<Creature>(wanted);
    want_keys<Effect>(wanted);
    want_keys<Filter>(wanted);
    want_keys<SpellFilter>(wanted);
    want_keys<Measure>(wanted);
    std::erase_if(wanted, [&](const std::string& word) { return used.contains(word); });
    // A default, a word that only `for` takes, and two keys for people.
    EXPECT_EQ(wanted, (std::set<std::string>{"of host", "scope neutral", "name", "ruling"}));
}

TEST(Generators, positions_are_fair_and_load_as_they_are) {
    for (std::uint32_t number = 0; number < 600; ++number) {
        SCOPED_TRACE(number);
        Rng rng = Rng::seeded(2, number);
        Cards cards = number % 2 == 0 ? starter_cards() : Cards();
        if (number % 2 == 1)
            Kit::read_cards(cards, invent_later_cards(Dice(rng), false, aim_numbered(number / 2 + 200)));
        State state = Kit::position(cards, card_pool(cards, std::nullopt), Dice(rng), "start.experience");
        ASSERT_TRUE(Kit::read_state(cards, Kit::write_state(Writer{cards}, state)) == state);

        ASSERT_LE(count(state.card_pool), 12);

        state.at = Step::checksum_legit;
        for (const Owner who : both_players) state.player(who).mana = production(state, cards, who);
        Journal unread;
        Rules::advance(state, cards, unread);
        ASSERT_FALSE(state.result.has_value());
    }
}

/// The first invariant that two turns of play from a position with invented cards break, or else what keeps
/// the last state from loading as it is.
std::string fault_with_invented_cards(std::uint32_t number) {
    Rng rng = Rng::seeded(4, number);
    Cards cards;
    Kit::read_cards(cards, invent_later_cards(Dice(rng), false, aim_numbered(number)));
    State state = Kit::position(cards, card_pool(cards, std::nullopt), Dice(rng), std::nullopt);
    Journal unread;
    for (int move = 0; move < Kit::position_moves && state.at != Step::over; ++move) {
        const State before = state;
        std::optional<Input> input;
        if (!Rules::advance(state, cards, unread))
            input = Kit::choose_input(state, cards, Dice(rng), {0, 60});
        const bool refused = input && Rules::apply(state, cards, *input, unread);
        if (const auto* broken =
                broken_invariant<Rules>({cards, before, state, input ? &*input : nullptr, refused}))
            return fmt::format("{}: {}", name_of(before.at), broken->name);
    }
    return Kit::read_state(cards, Kit::write_state(Writer{cards}, state)) == state ? ""
                                                                                   : "it loads as another";
}

TEST(Generators, play_with_invented_cards_breaks_no_invariant) {
    for (std::uint32_t number = 0; number < 420; ++number)
        EXPECT_EQ(fault_with_invented_cards(number), "") << number;
}

TEST(Generators, each_pattern_serves_a_clause_with_each_of_its_words) {
    for (const Pattern& pattern : patterns()) {
        std::istringstream words{std::string(pattern.clauses)};
        for (std::string word; words >> word;) {
            const auto is_served = [&](const ClauseText* text) {
                return Pattern{word, ""}.serves(text->clause);
            };
            EXPECT_TRUE(std::ranges::any_of(clauses_of("sanctum"), is_served)) << word;
        }
    }
}

TEST(Generators, games_of_the_first_edition_need_no_later_one) {
    for (int number = 0; number < 2 * extreme_games; ++number) {
        SCOPED_TRACE(number);
        GenerationOptions options;
        options.edition = first_edition;
        if (number < extreme_games) options.extreme = number;
        const GeneratedGame game = kit().starter()->generate(Rng::seeded(number), options);
        ASSERT_EQ(game.start->edition(), first_edition);
        for (const Move& move : game.moves)
            ASSERT_TRUE(!move || game.start->edition_of(*move) == first_edition);
    }
}

TEST(LongGenerators, the_games_of_a_default_run_reach_nearly_every_later_clause_and_most_cards) {
    Abilities abilities;
    abilities.edition = latest_edition;
    const StepPlan steps(kit(), abilities, {});
    constexpr std::size_t games = 500;
    const Cases cases(steps, kit().starter(), {}, 1, games);
    Journal journal = Journal::recording();
    ClauseSet reached;
    std::set<CardId> had_a_say;
    for (std::size_t number = 0; number < games; ++number) {
        const Case game = cases[number];
        const auto match = game.start->clone();
        for (const Move& move : game.moves) {
            journal.clear();
            if (move) match->input(*move, journal);
            if (!move) match->advance(journal);
            for (const Note& note : journal.notes()) reached.add(note.clause);
            had_a_say.insert(journal.cards().begin(), journal.cards().end());
        }
    }

    std::vector<std::string_view> missed;
    for (const ClauseText* text : clauses_of("sanctum")) {
        if (text->edition > first_edition && text->is_testable() && !reached.has(text->clause))
            missed.push_back(text->id);
    }
    const Pile pool = card_pool(starter_cards(), std::nullopt);
    const auto cards = std::ranges::count_if(pool, [&](CardId card) { return had_a_say.contains(card); });
    RecordProperty("missed", fmt::format("{}", fmt::join(missed, " ")));
    RecordProperty("cards", static_cast<int>(cards));
    EXPECT_LE(count(missed), 5) << testing::PrintToString(missed);
    EXPECT_GE(cards, count(pool) * 85 / 100);
}

TEST(Generators, decks_are_legal_and_affordable_and_hold_every_card_in_time) {
    const Cards& cards = starter_cards();
    const Pile pool = card_pool(cards, std::nullopt);
    std::set<CardId> dealt;
    for (std::uint32_t number = 0; number < 1200; ++number) {
        Rng rng = Rng::seeded(3, number);
        const House house = all<House>.at(number % enum_size<House>);
        const Pile deck = random_deck(cards, pool, house, Dice(rng));
        ASSERT_EQ(count(deck), min_deck);
        for (const CardId card : deck) {
            ASSERT_TRUE(is_affordable(cards[card], house) && !cards[card].engine) << cards.name(card);
            ASSERT_LE(copies_in(deck, cards, card), max_copies);
            dealt.insert(card);
        }
    }
    EXPECT_EQ(dealt.size(), pool.size());
}

TEST(Generators, a_dealt_deck_may_hold_no_engine_card_and_no_fifth_copy_under_another_name) {
    Rng rng;
    json::object request = dealer().order(*kit().starter(), starter_cards().names(), Dice(rng), false);
    request["rng"] = json::array{1, 2, 3, 4};
    json::value state = dealer().deal(*kit().starter(), request)->state();
    const auto wants_of = [&](const json::array& hand) {
        state.at_pointer("/players/red/hand") = hand;
        std::vector<std::string> wants;
        for (const Flaw& flaw : dealer().inspect(state, request).flaws) wants.push_back(flaw.wanted);
        return wants;
    };
    request["cards"] = parse_json(R"({"a": {}, "b": {"same_as": "a"}, "c": {"engine": true}, "d": {}})");
    EXPECT_EQ(wants_of({"a", "a", "b", "b", "d"}), std::vector<std::string>{});
    EXPECT_EQ(wants_of({"a", "a", "b", "b", "b"}), std::vector<std::string>{"at most 4 of a"});
    EXPECT_EQ(wants_of({"a", "a", "b", "b", "c"}), std::vector<std::string>{"no engine card"});
}

/// Whether a spell on the globe with these effects gives hit points in a fight, and whether it reaches
/// bystanders.
std::pair<bool, bool> reactions_of(std::string_view effects) {
    json::value definitions = parse_json(R"({
        "spell": {"house": "mind", "type": "conjuration", "target": "globe"},
        "vigour": {"house": "mind", "type": "conjuration", "target": "minion",
                   "effects": [{"when": "while", "op": "modify", "stats": {"hp": 2}}]},
        "quake": {"house": "mind", "type": "manifestation", "target": "minion",
                  "effects": [{"op": "damage", "amount": 1, "scope": "adjacent"}]}})");
    definitions.at("spell").as_object()["effects"] = parse_json(effects);
    Cards cards;
    Kit::read_cards(cards, definitions.as_object());
    const Reactions reactions = reactions_to_fights(
        Kit::read_state(cards, parse_json(R"({"players": {"red": {"spells": [{"card": "spell"}]}}})")),
        cards);
    return {reactions.give_hit_points, reactions.reach_bystanders};
}

TEST(Generators, the_clues_know_what_effects_can_do_in_a_fight) {
    EXPECT_EQ(reactions_of(R"([{"when": "at-start", "op": "heal", "scope": "board"}])"),
              std::pair(false, false));
    EXPECT_EQ(reactions_of(R"([{"when": "hits", "op": "heal", "of": "subject"}])"), std::pair(true, false));
    EXPECT_EQ(reactions_of(R"([{"when": "hits", "op": "attach", "of": "other", "card": "vigour"}])"),
              std::pair(true, false));
    EXPECT_EQ(reactions_of(R"([{"when": "dies", "op": "cast", "of": "other", "card": "quake"}])"),
              std::pair(false, true));
    EXPECT_EQ(reactions_of(R"([{"when": "dies", "op": "select", "scope": "board"},
                               {"when": "then", "op": "destroy", "of": "picked", "how": "dies"}])"),
              std::pair(false, true));
}

}  // namespace
}  // namespace turnspec::sanctum
