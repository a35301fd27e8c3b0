// Each invariant accepts a real transition, and rejects the same one once it is tampered with.
#include <functional>

#include "proptests/support/play.hpp"

namespace turnspec::test {
namespace {

template <class Kit>
struct Breach {
    std::string_view invariant;  ///< the beginning of its name
    std::string_view setup;
    std::string_view input;  ///< empty for an advance
    std::function<void(typename Kit::Rules::State&)> tamper;
};

template <class Kit>
void expect_each_to_be_rejected(const std::vector<Breach<Kit>>& breaches) {
    using Rules = typename Kit::Rules;
    const auto& cards = cards_of<Kit>();
    std::set<std::string_view> shown;
    for (const Breach<Kit>& breach : breaches) {
        SCOPED_TRACE(breach.invariant);
        const auto invariant = std::ranges::find_if(
            Rules::invariants(), [&](const auto& one) { return one.name.starts_with(breach.invariant); });
        ASSERT_NE(invariant, Rules::invariants().end());
        shown.insert(invariant->name);

        const auto before = state_from<Kit>(breach.setup);
        auto after = before;
        const auto input = breach.input.empty() ? typename Rules::Input()
                                                : Kit::read_input({cards}, parse_json(breach.input));
        Transition<Rules> transition{cards, before, after, breach.input.empty() ? nullptr : &input};
        Journal unread;
        transition.refused = breach.input.empty() ? !Rules::advance(after, cards, unread)
                                                  : Rules::apply(after, cards, input, unread).has_value();
        EXPECT_EQ(broken_invariant(transition), nullptr);

        breach.tamper(after);
        EXPECT_FALSE(invariant->holds(transition));
        EXPECT_NE(broken_invariant(transition), nullptr);
    }
    EXPECT_EQ(shown.size(), Rules::invariants().size());
}

// Invariants: model:enchantoria
TEST(Invariants, enchantoria_rejects_a_transition_that_breaks_each) {
    using namespace enchantoria;
    constexpr std::string_view armed = R"({"at": "combat.declare", "players": [
        {"mana": 3, "hand": ["ember-lance"], "essence": [{"element": "fire"}]}, {"health": 2}]})";
    constexpr std::string_view lance =
        R"({"player": 0, "do": "cast", "card": "ember-lance", "target": {"player": 1}})";
    constexpr std::string_view fresh =
        R"({"at": "discard.decay", "players": [{"essence": [{"element": "fire", "turns": 2, "fresh": true}]}, {}],
        "effects": [{"op": "damage", "amount": 1, "on": {"player": 1}, "turns": 2, "fresh": true}]})";
    expect_each_to_be_rejected<Kit>({
        {"a refused input", armed, R"({"player": 0, "do": "cast", "card": "spark"})",
         [](State& state) { --state.players[0].mana; }},
        {"steps follow", "{}", "", [](State& state) { state.at = Step::preparation_recycle; }},
        {"steps follow", "{}", "",
         [](State& state) {
             state.at = Step::draw_cards;
             state.turn = 2;
         }},
        {"health changes", armed, lance, [](State& state) { state.players[1].health = -3; }},
        {"health changes", armed, lance, [](State& state) { state.players[1].eliminated = true; }},
        {"health changes", armed, lance, [](State& state) { state.players.pop_back(); }},
        {"mana is never", armed, lance, [](State& state) { state.players[0].mana = 3; }},
        {"mana is never", armed, lance, [](State& state) { state.players[0].mana = -3; }},
        {"mana is never", armed, lance, [](State& state) { state.casts.clear(); }},
        {"mana is never", armed, lance, [](State& state) { state.casts.push_back(state.casts[0]); }},
        {"mana is never", R"({"at": "draw.mana"})", "", [](State& state) { state.players[1].mana = 3; }},
        {"essence is never", armed, lance,
         [](State& state) {
             state.players[0].essence.push_back({"fire", 1, {}});
         }},
        {"essence is never", armed, lance,
         [](State& state) {
             state.players[0].essence.push_back({"fire", 0, {}});
         }},
        {"the state stays", armed, lance, [](State& state) { state.casts[0].target.player = 2; }},
        {"cards are conserved", armed, lance, [](State& state) { state.casts.clear(); }},
        {"a fresh effect", fresh, "", [](State& state) { --state.effects[0].turns; }},
        {"a fresh effect", fresh, "", [](State& state) { state.players[0].essence[0].turns = 1; }},
    });
}

