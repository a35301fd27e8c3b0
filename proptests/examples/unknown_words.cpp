// A caller of the C++ library can build cards and states that no file can hold. Where the rules choose by a
// word that they do not have, they throw, and do not take it for another.
#include <gmock/gmock.h>

#include <functional>

#include "proptests/support/play.hpp"

namespace turnspec::test {
namespace {

/// The first value that has no name.
template <class E>
constexpr E nameless = static_cast<E>(enum_size<E>);

void expect_guard(const std::function<void()>& act) {
    EXPECT_THAT(act, testing::ThrowsMessage<std::logic_error>(testing::HasSubstr("is not well formed")));
}

template <class Kit>
struct Misspelling {
    std::string_view key;
    std::function<void(typename Kit::Rules::State&, std::remove_cvref_t<decltype(cards_of<Kit>()[{}])>&)>
        spoil;
};

/// The step runs from `setup`, but not once the state or the card has been spoilt.
template <class Kit>
void expect_each_to_stop_the_step(std::string_view setup, std::string_view card_name,
                                  const std::vector<Misspelling<Kit>>& misspellings) {
    Journal journal = Journal::recording();
    auto cards = cards_of<Kit>();
    auto sound = state_from<Kit>(setup);
    EXPECT_TRUE(Kit::Rules::advance(sound, cards, journal));
    for (const Misspelling<Kit>& misspelling : misspellings) {
        SCOPED_TRACE(misspelling.key);
        auto state = state_from<Kit>(setup);
        auto card = cards_of<Kit>()[cards.id(card_name)];
        misspelling.spoil(state, card);
        cards.define(card_name, card);
        expect_guard([&] { Kit::Rules::advance(state, cards, journal); });
    }
}

TEST(UnknownWords, stop_a_step_of_enchantoria) {
    using namespace enchantoria;
    expect_each_to_stop_the_step<Kit>(
        R"({"at": "discard.resolve", "casts": [{"player": 0, "card": "spark", "target": {"player": 1}},
                                               {"player": 1, "card": "hush", "target": {"player": 0}}]})",
        "spark", {{"kind", [](State&, Card& card) { card.kind = nameless<CardKind>; }}});
    expect_each_to_stop_the_step<Kit>(
        R"({"at": "discard.resolve", "casts": [{"player": 0, "card": "spark", "target": {"player": 1}}]})",
        "spark", {{"op", [](State&, Card& card) { card.effects.at(0).op = nameless<Op>; }}});
    expect_each_to_stop_the_step<Kit>(
        R"({"at": "discard.resolve", "units": [{"card": "ash-hound", "target": {"player": 1}}]})",
        "ash-hound", {{"a block that lasts", [](State&, Card& card) {
                           card.effects.at(0).action = UnitAction{Op::block, 1, 2};
                       }}});
}

/// Gives a card one effect for `start.at-start`, which heals its host's group until it is changed.
sanctum::Effect& only_effect(sanctum::Card& card, sanctum::Op op = sanctum::Op::heal,
                             sanctum::Scope scope = sanctum::Scope::group) {
    card.effects.assign(1, {});
    sanctum::Effect& effect = card.effects[0];
    effect.when = sanctum::Trigger::at_start;
    effect.op = op;
    effect.scope = scope;
    return effect;
}

