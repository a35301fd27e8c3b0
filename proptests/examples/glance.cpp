// The short ways to and from JSON text give what the trees give.
#include <gtest/gtest.h>

#include "impl/judge/comparer.hpp"
#include "impl/reference/registry.hpp"

namespace turnspec {
namespace {

/// The start and the end of some generated games of each game.
std::vector<std::unique_ptr<Match>> varied_matches() {
    std::vector<std::unique_ptr<Match>> matches;
    for (const std::string_view name : {"enchantoria", "sanctum"}) {
        for (std::uint32_t number = 0; number < 30; ++number) {
            GeneratedGame game = game_named(name).starter()->generate(Rng::seeded(7, number), {});
            matches.push_back(game.start->clone());
            Journal unread;
            for (const Move& move : game.moves)
                move ? static_cast<void>(game.start->input(*move, unread))
                     : static_cast<void>(game.start->advance(unread));
            matches.push_back(std::move(game.start));
        }
    }
    return matches;
}

std::optional<std::size_t> glance_at_line(const Comparer& comparer, const Match& match,
                                          const std::string& line) {
    TokenReader reader;
    const Token* state = reader.lone_state(line);
    return state == nullptr ? std::nullopt : comparer.glance(match, *state);
}

std::string reply_with(const json::value& state) { return R"({"state":)" + json::serialize(state) + '}'; }

json::value with_keys_reversed(json::value value) {
    if (json::array* items = value.if_array()) {
        for (json::value& item : *items) item = with_keys_reversed(item);
    }
    if (!value.is_object()) return value;
    json::object reversed;
    const json::object& keys = value.get_object();
    std::for_each(keys.rbegin(), keys.rend(),
                  [&](const auto& entry) { reversed[entry.key()] = with_keys_reversed(entry.value()); });
    return reversed;
}

/// Changes one thing, at any depth.
void spoil(json::value& value, Rng& rng) {
    json::array* items = value.if_array();
    json::object* keys = value.if_object();
    const bool goes_deeper = rng.below(4) > 0;
    if (items != nullptr && !items->empty()) {
        auto* item = items->begin() + rng.below(count(*items));
        if (goes_deeper) return spoil(*item, rng);
        rng.below(2) == 0 ? static_cast<void>(items->erase(item)) : items->push_back(json::value(*item));
    } else if (keys != nullptr && !keys->empty()) {
        auto* entry = keys->begin() + rng.below(count(*keys));
        if (goes_deeper) return spoil(entry->value(), rng);
        rng.below(4) > 0 ? static_cast<void>(keys->erase(entry)) : static_cast<void>(keys->emplace("1,1", 1));
    } else {
        const json::array others{nullptr, 0, 1, -1, true, false, "", "red", json::array(), json::object()};
        value = others[rng.below(count(others))];
    }
}

std::vector<Comparer> comparers_of(const GameKit& game) {
    std::vector<Comparer> comparers;
    Habits habits;
    habits.edition = latest_edition;
    for (const int choice : {0, 1, 2, 3, 4, 5, 6, 7})
        comparers.emplace_back(game, CompareOptions{(choice & 1) != 0, (choice & 2) != 0}, habits,
                               (choice & 4) != 0);
    return comparers;
}

TEST(Printing, gives_the_text_of_the_tree) {
    for (const auto& match : varied_matches()) {
        std::string text;
        match->print_state(text, false);
        ASSERT_EQ(text, json::serialize(match->state()));
    }
}

TEST(Printing, escapes_a_cards_name) {
    const auto starter = game_named("enchantoria").starter();
    const std::string name = "a \"b\"\\\n";
    const auto library = starter->with(json::object{{name, starter->definitions().begin()->value()}});
    json::object player;
    player["hand"].emplace_array().emplace_back(name);
    const auto match = library->load(json::object{{"players", json::array{player, json::object()}}});
    std::string text;
    EXPECT_TRUE(match->print_state(text, true).contains(name));
    EXPECT_NE(text.find(R"("hand":["a \"b\"\\\n"])"), std::string::npos) << text;
}

TEST(Glance, sees_a_right_state_with_its_keys_in_any_order) {
    for (const auto& match : varied_matches()) {
        const json::value state = with_keys_reversed(match->state());
        for (const Comparer& comparer : comparers_of(match->library()->game())) {
            ASSERT_TRUE(comparer.can_glance());
            ASSERT_EQ(glance_at_line(comparer, *match, reply_with(state)),
                      comparer.compare(*match, state, {}, false).values);
        }
    }
}

TEST(Glance, passes_only_what_the_whole_comparison_passes) {
    Rng rng = Rng::seeded(7);
    int passed = 0;
    int stopped = 0;
    for (const auto& match : varied_matches()) {
        const std::vector<Comparer> comparers = comparers_of(match->library()->game());
        for (std::size_t attempt = 0; attempt < 80; ++attempt) {
            const Comparer& comparer = comparers[attempt % comparers.size()];
            json::value state = match->state();
            spoil(state, rng);
            const auto values = glance_at_line(comparer, *match, reply_with(state));
            ++(values ? passed : stopped);
            if (!values) continue;
            const auto whole = comparer.compare(*match, state, {}, false);
            ASSERT_TRUE(whole.differences.empty()) << state;
            ASSERT_EQ(*values, whole.values) << state;
            ASSERT_TRUE(comparer.compare(*match, state, {}, false, Comparer::Scope::shown_bookkeeping)
                            .differences.empty())
                << state;
        }
    }
    EXPECT_GT(passed, 500);
    EXPECT_GT(stopped, 500);
}

TEST(Glance, leaves_an_odd_line_to_the_tree) {
    const auto match = game_named("enchantoria").starter()->load(json::object());
    const Comparer comparer = comparers_of(match->library()->game()).front();
    const std::string keys = json::serialize(match->state()).substr(1);
    ASSERT_TRUE(glance_at_line(comparer, *match, R"( { "state" : {)" + keys + "}\r"));
    for (const std::string& line :
         {R"({"state":{"turn":1,)" + keys + "}", R"({"state":{"extra":1,)" + keys + "}",
          R"({"state":{)" + keys + R"(,"error":"no"})", R"({"state":{)" + keys + "} and more",
          R"({"state":{)" + keys, R"({"other":{)" + keys + "}", std::string()})
        EXPECT_FALSE(glance_at_line(comparer, *match, line)) << line;
}

}  // namespace
}  // namespace turnspec
