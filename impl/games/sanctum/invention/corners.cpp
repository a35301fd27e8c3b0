// Cards that lead the rules into their corners. Each is a list of patterns that belong in one game.
#include "impl/games/sanctum/invention/patterns.hpp"

namespace turnspec::sanctum {
namespace {

// clang-format off
constexpr auto all_corners = std::to_array<std::string_view>({
    // Operations on a spell that has ended, or has not.
    R"([{"target": "minion|group|square", "effects": [
        {"when": "$turn", "...": "$self"}, {"when": "ends", "op": "tokens", "amount": 1, "up_to?": 2},
        {"when": "ends", "op": "prolong", "amount": 1, "up_to?": 2}, {"when": "ends", "op": "mark", "scope": "board"},
        {"when": "ends", "op": "note", "scope": "board"}, {"when": "ends", "op": "transfer", "scope": "board"},
        {"when": "ends", "op": "create-away", "creature": "invented-beast"}]}])",
    R"([{"target": "minion|group|group|square", "tokens?": 1, "effects": [
        {"when": "$turn", "op": "transfer", "scope": "adjacent|block|board", "only?": {"terrains": ["forest"]}, "pick?": {}},
        {"when": "$turn", "op": "mark", "scope": "cross", "only": {"terrains": ["forest|plains|void"]}},
        {"when": "$turn", "op": "tokens", "amount": "-1|-2|1"}, {"when": "$turn", "op": "prolong", "amount": 1},
        {"when": "$turn", "op": "mana", "scope": "both", "primary": 1, "per": {"count": "tokens|turns"}}]}])",

    // Operations that have nothing to make, no room for it, or no owner to give it to.
    R"([{"target": "group|square|globe", "effects": [
        {"when": "$turn", "op": "create-away", "creature": "invented-beast", "amount": "0|1", "for?": "$owner|actor"},
        {"when": "$turn", "op": "create", "scope": "here|cross", "amount": "0|0|1|9", "for": "$owner|occupant"},
        {"when": "$turn", "op": "transform", "creature": "invented-beast", "scope": "cross", "amount": "0|1"},
        {"when": "$turn", "op": "hop", "amount": 1, "scope": "cross",
         "where": {"scope": "adjacent", "only": {"terrains": ["void|forest"]}}}]}])",
    R"([{"target": "group|square|globe", "effects": [
        {"when": "$turn", "of": "$absent", "op": "mana", "scope": "both|$player", "primary": 1, "local?": 1},
        {"when": "$turn", "of": "$absent", "op": "damage", "scope": "board", "pick": {}, "amount": 1,
         "if?": "occupied|unoccupied", "each?": true},
        {"when": "$turn", "of": "$absent", "op": "dispel", "kinds": ["globe", "square"], "scope": "board", "pick": {}},
        {"when": "$turn", "of?": "$absent", "op": "take", "scope": "board", "pick": {}, "for": "$owner|actor"},
        {"when": "$turn", "of?": "$absent", "op": "reveal", "scope": "both", "shows": "top", "for": "$owner|actor"},
        {"when": "$turn", "of?": "$absent", "op": "mill", "scope": "both", "amount": 1, "if_fought_none_of": "war"}]}])",
    R"([{"target": "minion", "effects": [
        {"any": [null, {"when": "before-combat", "op": "destroy", "how": "removed"}]},
        {"when": "before-combat|dying|dies", "op": "exchange", "scope": "group|adjacent|board", "pick": {}},
        {"when": "before-combat|dying", "op": "adopt", "scope": "board", "pick": {}}]}])",
    R"([{"target": "structure|group", "effects": [
        {"when": "$turn", "op": "convert", "building": "town|colony", "...": "$towns"},
        {"when": "$turn|$moving", "op": "seize", "...": "$towns", "for?": "$owner"},
        {"when": "$turn|$moving", "op": "relocate", "...": "$towns", "where": {"scope": "here|adjacent|wide-block"}},
        {"when": "$turn", "op": "repick", "...": "$towns"},
        {"when": "$turn|$moving", "op": "vanish|appear|appear", "...": "$towns"},
        {"when": "$turn|$moving", "op": "build", "building": "colony", "scope": "cross", "pick": {}, "for?": "$owner"}]}])",
    R"([{"target": "globe", "effects": [
        {"when": "before-spells", "op": "convert", "building": "colony", "scope": "board", "pick": {"n": 40}},
        {"when": "before-combat", "op": "dispel", "kinds": ["structure|structure|square"], "scope": "board",
         "spells?": {"others?": true, "by?": "friendly"}, "...": {"any": [{}, {}, {"pick": {}}]}}]},
        {"target": "structure", "keeps": [{"count": "squares", "only": {"structures": ["town|colony"]}}], "effects": []}])",
    R"([{"target": "square|group", "effects": [
        {"when": "$turn", "op": "set-terrain", "realm": true, "scope": "block", "pick": {"n": 3}}]}])",

    // Whoever an effect or a step was about to come to is gone.
    R"([{"target": "globe", "effects": [
        {"when": "attacks|strikes|before-armor|is-hit|after-armor|hits|killed", "of": "subject|other",
         "given": [{"count": "round", "least": 2, "most": 2}],
         "...": {"any": [{"op": "destroy", "how": "dies|removed"}, {"op": "hop", "amount": 1, "alone": true}]}},
        {"any": [null, {"when": "attacks", "op": "aim", "of": "enemy", "given": [{"count": "round", "most": 2}]}]},
        {"when": "hits", "...": "$count"}, {"when": "damages", "...": "$count"}, {"when": "kills", "...": "$count"}]}])",
    R"([{"target": "globe", "effects": [
        {"when": "before-armor|after-armor|after-armor", "given": [{"count": "round", "most": 2}],
         "...": {"any": [{"op": "cancel"}, {"op": "adjust", "amount": "-9|-1|1"}]}},
        {"any": [null, {"when": "after-armor", "op": "set", "of": "subject", "stat": "hp", "amount": 2}]},
        {"when": "damages", "...": "$count"}, {"when": "kills", "...": "$count"}]}])",
    R"([{"target": "globe", "effects": [
        {"when": "dying|dies", "...": "$count", "per": {"of": "subject", "...": {"any": [
            {"count": "minions|nations"}, {"count": "spells", "kinds": ["individual", "group"]},
            {"count": "stat", "stat": "level|max-hp"}]}}},
        {"when": "group-dies", "...": "$count", "per": {"of": "subject|other", "scope": "cross"}},
        {"when": "dying|dies", "of": "subject", "...": {"any": [
            {"op": "set-terrain", "terrain": "void|water"}, {"op": "hop", "amount": 1, "scope": "group"},
            {"op": "transform", "creature": "invented-beast", "scope": "group"}, {"op": "select"}]}}]}])",
    R"([{"target": "square|minion", "turns": 0, "stacks": true, "effects": [
        {"when": "expire", "...": "$count"},
        {"when": "expire", "op": "dispel", "kinds": ["square", "individual"], "scope": "board",
         "spells?": {"others": true}}]}])",
    R"([{"target": "globe", "effects": [
        {"when": "created|founded", "op": "destroy", "how": "dies|removed", "of": "subject", "scope": "group|block",
         "pick": {"by": "last", "n": "1|3"}},
        {"when": "created", "...": "$count"}]}])",
    R"([{"target": "globe", "effects": [
        {"when": "$moving", "of": "subject", "scope": "host|here|cross", "given": [{"of": "subject", "most": 2}],
         "op": "destroy", "how": "dies|removed"},
        {"when": "$moving", "...": "$count", "per": {"of": "subject", "scope": "here|cross"}}]}])",
    R"([{"target": "globe", "effects": [{"when": "$turn", "op": "damage", "scope": "board", "pick": {}, "amount": 1}]},
        {"target": "globe", "effects": [
            {"when": "after-armor", "op": "damage", "of": "subject", "amount": 0, "given": [{"count": "fight", "most": 0}]}]}])",

    // What bears on casts and moves.
    R"([{"target": "globe", "stacks": true, "effects": [{"when": "while", "op": "pierce", "scope": "both|both|caster"}]},
        {"target": "globe|globe|group", "stacks": true, "effects": [
            {"when": "while", "op": "grant", "scope": "board", "traits": ["unseen|concealed", "flight"]}]},
        {"target": "globe|group", "effects": [
            {"when": "while", "op": "grant", "scope": "board", "traits": ["concealed|dodges"]},
            {"when": "while", "op": "modify", "scope": "board", "stats": {"armor": 1}}]}])",
    R"([{"target": "globe", "effects": [
        {"when": "while", "op": "cost", "scope": "both", "amount": 1, "primary": 1, "spells": {"side": "friendly|enemy"}},
        {"when": "while", "spells": {"side": "friendly|enemy"}, "given?": [{"count": "turn", "mod": 2}],
         "...": {"any": [{"op": "shroud", "scope": "board"}, {"op": "forbid", "scope": "$player", "what": ["cast"]}]}}]}])",
    R"([{"target": "globe", "stacks": true, "effects": [
        {"when": "casting", "op": "cancel", "given": [{"count": "cost", "mod": 2}]},
        {"when": "casting", "op": "cancel", "given": [{"count": "cost", "least": 2}]}]}])",
    R"([{"target": "group|square", "effects": [
        {"when": "while", "op": "bar", "what": ["exit|enter", "mana|novices"], "scope": "block|board", "only?": "$minions",
         "given?": [{"count": "turn", "mod": 2}]},
        {"when": "while", "op": "permit", "scope": "board", "only?": "$minions", "given?": [{"count": "turn", "mod": 2}]}]}])",
    R"([{"target": "globe", "effects": [
        {"when": "executed|before-movement|before-spells", "op": "order", "to": "none|random|elsewhere|free",
         "scope": "board", "pick": {"n": 3}}]}])",
    R"([{"target": "recruit", "both_classes": true, "turns": "0|1", "effects": []},
        {"target": "globe", "effects": [
            {"when": "while", "op": "modify", "scope": "board", "stats": {"level": 1}, "only": {"class": "archer|swordsman"}},
            {"when": "$turn", "...": "$count", "per": {"scope": "board", "only": {"class": "archer|swordsman|monster"}}}]}])",

    // Fighters who differ from their comrades.
    R"([{"target": "globe", "effects": [
        {"when": "while", "op": "grant", "scope": "board", "only": {"side": "friendly|enemy"}, "traits": ["$arms"]},
        {"when": "while", "op": "grant", "scope": "board", "only": {"class": "archer|swordsman"}, "traits": ["$guard"]},
        {"when": "while", "op": "modify", "scope": "board", "only": "$minions", "stats": {"hand?": "-3|1", "missile": "-3|2"}}]}])",
    R"([{"target": "globe", "effects": [
        {"when": "before-combat|fight-start|round-start", "op": "grant", "scope": "board", "only": {"chance": 30}, "traits": ["$arms"]},
        {"when": "before-combat|fight-start", "op": "grant", "scope": "board", "only": {"chance": 30}, "traits": ["$guard"]}]}])",
});
// clang-format on

}  // namespace

std::span<const std::string_view> corners() { return all_corners; }

}  // namespace turnspec::sanctum