TEST(UnknownWords, stop_an_effect_of_sanctum) {
    using namespace sanctum;
    expect_each_to_stop_the_step<Kit>(
        R"({"at": "start.at-start", "structures": [{"square": [5, 5]}], "players": {"red": {
            "groups": [{"square": [5, 5], "minions": [{"id": 3}, {}]}], "spells": [{"card": "stupefy", "on": {"minion": 3}}]}}})",
        "stupefy",
        {
            {"an operation that never fires", [](State&, Card& card) { only_effect(card, Op::permit); }},
            {"of", [](State&, Card& card) { only_effect(card).of = nameless<Anchor>; }},
            {"scope", [](State&, Card& card) { only_effect(card).scope = nameless<Scope>; }},
            {"side", [](State&, Card& card) { only_effect(card).only.side = nameless<Allegiance>; }},
            {"by",
             [](State&, Card& card) {
                 only_effect(card).pick = Pick{1, nameless<Preference>};
             }},
            {"if", [](State&, Card& card) { only_effect(card).if_ = nameless<Condition>; }},
            {"count",
             [](State&, Card& card) { only_effect(card).per = Measure{.count = nameless<Quantity>}; }},
            {"stat",
             [](State&, Card& card) {
                 only_effect(card).per = Measure{.count = Quantity::stat, .stat = nameless<Stat>};
             }},
            {"from",
             [](State&, Card& card) { only_effect(card, Op::add, Scope::caster).from = nameless<Origin>; }},
            {"at",
             [](State&, Card& card) { only_effect(card, Op::add, Scope::caster).at = nameless<Depth>; }},
            {"shows",
             [](State&, Card& card) {
                 only_effect(card, Op::reveal, Scope::caster).shows = nameless<Secret>;
             }},
            {"a structure's kind",
             [](State& state, Card& card) {
                 state.structures.at(2).kind = nameless<StructureKind>;
                 only_effect(card).only.structures = {Building::town};
             }},
        });
}

TEST(UnknownWords, a_scope_of_players_is_not_taken_for_one_of_squares) {
    using namespace sanctum;
    const auto hit_points_after_healing = [](Scope scope) {
        Cards cards = starter_cards();
        Card card = cards[cards.id("stupefy")];
        only_effect(card, Op::heal, scope);
        cards.define("stupefy", card);
        State state = state_from<Kit>(R"({"at": "start.at-start", "players": {"red": {
            "groups": [{"square": [5, 5], "minions": [{"id": 3, "hp": 1}]}], "spells": [{"card": "stupefy", "on": {"minion": 3}}]}}})");
        Journal unread;
        Rules::advance(state, cards, unread);
        return find_minion(state, 3).minion().hp;
    };
    EXPECT_EQ(hit_points_after_healing(Scope::here), 7);
    EXPECT_EQ(hit_points_after_healing(Scope::caster), 1);
}

TEST(UnknownWords, stop_a_step_of_sanctum_that_asks_about_terrain) {
    using namespace sanctum;
    for (const std::string_view step : {"movement.before", "movement.execute"}) {
        expect_each_to_stop_the_step<Kit>(
            fmt::format(
                R"({{"at": "{}", "players": {{"neutral": {{"groups": [{{"square": [5, 5], "minions": [{{}}]}}]}}}}}})",
                step),
            "stupefy", {{step, [](State& state, Card&) {
                             state.terrain[{5, 5}] = nameless<Terrain>;
                         }}});
    }
}

TEST(UnknownWords, get_no_answer_from_the_public_types) {
    using namespace sanctum;
    Card card;
    card.target = nameless<TargetKind>;
    card.type = nameless<CardType>;
    expect_guard([&] { std::ignore = card.aim(); });
    expect_guard([&] { std::ignore = card.lasts(); });
    expect_guard([&] { std::ignore = card.summons(); });

    Structure structure;
    structure.kind = nameless<StructureKind>;
    expect_guard([&] { std::ignore = structure.full_countdown(); });
    expect_guard([] { std::ignore = red_sanctum.towards(nameless<Direction>); });
    expect_guard([] { std::ignore = opposite(nameless<Direction>); });
    expect_guard([] { std::ignore = training_of(nameless<Mana>); });
    expect_guard([] { std::ignore = mana_of(nameless<Training>); });
    expect_guard([] { std::ignore = input_for(Owner::red, {.do_ = nameless<OrderKind>}); });

    enchantoria::Card spell;
    spell.effects.emplace_back().op = nameless<enchantoria::Op>;
    expect_guard([&] { std::ignore = spell.needs_player(); });
}

}  // namespace
}  // namespace turnspec::test
