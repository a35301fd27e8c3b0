// The patterns themselves. A card without a `type` is a lasting spell.
#include "impl/games/sanctum/invention/patterns.hpp"

namespace turnspec::sanctum {
namespace {

// clang-format off
constexpr auto all_patterns = std::to_array<Pattern>({
    // e-hands.md
    {"hand.marks hand.choice hand.tokens hand.revolver cost.base cost.paid", R"({
        "type": "manifestation|conjuration", "target": "globe|group", "revolves": true, "tokens?": 2,
        "stacks?": true, "cost": "$price", "effects": [{"...": "$tell", "per": {"count": "tokens"}}]})"},
    {"hand.choice hand.recursive hand.added cost.base", R"({
        "type": "manifestation|conjuration", "target": "globe|minion", "recursive": true, "stacks": true,
        "revolves": "false|false|true", "cost": "$price",
        "effects": [{"...": "$tell", "per": {"count": "tokens"}}]})"},
    {"hand.tokens op.mark", R"({"target": "group|globe", "turns": "0|1", "revolves?": true, "tokens?": 1,
        "effects": [{"op": "prolong", "amount": 1, "up_to?": 3, "per?": {"count": "tokens"}},
                    {"when": "$turn", "op": "prolong|tokens", "amount": 1, "up_to?": 2}]})"},
    {"cost.changes cost.paid", R"({"target": "globe|structure|group", "stacks?": true, "cost": "$price",
        "effects": [{"when": "while", "op": "cost", "scope": "both|$player", "amount": "-3|-1|1|2",
                     "...": "$mana", "kinds?": "$kinds"},
                    {"when": "while", "op": "cost", "scope": "both", "amount": "-1|1", "...": "$mana",
                     "spells": {"any": ["$spells", {"side": "friendly|enemy"}]}}]})"},
    {"hand.altered hand.added hand.marks deck.add deck.pool cost.base", R"({"target": "globe|group",
        "cost": "$price", "effects": [{"when": "$soon", "op": "add", "scope": "both|$player", "altered": true,
            "...": {"any": [{"card": "invented-beast"}, {"from": "pool", "spells?": "$spells"}]},
            "at?": "top|bottom|random", "amount?": "2|3"}]})"},
    {"hand.added deck.add deck.pool select.spells", R"({"target": "globe", "effects": [
        {"when": "$soon", "op": "add", "scope": "both|caster", "from": "pool", "spells?": "$spells",
         "at": "random", "amount?": 2},
        {"when": "before-spells|after-all-combat", "op": "add", "scope": "both", "from": "discarded",
         "altered?": true, "at?": "bottom|random"}]})"},
    {"deck.mill deck.surface hand.marks select.spells", R"({"target": "globe|group", "effects": [
        {"when": "$soon", "op": "surface", "scope": "both|$player", "spells": "$spells"},
        {"when": "$soon", "op": "mill", "scope": "$player", "amount": "0|1|2|9",
         "given?": [{"count": "top", "scope": "caster|both", "spells": "$spells"}]}]})"},
    {"deck.reveal", R"({"target": "globe|group|structure", "effects": [
        {"when": "$soon", "op": "reveal", "scope": "both|$player", "shows": "top|hand", "amount?": "2|7|16",
         "for?": "both|$owner"},
        {"when": "$soon", "op": "reveal", "scope": "both|$player", "shows": "buried|mana",
         "for?": "both|$owner"}]})"},

    // f-casts.md
    {"cast.casting cast.squandered", R"({"target": "globe|globe|group", "stacks": true, "effects": [
        {"when": "casting", "op": "cancel", "hear?": "any",
         "given?": [{"count": "cast", "spells": "$spells", "kinds?": "$kinds"}]},
        {"any": [null, {"when": "then", "...": "$self"}]},
        {"when": "squandered", "op": "mill", "scope": "actor", "amount": 1, "per?": {"count": "cost"}}]})"},
    {"cast.casting cast.squandered", R"({"target": "globe", "effects": [
        {"when": "casting", "of": "subject", "...": {"any": [
            {"op": "destroy", "how": "dies"}, {"op": "grant", "traits": ["unseen"]}, {"op": "hop", "amount": 1}]}},
        {"when": "squandered", "op": "add", "scope": "actor", "from": "event"}]})"},
    {"cast.executed cast.from deck.add hand.altered", R"({"target": "globe|globe|minion|square", "effects": [
        {"when": "executed", "op": "add", "scope": "actor|opponent|both", "from": "event", "altered?": true,
         "hear?": "any", "at?": "bottom"},
        {"when": "executed|casting", "op": "cast", "from": "event", "of": "subject|subject|sanctum",
         "scope": "host|group|adjacent|board", "pick": {"n": "1|2"}, "for?": "actor|$owner"}]})"},
    {"cast.ban", R"({"target": "globe", "effects": [
        {"when": "casting|executed|executed|squandered", "op": "ban",
         "given?": [{"count": "cost", "most": "0|2|4"}]}]})"},
    {"cast.before-spells cast.squandered cast.ban", R"({"target": "globe|group", "stacks": true, "effects": [
        {"when": "before-spells", "op": "squander"},
        {"when": "squandered", "hear": "any", "...": {"any": ["$tell", {"op": "ban"}]}}]})"},
    {"cast.from deck.pool", R"({"target": "group|structure", "effects": [
        {"when": "$soon", "op": "cast", "from": "pool", "...": "$squares", "spells?": "$spells",
         "for?": "$owner"}]})"},
    {"select.spells", R"({"target": "globe", "effects": [
        {"when": "executed|$soon", "op": "dispel", "scope": "board", "kinds": "$kinds",
         "spells": {"any": ["$spells", {"same_cost": true, "others": true}]}, "pick?": {}}]})"},
    {"target.pierce", R"({"target": "globe|globe|group", "effects": [
        {"when": "while", "op": "pierce", "scope": "caster|both|both"}]})"},
    {"target.pierce", R"({"target": "globe", "effects": [
        {"when": "while", "op": "grant", "scope": "board", "traits": ["unseen|concealed"]}]})"},

    // g-structures.md
    {"structure.build", R"({"target": "square|group", "effects": [
        {"when": "cast|$when", "op": "build", "building": "town|colony", "...": "$squares", "for?": "$owner"}]})"},
    {"structure.colony structure.raze", R"({"target": "structure|group", "effects": [
        {"when": "$soon", "op": "dispel", "kinds": ["structure", "square|group"], "...": "$towns",
         "spells?": {"others": true}}]})"},
    {"structure.raze structure.convert", R"({"target": "structure", "effects": [
        {"when": "$when", "op": "raze", "...": "$towns", "pick?": {}},
        {"when": "ends", "op": "convert", "building": "town|colony", "scope": "board"}]})"},
    {"structure.convert", R"({"target": "structure",
        "keeps?": [{"count": "squares", "only": {"structures": ["town|colony"]}}],
        "effects": [{"when": "$soon", "op": "convert", "building": "town|colony", "...": "$towns"}]})"},
    {"structure.seize structure.repick", R"({"target": "structure|group", "effects": [
        {"when": "$when", "op": "seize", "...": "$towns", "for?": "$owner"},
        {"when": "captured", "hear": "any", "op": "muster", "of": "subject", "amount": 1},
        {"when": "$soon", "op": "repick", "...": "$towns"}]})"},
    {"structure.relocate select.where", R"({"target": "structure", "effects": [
        {"when": "$when", "op": "relocate", "scope?": "board", "where": "$where"}]})"},
    {"structure.absent", R"({"target": "structure", "effects": [
        {"when": "$soon", "op": "vanish", "scope?": "board"},
        {"when": "$turn|ends", "op": "appear", "scope?": "board"},
        {"any": [null, {"when": "$turn", "op": "set-terrain", "terrain": "forest", "scope": "cross"},
                 {"when": "$turn", "op": "create", "creature?": "invented-beast"},
                 {"when": "$turn", "op": "build", "building": "town"}]}]})"},
    {"structure.yield structure.local-mana", R"({"target": "structure", "stacks": true, "effects": [
        {"when": "while", "op": "yield", "type": "$type", "scope?": "board"},
        {"when": "income", "op": "mana|mana|drain", "scope": "owner|caster", "local": "1|2"}]})"},
    {"structure.local-mana op.swap", R"({"target": "$anywhere", "effects": [
        {"when": "while", "op": "swap", "scope": "both|$player"},
        {"when": "income|$turn", "op": "mana", "scope": "$player", "local": 1, "primary?": 1}]})"},
    {"initiative.set initiative.held", R"({"type": "manifestation|conjuration", "target": "globe|group",
        "effects": [{"op": "initiative", "scope": "both|both|$player"}]})"},
    {"initiative.held", R"({"target": "globe|structure|group", "effects": [
        {"when": "while", "op": "initiative", "scope": "$player"},
        {"when": "$when", "op": "initiative", "scope": "both|$player"}]})"},

    // h-hops.md
    {"hop.leave hop.return select.where", R"({"target": "group|minion|square", "effects": [
        {"when": "$when", "op": "hop", "scope": "host|host|cross", "amount": "0|1|1", "up_to?": 2,
         "where?": "$where", "takes?": "invented-veil"}]})"},
    {"hop.held hop.recall effect.ends", R"({"target": "square|structure|group|globe", "turns?": "0|1", "effects": [
        {"when": "$when", "op": "hop", "held": true, "amount?": "1|2", "scope": "cross|board", "pick": {"n": "1|2"}},
        {"when": "$turn|expire|ends", "...": {"any": [{"op": "recall", "where?": "$where"}, {"op": "release"}]}},
        {"any": [null, {"when": "$turn", "...": "$self", "given?": [{"count": "away"}]}]}]})"},
    {"hop.hopper hop.recall hop.held relation.bond effect.aftermath", R"({"target": "$anywhere|globe", "effects": [
        {"op": "create-away", "creature": "invented-beast|invented-champion", "amount?": 2, "for?": "$owner"},
        {"when": "before-combat|$turn", "op": "recall", "where?": "$where"},
        {"when": "after-all-combat", "op": "hop", "of": "bound", "held": true},
        {"when": "bereaved", "...": "$self|$tell"}]})"},
    {"hop.teleport combat.moved-away select.where", R"({"target": "group|minion", "effects": [
        {"when": "$when|$fighting", "op": "teleport", "scope?": "cross", "where": "$where"}]})"},
    {"hop.teleport", R"({"target": "group|square", "effects": [
        {"when": "$soon", "op": "teleport", "scope": "host|block",
         "where": {"scope": "wide-block|board", "only": {"occupied": true}}}]})"},
    {"leave.group hop.leave", R"({"target": "minion|group", "effects": [
        {"when": "$when", "op": "hop", "alone": true, "scope?": "group", "pick?": {"n": "1|2"}, "amount": "0|1",
         "up_to?": 2, "where?": "$where", "takes?": "invented-veil"}]})"},
    {"leave.strays", R"({"target": "minion|group|globe", "effects": [
        {"when": "while", "op": "grant", "traits": ["strays", {"any": [null, "speed-two", "moves-twice"]}],
         "scope": "host|block|board"}]})"},
    {"leave.exchange", R"({"target": "minion", "effects": [
        {"when": "$when", "op": "exchange", "...": "$neighbour"}]})"},

    // i-control.md
    {"effect.ends effect.aftermath", R"({"target": "$anywhere", "turns?": 0, "tokens?": 2, "effects": [
        {"when": "$when", "...": {"any": ["$self", {"op": "destroy", "how": "dies|removed"}]}},
        {"when": "ends", "...": {"any": ["$tell", {"op": "damage", "scope": "cross", "amount": 2}]},
         "per?": {"count": "tokens|turns", "least": 1}}]})"},
    {"control.hold effect.aftermath", R"({"target": "group|minion|square", "stacks": true, "turns?": "0|1",
        "effects": [{"when": "while", "op": "hold", "scope?": "cross|block", "only?": {"kind": "recruit|monster"},
                     "...": {"any": [{"for": "caster|opponent|neutral", "control?": "player|computer"},
                                     {"control": "player|computer"}]}},
                    {"any": [null, {"when": "$when", "...": "$self"}, {"when": "$turn", "op": "switch-side"},
                             {"when": "$turn", "op": "take", "for": "$owner", "control?": "player|computer"}]}]})"},
    {"combat.feral", R"({"type": "summoning", "target": "square", "effects": [{"op": "summon"}],
        "creature": {"hp": "4|9", "damage": "1|3", "count": "1|2", "feral": true, "moves": "nomadic|immobile"}})"},
    {"movement.speed-two", R"({"target": "group|globe", "effects": [
        {"when": "while|at-start", "op": "grant", "scope": "block|board|board",
         "traits": ["speed-two", {"any": [null, null, "moves-twice"]}]}]})"},
    {"movement.forward movement.speed-two-terrain", R"({"target": "group|globe", "effects": [
        {"when": "cast|before-movement", "op": "order", "to": "forward", "scope": "block|board"},
        {"any": [null, null, {"when": "before-movement", "op": "order", "to": "elsewhere", "scope": "block"},
                 {"when": "before-movement", "op": "attract", "scope": "cross"}]}]})"},
    {"movement.approach", R"({"target": "group|square|globe", "effects": [
        {"when": "approach", "hear?": "any", "...": {"any": [
            {"op": "set-terrain", "of": "other", "terrain": "ice|water|void|plains"},
            {"op": "damage", "of": "subject", "amount": "1|9"}, {"op": "hop", "of": "subject", "amount": 1}]}}]})"},
    {"control.steer select.where", R"({"target": "group|globe|square", "effects": [
        {"when": "while", "op": "steer", "scope": "board", "to": "toward|toward|away|within", "where": "$where"},
        {"any": [null, {"when": "while", "op": "hold", "control": "computer", "scope": "block"},
                 {"when": "while", "op": "grant", "scope": "board", "traits": ["speed-two"]}]}]})"},
    {"relation.bond control.steer effect.aftermath", R"({"target": "group|square", "effects": [
        {"when": "$soon", "op": "create", "creature?": "invented-beast", "bind": true, "...": "$squares"},
        {"when": "while", "of": "bound", "...": {"any": [
            {"op": "steer", "to": "toward|within", "where": {"scope": "block"}}, {"op": "hold", "for": "opponent"}]}},
        {"when": "$turn", "op": "damage", "amount": "2|20", "scope": "board", "only": {"bound": true}},
        {"when": "bereaved", "...": "$self|$tell"}]})"},
    {"relation.bond relation.one", R"({"target": "group|minion", "effects": [
        {"when": "$soon", "op": "cast", "card": "invented-veil", "bind": true, "scope": "block",
         "pick": {"n": 3}, "for?": "caster"}]})"},
    {"relation.one", R"({"target": "group", "relation": true, "stacks?": true, "effects": [
        {"when": "before-movement", "op": "attract"}]})"},
    {"op.mark", R"({"target": "group|square", "effects": [
        {"when": "cast|$when", "op": "mark", "...": "$squares"},
        {"when": "$turn", "...": {"any": [{"op": "teleport", "where": {"of": "marked", "scope?": "cross"}},
                                          {"op": "damage", "of": "marked", "scope": "cross", "amount": 1}]}}]})"},
    {"op.mark", R"({"target": "group|square", "effects": [
        {"when": "$when", "op": "note", "...": "$near"},
        {"when": "$turn", "op": "damage", "amount": 1, "scope": "block", "only": {"noted": "true|false"}}]})"},
    {"op.mark", R"({"target": "square", "effects": [
        {"when": "$turn|enter", "op": "transfer", "scope": "adjacent|ring", "pick?": {}},
        {"when": "$turn", "op": "damage", "amount": 1}]})"},

    // j-forms.md
    {"form.reclass form.both-classes", R"({"target": "recruit|archer|swordsman", "both_classes?": true,
        "keeps?": [{"only": {"class": "archer|swordsman"}}], "effects": [
        {"when": "$when", "op": "reclass", "scope": "group|block"},
        {"when": "$turn", "op": "damage", "amount": 1, "scope": "group", "only": {"class": "archer|swordsman"},
         "except?": {"cards": ["invented-champion"]}}]})"},
    {"form.no-nation attack.dodges", R"({"target": "group|globe", "effects": [
        {"when": "while", "op": "grant", "traits": ["no-nation|dodges"], "scope": "block|board"}]})"},
    {"form.adopt", R"({"target": "minion", "effects": [
        {"when": "$when", "op": "adopt", "...": "$neighbour"},
        {"when": "$soon", "op": "set", "stat": "hand|missile|attacks", "amount": "0|1|2", "scope": "group"}]})"},
    {"stats.comrades", R"({"target": "minion", "effects": [
        {"when": "while", "op": "modify", "stats": {"level": "1|1|-1"}, "scope?": "group",
         "per": {"count": "comrades", "most?": 3}}]})"},
    {"form.replace", R"({"target": "minion|group|square", "effects": [
        {"when": "$when", "op": "replace", "creature": "invented-beast|invented-champion", "...": "$near",
         "pick": {"n": "1|2"}}]})"},
    {"form.transform form.revert event.founded", R"({"target": "group|square", "effects": [
        {"when": "cast|$when", "op": "transform", "creature": "invented-beast|invented-beast|invented-champion",
         "scope?": "cross", "...": {"any": [{"amount": 1, "each": true}, {"amount?": "0|1|3"}]}}]})"},
    {"form.revert event.founded", R"({"target": "globe", "effects": [
        {"when": "$soon", "op": "transform", "creature": "invented-beast", "amount": 1, "each": true,
         "scope": "board", "pick": {}},
        {"when": "$turn|$moving", "op": "revert", "scope": "board"},
        {"when": "founded", "op": "damage", "of": "subject", "amount": 1}]})"},
    {"attack.victims", R"({"target": "minion|group", "effects": [
        {"when": "attacks", "op": "aim", "...": {"any": [
            {"of": "enemy"}, {"of": "other", "scope": "group", "pick": {"n": 2, "by": "first|last"}},
            {"of": "subject", "scope": "group|cross"}]}, "given?": [{"count": "round", "most": 3}]},
        {"any": [null, null, {"when": "attacks", "op": "damage", "of": "subject|other", "amount": 2}]}]})"},
});
// clang-format on

}  // namespace

std::span<const Pattern> patterns() { return all_patterns; }

}  // namespace turnspec::sanctum
