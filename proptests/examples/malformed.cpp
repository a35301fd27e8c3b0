// Each way in which a card, a state or an input is malformed is refused with its JSON Pointer.
#include <gmock/gmock.h>

#include "impl/game/game.hpp"
#include "impl/reference/registry.hpp"

namespace turnspec::test {
namespace {

using Refusals = std::vector<std::pair<std::string, std::string>>;  // the JSON, and how its message begins

void expect_refusals(const Refusals& cases, const std::function<void(const json::value&)>& read) {
    for (const auto& [text, message] : cases) {
        try {
            read(parse_json(text));
            ADD_FAILURE() << "accepted: " << text;
        } catch (const BadInput& fault) {
            EXPECT_THAT(fault.what(), testing::StartsWith(message)) << text;
        }
    }
}

void expect_bad_states(std::string_view game, const Refusals& cases) {
    expect_refusals(cases,
                    [&](const json::value& state) { std::ignore = game_named(game).starter()->load(state); });
}

/// Each case is the definition of the card "c".
void expect_bad_cards(std::string_view game, const Refusals& cases) {
    expect_refusals(cases, [&](const json::value& card) {
        json::object cards;
        cards["c"] = card;
        std::ignore = game_named(game).starter()->with(cards);
    });
}

std::string repeated(std::string_view item, int times) {
    std::string list;
    for (int i = 0; i < times; ++i) list.append(i == 0 ? "" : ",").append(item);
    return "[" + list + "]";
}

TEST(Malformed, enchantoria_states) {
    expect_bad_states(
        "enchantoria",
        {
            {"[]", "expected an object"},
            {R"({"game": "sanctum"})", "/game:"},
            {R"({"player": []})", R"(/player: unknown key "player"; did you mean "players"?)"},
            {R"({"at": "combat.declair"})",
             R"(/at: unknown step "combat.declair"; did you mean "combat.declare"?)"},
            {R"({"turn": 0})", "/turn:"},
            {R"({"turn": 1.5})", "/turn: expected an integer"},
            {R"({"rng": [0, 0, 0, 0]})", "/rng: cannot be all zeros"},
            {R"({"rng": [1, 2, 3]})", "/rng: needs 4 items"},
            {R"({"rng": [1, 2, 3, 4294967296]})", "/rng/3:"},
            {R"({"at": "over"})", "/result:"},
            {R"({"countdown": 2})", "/countdown:"},
            {R"({"at": "combat.countdown", "countdown": 4})", "/countdown:"},
            {R"({"players": [{}]})", "/players: a game takes 2 to 8"},
            {R"({"players": )" + repeated("{}", 9) + "}", "/players: has 9 items, and the limit is 8"},
            {R"({"players": [{}, {"deck": )" + repeated(R"("mend")", 1001) + "}]}",
             "/players/1/deck: has 1001 items"},
            {R"({"players": [{}, {"hand": ["sprak"]}]})",
             R"(/players/1/hand/0: unknown card "sprak"; did you mean "spark"?)"},
            {R"({"players": [{"mana": -1}, {}]})", "/players/0/mana:"},
            {R"({"players": [{"mana": 1000000001}, {}]})", "/players/0/mana:"},
            {R"({"players": [{"ready": 1}, {}]})", "/players/0/ready: expected true or false"},
            {R"({"players": [{"essence": [{"element": "fire", "amount": 0}]}, {}]})",
             "/players/0/essence/0/amount:"},
            {R"({"units": [{}]})", "/units/0/card: is missing"},
            {R"({"units": [{"card": "spark"}]})", "/units/0/card:"},
            {R"({"units": [{"card": "thorn-tower", "effect": 1}]})", "/units/0/effect:"},
            {R"({"units": [{"card": "ash-hound", "controller": 2}]})", "/units/0/controller:"},
            {R"({"units": [{"card": "ash-hound", "id": 4}, {"card": "ash-hound", "id": 4}]})",
             "/units/1/id:"},
            {R"({"effects": [{"op": "block", "amount": 1, "on": {"player": 0}, "turns": 1}]})",
             "/effects/0/op:"},
            {R"({"effects": [{"op": "heal", "amount": 1, "on": {"unit": 3}, "turns": 1}]})",
             "/effects/0/on/unit:"},
            {R"({"effects": [{"op": "heal", "amount": 1, "on": {}, "turns": 1}]})", "/effects/0/on:"},
            {R"({"casts": [{"player": 0, "card": "hush", "target": {"unit": 1}}]})", "/casts/0/target:"},
            {R"({"casts": [{"player": 0, "card": "hush", "target": {"player": 2}}]})",
             "/casts/0/target/player:"},
        });
}

TEST(Malformed, enchantoria_cards) {
    expect_bad_cards(
        "enchantoria",
        {
            {R"({"cots": 1})", R"(/c/cots: unknown key "cots"; did you mean "cost"?)"},
            {R"({"cost": "y"})", "/c/cost: expected a number or \"x\""},
            {R"({"cost": -1})", "/c/cost:"},
            {R"({"essence": {"fire": -1}})", "/c/essence/fire:"},
            {R"({"effects": [{"op": "damge", "amount": 1}]})",
             R"(/c/effects/0/op: unknown name "damge"; did you mean "damage"?)"},
            {R"({"effects": [{"op": "damage"}]})", "/c/effects/0/amount: is missing"},
            {R"({"effects": [{"op": "block", "amount": 1, "turns": 2}]})", "/c/effects/0/turns:"},
            {R"({"effects": [{"op": "summon", "health": 0}]})", "/c/effects/0/health:"},
            {R"({"effects": [{"op": "summon", "health": 1, "action": {"op": "block", "amount": 1}}]})",
             "/c/effects/0/action/op:"},
            {R"({"effects": )" + repeated(R"({"op": "counter"})", 17) + "}",
             "/c/effects: has more than the limit"},
        });
}

std::string red_has(std::string_view keys) { return R"({"players": {"red": {)" + std::string(keys) + "}}}"; }

TEST(Malformed, sanctum_states) {
    expect_bad_states(
        "sanctum",
        {
            {R"({"seat": "neutral"})", "/seat:"},
            {R"({"initiative": "neutral"})", "/initiative:"},
            {R"({"at": "over"})", "/result:"},
            {R"({"structures": [{"kind": "sanctum", "mana": "will"}]})", "/structures/0/mana:"},
            {R"({"terrain": {"0,0": "water"}})", "/terrain/0,0:"},
            {R"({"terrain": {"5, 5": "water"}})", "/terrain/5, 5:"},
            {R"({"terrain": {"5,5": "watter"}})",
             R"(/terrain/5,5: unknown name "watter"; did you mean "water"?)"},
            {R"({"structures": [{"kind": "town"}]})", "/structures/0/square: is missing"},
            {R"({"structures": [{"square": [3, 2]}]})", "/structures/0/square: another structure"},
            {R"({"structures": [{"kind": "sanctum", "owner": "neutral"}]})", "/structures/0/owner:"},
            {R"({"players": {"neutral": {"hand": []}}})", "/players/neutral/hand: unknown key"},
            {red_has(R"("mana": {"wil": 1})"),
             R"(/players/red/mana/wil: unknown name "wil"; did you mean "will"?)"},
            {red_has(R"("groups": [{"square": [0, 0], "minions": [{}]}])"),
             "/players/red/groups/0/square: [0, 0] is off the board"},
            {red_has(
                 R"("groups": [{"square": [5, 5], "minions": [{}]}, {"square": [5, 5], "minions": [{}]}])"),
             "/players/red/groups/1/square:"},
            {red_has(R"("groups": [{"square": [5, 5], "minions": []}])"), "/players/red/groups/0/minions:"},
            {red_has(R"("groups": [{"square": [5, 5], "minions": )" + repeated("{}", 9) + "}]"),
             "/players/red/groups/0/minions: has 9 items"},
            {red_has(R"("groups": [{"square": [5, 5], "minions": [{}, {"card": "trolls"}]}])"),
             "/players/red/groups/0/minions/1/class:"},
            {red_has(R"("groups": [{"square": [5, 5], "minions": [{"class": "monster"}]}])"),
             "/players/red/groups/0/minions/0/card:"},
            {red_has(R"("groups": [{"square": [5, 5], "minions": [{"hp": 0}]}])"),
             "/players/red/groups/0/minions/0/hp:"},
            {red_has(R"("groups": [{"id": 3, "square": [5, 5], "minions": [{"id": 3}]}])"),
             "/players/red/groups/0/minions/0/id:"},
            {red_has(R"("groups": [{"square": [5, 5], "minions": [{}], "heading": "east"}])"),
             "/players/red/groups/0/heading:"},
            {red_has(R"("spells": [{"card": "pyx"}])"), "/players/red/spells/0/card:"},
            {red_has(R"("spells": [{"card": "stupefy", "on": {"square": [5, 5]}}])"),
             "/players/red/spells/0/on: is not the kind"},
            {red_has(R"("spells": [{"card": "hailstorm", "on": {}}])"),
             "/players/red/spells/0/on: is not the kind"},
            {red_has(R"("spells": [{"card": "hailstorm", "on": {"square": [5, 5], "group": 3}}])"),
             "/players/red/spells/0/on: is not the kind"},
            {red_has(R"("spells": [{"card": "stupefy", "on": {"minion": 9}}])"),
             "/players/red/spells/0/on: no living piece"},
            {R"({"at": "orders.issue", "players": {"red": {"orders": [{"do": "train", "square": [5, 5], "as": "will"}]}}})",
             "/players/red/orders/0/square:"},
            {red_has(R"("orders": [{"do": "cast", "card": "pyx", "target": {"square": [5, 5]}}])"),
             "/players/red/orders/0/group: is missing"},
            {red_has(R"("orders": [{"do": "move", "from": [5, 5], "to": [7, 6], "group": 0}])"),
             "/players/red/orders/0/to:"},
            {red_has(R"("orders": )" +
                     repeated(R"({"do": "move", "from": [5, 5], "to": [5, 6], "group": 0})", 2)),
             "/players/red/orders/1/group:"},
        });
}

TEST(Malformed, sanctum_marks_bonds_and_pieces_off_the_board) {
    expect_bad_states(
        "sanctum",
        {
            {R"({"cast_first": "neutral"})", "/cast_first: is red or blue"},
            {R"({"ages": [{}]})", "/ages/0: has one of"},
            {R"({"ages": [{"spell": 3, "minion": 6}]})", "/ages/0: has one of"},
            {R"({"ages": [{"square": [5, 5]}, {"square": [5, 5]}]})", "/ages/1: is listed twice"},
            {R"({"card_pool": ["pyx", "wyrmling-hide"]})",
             R"(/card_pool/1: "wyrmling-hide" is an engine card)"},
            {R"({"structures": [{"kind": "sanctum", "away": true}]})", "/structures/0/away:"},
            {R"({"chat": [")" + std::string(4001, 'x') + R"("]})",
             "/chat/0: is longer than the limit of 4000"},
            {red_has(R"("hand": ["pyx"], "hand_marks": [{}, {}])"),
             "/players/red/hand_marks: has 2 marks for 1 card"},
            {red_has(R"("hand_marks": [{"tokens": 1}])"), "/players/red/hand_marks: has 1 mark for 0 cards"},
            {red_has(R"("deck": ["pyx"], "deck_marks": [{"tokens": -1}])"),
             "/players/red/deck_marks/0/tokens:"},
            {red_has(R"("orders": [{"do": "discard", "card": "pyx", "mark": {"tokens": -1}}])"),
             "/players/red/orders/0/mark/tokens:"},
            {red_has(R"("orders": [{"do": "discard", "card": "pyx", "fails": true}])"),
             "/players/red/orders/0/fails:"},
            {red_has(R"("groups": [{"square": [5, 5], "minions": [{}], "stride": [1, 1]}])"),
             "/players/red/groups/0/stride: only a computer-controlled"},
            {red_has(
                 R"("groups": [{"square": [5, 5], "minions": [{}], "control": "computer", "stride": [0, 1]}])"),
             "/players/red/groups/0/stride: is a long one"},
            {red_has(
                 R"("groups": [{"square": [5, 5], "minions": [{}], "control": "computer", "stride": [2, 1]}])"),
             "/players/red/groups/0/stride: is a long one"},
            {red_has(R"("groups": [{"square": [5, 5], "minions": [{"granted": ["no-level"]}]}])"),
             "/players/red/groups/0/minions/0/granted:"},
            {red_has(R"("groups": [{"square": [5, 5], "minions": [{}], "native": {}}])"),
             "/players/red/groups/0/native/owner: is missing"},
            {red_has(R"("groups": [{"square": [5, 5], "minions": [{"card": "trolls", "class": "archer"}]}])"),
             "/players/red/groups/0/minions/0/class:"},
            {red_has(
                 R"("groups": [{"square": [5, 5], "minions": [{"was": {"class": "monster", "nation": "imp"}}]}])"),
             "/players/red/groups/0/minions/0/was:"},
            {red_has(R"("away": [{"square": [5, 5], "minions": [{}], "exit": [0, 0]}])"),
             "/players/red/away/0/exit: [0, 0] is off the board"},
            {red_has(R"("away": [{"square": [5, 5], "minions": [{}], "turns": -1}])"),
             "/players/red/away/0/turns:"},
            {red_has(R"("away": [{"square": [5, 5], "minions": []}])"), "/players/red/away/0/minions:"},
            {red_has(
                 R"("groups": [{"id": 3, "square": [5, 5], "minions": [{}]}], "away": [{"id": 3, "square": [5, 5], "minions": [{}]}])"),
             "/players/red/away/0/id: another group"},
            {red_has(
                 R"("away": [{"id": 3, "square": [5, 5], "minions": [{}], "spells": [{"card": "stupefy", "on": {"minion": 3}}]}])"),
             "/players/red/away/0/spells/0/on: is neither"},
            {red_has(
                 R"("away": [{"square": [5, 5], "minions": [{"id": 3}]}], "spells": [{"card": "stupefy", "on": {"minion": 3}}])"),
             "/players/red/spells/0/on: no living piece"},
            {red_has(
                 R"("spells": [{"card": "hailstorm", "on": {"square": [5, 5]}, "bound": {"minion": 3}}])"),
             "/players/red/spells/0/bound: names a group"},
            {red_has(
                 R"("spells": [{"card": "hailstorm", "on": {"square": [5, 5]}, "bound": {"group": 3, "minion": 6}}])"),
             "/players/red/spells/0/bound: names a group"},
            {red_has(
                 R"("spells": [{"card": "hailstorm", "on": {"square": [5, 5]}, "noted": [{"group": 3, "minion": 6}]}])"),
             "/players/red/spells/0/noted/0: names a minion"},
            {red_has(
                 R"("spells": [{"card": "hailstorm", "on": {"square": [5, 5]}, "noted": [{"group": 3}]}])"),
             "/players/red/spells/0/noted/0: names a minion"},
            {red_has(
                 R"("spells": [{"card": "hailstorm", "on": {"square": [5, 5]}, "noted": [{"minion": 3}, {"minion": 3}]}])"),
             "/players/red/spells/0/noted/1: is listed twice"},
            {red_has(R"("spells": [{"card": "hailstorm", "on": {"square": [5, 5]}, "marked": [0, 0]}])"),
             "/players/red/spells/0/marked:"},
        });
}

std::string sanctum_card(std::string_view type, std::string_view target, std::string_view keys) {
    return R"({"house": "war", "type": ")" + std::string(type) + R"(", "target": ")" + std::string(target) +
           "\", " + std::string(keys) + "}";
}

std::string lasting(std::string_view target, const std::string& effect) {
    return sanctum_card("alteration", target, R"("effects": [{)" + effect + "}]");
}

TEST(Malformed, sanctum_cards) {
    expect_bad_cards(
        "sanctum",
        {
            {R"({"house": "war", "type": "hero"})", "/c/target: is missing"},
            {sanctum_card("manifestation", "globe", R"("turns": 1)"), "/c/turns:"},
            {sanctum_card("manifestation", "globe", R"("friendly": true)"), "/c/friendly:"},
            {sanctum_card("manifestation", "group", R"("terrain": "ice")"), "/c/terrain:"},
            {sanctum_card("manifestation", "group", R"("effects": [{"when": "at-start", "op": "heal"}])"),
             "/c/effects/0/when:"},
            {lasting("group", R"("when": "move", "op": "revive")"), "/c/effects/0/when:"},
            {lasting("group", R"("when": "then", "op": "heal")"), "/c/effects/0/when:"},
            {lasting("group", R"("when": "income", "op": "heal")"), "/c/effects/0/op:"},
            {lasting("group", R"("when": "while", "op": "heal")"), "/c/effects/0/op:"},
            {lasting("square", R"("when": "while", "op": "modify", "stats": {"hp": 1})"),
             "/c/effects/0/stats:"},
            {lasting("group",
                     R"("when": "while", "op": "grant", "traits": ["flight"], "only": {"damaged": true})"),
             "/c/effects/0/only/with:"},
            {lasting("group", R"("when": "while", "op": "grant", "traits": ["flight"], "if": "occupied")"),
             "/c/effects/0/when:"},
            {lasting("group", R"("op": "mana", "scope": "here", "primary": 1)"), "/c/effects/0/scope:"},
            {lasting("group", R"("op": "heal", "only": {"chance": 101})"), "/c/effects/0/only/chance:"},
            {lasting("group", R"("op": "summon")"), "/c/effects/0/op:"},
            {lasting("group", R"("op": "attach", "card": "pyx")"), R"(/c: attaches "pyx")"},
            {sanctum_card("summoning", "square", R"("effects": [{"op": "summon"}])"), "/c/creature:"},
            {sanctum_card("summoning", "group", R"("creature": {"hp": 1}, "effects": [{"op": "summon"}])"),
             "/c/effects/0/op:"},
            {sanctum_card("summoning", "square", R"("creature": {"hp": 1, "count": 9})"),
             "/c/creature/count:"},
            {sanctum_card("summoning", "square", R"("creature": {"hp": 1, "abilities": [{"op": "heal"}]})"),
             "/c/creature/abilities/0/when:"},
            {sanctum_card("hero", "recruit-group", R"("creature": {"hp": 1, "class": "archer"})"),
             "/c/creature/nation:"},
        });
}

TEST(Malformed, sanctum_cards_on_decks_structures_hops_and_control) {
    expect_bad_cards(
        "sanctum",
        {
            {lasting("group", R"("op": "teleport")"), "/c/effects/0/where: is missing"},
            {lasting("structure", R"("op": "relocate", "where": null)"),
             "/c/effects/0/where: cannot be null"},
            {lasting("group", R"("when": "while", "op": "steer", "to": "away")"),
             "/c/effects/0/where: is missing"},
            {lasting("group", R"("when": "while", "op": "steer", "to": "free", "where": {})"),
             "/c/effects/0/to: steer takes"},
            {lasting("group", R"("op": "order", "to": "toward")"), "/c/effects/0/to: order takes"},
            {lasting("group", R"("op": "teleport", "where": {"only": {"kind": "monster"}})"),
             "/c/effects/0/where/only: squares are selected"},
            {lasting("group", R"("op": "teleport", "where": {"scope": "caster"})"),
             "/c/effects/0/where/scope:"},
            {lasting("group", R"("op": "teleport", "where": {"beside": {"chance": 50}})"),
             "/c/effects/0/where/beside/chance:"},
            {lasting("square", R"("op": "build", "building": "sanctum")"),
             "/c/effects/0/building: is town or colony"},
            {lasting("square", R"("op": "set-terrain", "terrain": "ice", "realm": true)"),
             "/c/effects/0/terrain:"},
            {lasting("group", R"("op": "hop")"), "/c/effects/0/op: hop needs"},
            {lasting("group", R"("op": "hop", "amount": 1, "takes": "stupefy")"), R"(/c: takes "stupefy")"},
            {lasting("group", R"("op": "transform", "creature": "pyx")"), R"(/c: creates "pyx")"},
            {lasting("group", R"("op": "replace", "creature": null)"),
             "/c/effects/0/creature: cannot be null"},
            {lasting("group", R"("op": "cast")"), "/c/effects/0/card: cast takes either"},
            {lasting("group", R"("op": "cast", "card": "pyx", "from": "pool")"),
             "/c/effects/0/card: cast takes either"},
            {lasting("group", R"("op": "cast", "from": "discarded")"),
             "/c/effects/0/from: cast takes event or pool"},
            {lasting("group", R"("op": "cast", "from": "event")"), "/c/effects/0/from: only under casting"},
            {lasting("group",
                     R"("when": "executed", "op": "cast", "from": "event", "pick": {"by": "most-damaged"})"),
             "/c/effects/0/pick/by:"},
            {lasting("group", R"("op": "cast", "from": "pool", "only": {"kind": "monster"})"),
             "/c/effects/0/only: squares are selected"},
            {lasting("globe", R"("op": "add", "scope": "caster", "card": "wyrmling-hide")"),
             R"(/c: adds "wyrmling-hide")"},
            {lasting("globe", R"("op": "add", "scope": "caster", "card": "pyx", "amount": 17)"),
             "/c/effects/0/amount:"},
            {lasting("globe", R"("op": "add", "scope": "caster", "card": "pyx", "spells": {})"),
             "/c/effects/0/spells: narrows"},
            {lasting("globe", R"("op": "add", "scope": "caster", "card": "pyx", "per": {})"),
             "/c/effects/0/per:"},
            {lasting("globe", R"("op": "mill", "amount": 1)"), "/c/effects/0/scope: is missing"},
            {lasting("globe", R"("op": "ban")"),
             "/c/effects/0/when: ban is only for casting, executed, squandered"},
            {lasting("globe", R"("op": "squander")"),
             "/c/effects/0/when: squander is only for before-spells"},
            {lasting("globe", R"("op": "swap", "scope": "caster")"),
             "/c/effects/0/when: swap is only for while"},
            {lasting("globe", R"("op": "seize", "for": "both")"), "/c/effects/0/for:"},
            {lasting("group", R"("op": "set", "stat": "wounds", "amount": 1)"), "/c/effects/0/stat:"},
            {lasting("globe", R"("op": "tokens", "amount": 1, "given": [{"count": "top"}])"),
             "/c/effects/0/given/0/scope: is missing"},
            {lasting("globe",
                     R"("op": "tokens", "amount": 1, "given": [{"count": "cost", "scope": "here"}])"),
             "/c/effects/0/given/0/scope:"},
            {lasting("group", R"("when": "while", "op": "hold")"), "/c/effects/0/op: hold needs"},
            {lasting("group", R"("when": "while", "op": "hold", "for": "owner")"),
             "/c/effects/0/for: hold is for"},
            {lasting("group", R"("when": "while", "op": "hold", "for": "caster", "given": [{}])"),
             "/c/effects/0/given:"},
            {lasting("group", R"("when": "while", "op": "hold", "for": "caster", "of": "sanctum")"),
             "/c/effects/0/of:"},
            {lasting("group", R"("when": "while", "op": "hold", "for": "caster", "scope": "lines")"),
             "/c/effects/0/scope:"},
            {lasting("group",
                     R"("when": "while", "op": "hold", "for": "caster", "except": {"side": "enemy"})"),
             "/c/effects/0/except: a hold filters"},
            {lasting("minion",
                     R"("when": "while", "op": "modify", "stats": {"hp": 1}, "per": {"count": "comrades"})"),
             "/c/effects/0/stats:"},
            {lasting("minion",
                     R"("when": "while", "op": "modify", "stats": {"level": 1}, "only": {"noted": true})"),
             "/c/effects/0/stats:"},
            {lasting("structure", R"("op": "transfer")"), "/c/effects/0/op: only a spell on"},
            {lasting("group", R"("op": "exchange")"), "/c/effects/0/op: exchange and adopt"},
            {sanctum_card("manifestation", "group", R"("effects": [{"op": "hop", "held": true}])"),
             "/c/effects/0/held: only a lasting spell"},
            {sanctum_card("manifestation", "square", R"("effects": [{"op": "create", "bind": true}])"),
             "/c/effects/0/bind:"},
            {sanctum_card("manifestation", "square", R"("effects": [{"op": "mark"}])"), "/c/effects/0/op:"},
            {sanctum_card("summoning", "square",
                          R"("creature": {"hp": 1, "abilities": [{"when": "ends", "op": "heal"}]})"),
             "/c/creature/abilities/0/when:"},
            {sanctum_card("summoning", "square",
                          R"("creature": {"hp": 1, "abilities": [{"when": "dies", "op": "recall"}]})"),
             "/c/creature/abilities/0/op: an ability has no spell"},
            {sanctum_card(
                 "summoning", "square",
                 R"("creature": {"hp": 1, "abilities": [{"when": "while", "op": "hold", "for": "caster"}]})"),
             "/c/creature/abilities/0/op:"},
            {sanctum_card("alteration", "minion", R"("relation": true)"), "/c/relation:"},
            {sanctum_card("alteration", "group", R"("both_classes": true)"), "/c/both_classes:"},
            {sanctum_card("alteration", "group", R"("tokens": -1)"), "/c/tokens:"},
        });
}

TEST(Malformed, inputs) {
    const auto expect_bad_inputs = [](std::string_view game, const Refusals& cases) {
        Journal unread;
        expect_refusals(cases, [&](const json::value& input) {
            game_named(game).starter()->load(json::object())->input(input, unread);
        });
    };
    expect_bad_inputs(
        "enchantoria",
        {
            {R"({"player": 0})", "/do: is missing"},
            {R"({"do": "pass"})", "/player: is missing"},
            {R"({"player": 0, "do": "cast", "card": "spark", "target": {"player": 0, "unit": 1}})",
             "/target:"},
        });
    expect_bad_inputs(
        "sanctum",
        {
            {"7", "expected an object"},
            {R"({"player": "red", "do": "move", "from": [5, 5]})", "/to: is missing"},
            {R"({"player": "red", "do": "train", "square": [3, 2], "as": "wizard"})", "/as: unknown name"},
            {R"({"player": "blue", "do": "terse", "sums": [1]})", "/sums: needs 7 items"},
        });
}

TEST(Malformed, json_text) {
    expect_refusals(
        {{"", "is empty"},
         {"{\n \"a\": tru\n}", "line 2, column 7: not valid JSON"},
         {R"({"a": 1)", "column 8: the JSON ends too soon"},
         {R"(["a/b\)", "column 7: the JSON ends too soon"},
         {"[1, /* 2]", "column 5: the comment is never closed"},
         {"/* a\nb */ tru ", "line 2, column 6: not valid JSON"},
         {R"("t"/***/*/)", "column 9: not valid JSON"},
         {"\"\xe9t\xe9\"", "column 2: not valid UTF-8"},
         {std::string(65, '[') + std::string(65, ']'), "column 65: nested deeper than the limit of 64"},
         {repeated("0", 2'000'001), "holds more than the limit"}},
        [](const json::value&) {});
}

TEST(JsonText, a_comment_ends_at_its_first_close_and_takes_nothing_with_it) {
    EXPECT_EQ(parse_json("[1, /** a **/ 2, /***/ 3, /*/ \" */ 4] // end"), (json::array{1, 2, 3, 4}));
    EXPECT_EQ(parse_json(R"(["/* a */", "\"//"])"), (json::array{"/* a */", "\"//"}));
}

}  // namespace
}  // namespace turnspec::test