// Invariants: model:sanctum
TEST(Invariants, sanctum_rejects_a_transition_that_breaks_each) {
    using namespace sanctum;
    const auto duel_at = [](std::string_view step) {
        return fmt::format(
            R"({{"at": "{}", "structures": [{{"square": [5, 5], "owner": "blue", "novices": 2, "captured": true}}], "players": {{
            "red": {{"hand": ["pyx"], "mana": {{"clarity": 1, "world": 1}}, "groups": [{{"square": [5, 5], "minions": [{{"id": 30}}, {{}}]}}],
                    "graveyard": [{{"kind": "minion", "id": 60}}], "spells": [{{"card": "xias-walk", "on": {{"minion": 30}}, "turns": 0}}]}},
            "blue": {{"groups": [{{"square": [5, 6], "minions": [{{"card": "juggernaut"}}]}}]}}}}}})",
            step);
    };
    const std::string orders = duel_at("orders.issue");
    const std::string fight = duel_at("combat.fight");
    const std::string garbage = duel_at("garbage.delete");
    const std::string capture = duel_at("start.capture");
    const std::string novices = duel_at("start.novices");
    constexpr std::string_view calm = R"({"at": "movement.execute", "players": {"red": {"groups": [
        {"square": [5, 5], "minions": [{}, {}]}, {"square": [7, 7], "minions": [{}]}]}}})";
    constexpr std::string_view pyx =
        R"({"player": "red", "do": "cast", "card": "pyx", "target": {"square": [5, 5]}})";
    constexpr std::string_view marching = R"({"at": "orders.issue", "players": {"red": {
        "hand": ["pyx"], "mana": {"clarity": 1, "world": 1}, "groups": [{"id": 0, "square": [5, 5], "minions": [{}]}],
        "orders": [{"do": "move", "from": [5, 5], "to": [5, 4], "group": 0}]}}})";
    constexpr std::string_view confirm = R"({"player": "red", "do": "confirm"})";
    constexpr std::string_view owed =
        R"({"at": "start.mana", "players": {"red": {"mana_due": {"will": 1}}}})";
    const auto add_free_cast = [](State& state) {
        state.players.red.orders.push_back(
            {.do_ = OrderKind::cast, .card = starter_cards().id("pyx"), .paid = Pool{}});
    };
    const auto lose_by_cheating = [](State& state) {
        state.at = Step::over;
        state.result = Result{Owner::blue, Ending::cheat};
    };
    const CardId walk = starter_cards().id("xias-walk");
    expect_each_to_be_rejected<Kit>({
        {"a refused input", orders, R"({"player": "red", "do": "cast", "card": "pyx"})",
         [](State& state) { state.players.red.hand.clear(); }},
        {"steps follow", "{}", "", [](State& state) { state.at = Step::start_draw; }},
        {"steps follow", "{}", "", [](State& state) { ++state.turn; }},
        {"steps follow", "{}", "", lose_by_cheating},
        {"steps follow", orders, confirm, lose_by_cheating},
        {"mana is never", orders, pyx, [](State& state) { state.players.red.orders.clear(); }},
        {"mana is never", orders, pyx, [&](State& state) { state.players.red.hand.push_back(walk); }},
        {"mana is never", orders, pyx, [&](State& state) { state.players.red.orders[0].card = walk; }},
        {"mana is never", orders, pyx,
         [](State& state) { state.players.red.orders[0].do_ = OrderKind::discard; }},
        // The sums balance, but nothing in play makes the card free.
        {"mana is never", orders, pyx,
         [](State& state) {
             state.players.red.orders[0].paid = Pool{};
             state.players.red.mana[Mana::clarity] = state.players.red.mana[Mana::world] = 1;
         }},
        {"mana is never", marching, pyx,
         [](State& state) {
             state.players.red.orders[0].to = {5, 6};
         }},
        {"mana is never", orders, confirm, add_free_cast},
        {"mana is never", calm, "", add_free_cast},
        {"mana is never", owed, "", [](State& state) { state.players.red.mana[Mana::will] = 0; }},
        {"mana is never", owed, "", [](State& state) { state.players.red.mana_due[Mana::will] = 1; }},
        {"mana is never", orders, pyx, [](State& state) { state.players.red.mana[Mana::world] = 1; }},
        {"mana is never", orders, pyx, [](State& state) { state.players.red.mana[Mana::world] = -1; }},
        {"mana is never", calm, "", [](State& state) { state.players.blue.mana[Mana::will] = 1; }},
        {"a square holds", calm, "",
         [](State& state) {
             state.players.red.groups[1].square = {5, 5};
         }},
        {"a square holds", calm, "",
         [](State& state) {
             state.players.red.groups[1].square = {0, 0};
         }},
        {"a square holds", calm, "", [](State& state) { state.players.red.groups[1].minions.clear(); }},
        {"movement makes", calm, "", [](State& state) { --state.players.red.groups[0].minions[0].hp; }},
        {"movement makes", calm, "",
         [](State& state) {
             state.players.blue.groups.push_back(state.players.red.groups.back());
             state.players.red.groups.pop_back();
         }},
        // It has its grave, but nothing had put its group in peril.
        {"movement makes", calm, "",
         [](State& state) {
             auto& minions = state.players.red.groups[0].minions;
             state.players.red.graveyard.push_back({PieceKind::minion, minions.back().id});
             minions.pop_back();
         }},
        {"movement makes", calm, "", [](State& state) { state.players.red.groups[0].minions.pop_back(); }},
        {"movement makes", calm, "",
         [](State& state) { state.players.red.groups[0].minions.push_back({.id = 99, .hp = 7}); }},
        // Two swordsmen deal at most 2 in each of 9 rounds, and a nation's bonus: 38 of the Juggernaut's 40.
        {"each adjacent", fight, "", [](State& state) { state.players.blue.groups[0].minions[0].hp = 1; }},
        {"each adjacent", fight, "", [](State& state) { state.players.blue.groups[0].minions[0].hp = 41; }},
        {"the dead take", calm, "", [](State& state) { state.players.red.groups[0].minions[0].hp = 0; }},
        {"the dead take", calm, "",
         [&](State& state) {
             state.players.red.spells.push_back({90, walk, {.minion = 99}, 1});
         }},
        {"the state stays", calm, "",
         [](State& state) { state.players.red.groups[1].id = state.players.red.groups[0].id; }},
        {"nothing dead", garbage, "",
         [](State& state) {
             state.players.red.graveyard.push_back({PieceKind::minion, 60});
         }},
        {"nothing dead", garbage, "",
         [&](State& state) { state.players.red.spells = state_from<Kit>(garbage).players.red.spells; }},
        {"a captured structure", capture, "", [](State& state) { state.structures[2].novices = 2; }},
        {"a captured structure", capture, "", [](State& state) { state.structures[2].captured = false; }},
        {"a captured structure", novices, "", [](State& state) { ++state.structures[2].novices; }},
        {"fair play", calm, "", [](State& state) { ++state.players.red.groups[0].minions[0].level; }},
        {"fair play", calm, "", [](State& state) { state.structures[0].novices = 9; }},
        {"fair play", calm, "", [&](State& state) { state.players.red.deck.assign(5, walk); }},
        {"fair play", R"({"at": "checksum.legit", "players": {"red": {"mana": {"will": 1}}}})", "",
         [](State& state) {
             state.at = Step::checksum_gather;
             state.result.reset();
         }},
        {"fair play", R"({"at": "checksum.legit"})", "",
         [](State& state) {
             state.result = Result{Owner::red, Ending::cheat};
         }},
    });
}

TEST(Invariants, sanctum_rejects_a_journal_in_which_a_pair_fights_twice_or_not_at_all) {
    using namespace sanctum;
    // Ten rounds do not take 500 hit points, so the two still face each other afterwards.
    const State before = state_from<Kit>(R"({"at": "combat.fight", "players": {
        "red": {"groups": [{"square": [5, 5], "minions": [{"hp": 500}]}]},
        "blue": {"groups": [{"square": [5, 6], "minions": [{"hp": 500}]}]}}})");
    State after = before;
    Journal journal = Journal::recording();
    ASSERT_TRUE(Rules::advance(after, starter_cards(), journal));
    const auto broken = [&]() -> std::string_view {
        const auto* invariant =
            broken_invariant<Rules>({starter_cards(), before, after, nullptr, false, &journal});
        return invariant != nullptr ? invariant->id : "";
    };
    EXPECT_EQ(broken(), "");

    const Happening fight = journal.happenings().at(0);
    journal.tell(fight);
    EXPECT_EQ(broken(), "sa.invariant.fights");
    journal.clear();
    EXPECT_EQ(broken(), "sa.invariant.fights");
}

}  // namespace
}  // namespace turnspec::test
