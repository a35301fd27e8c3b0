#include "impl/games/sanctum/invention/witnesses.hpp"

namespace turnspec::sanctum {
namespace {

constexpr std::string_view name_prefix = "invented-witness-";

constexpr std::string_view straw = R"({"type": "alteration|conjuration", "hidden": "false|false|true",
    "keeps": [{"any": [{"count": "tokens"}, {"count": "tokens"}, {"count": "turn", "mod": 2}]}]})";

constexpr std::string_view badge = R"({"type": "alteration", "effects": [
    {"when": "while", "op": "modify", "scope": "host|group",
     "stats": {"any": [{"level": 1}, {"hp": 2}, {"max_hp": 1, "level": -1}]},
     "only": {"any": [{"side": "friendly"}, {"side": "friendly"}, {"class": "archer"},
                             {"terrains": ["plains", "forest"]}, {"kind": "recruit"}]}}]})";

constexpr std::string_view dart = R"({"type": "manifestation", "cost?": "$price", "stacks?": true,
    "revolves": "false|false|false|true", "effects": [{"op": "mana", "scope": "caster", "primary": 1}]})";

/// One more recruit in the group changes whether it may be aimed at.
constexpr std::string_view fussy_dart = R"({"type": "manifestation", "stacks?": true,
    "requires?": [{"scope": "group", "mod": 2, "most?": 0}],
    "effects": [{"op": "mana", "scope": "caster", "secondary": 1}]})";

class GaugeInventor {
  public:
    GaugeInventor(Dice dice, SelectionInventor& words, TargetKind target)
        : dice_(dice), words_(words), target_(target) {}

    json::object card() {
        // Each has its own weight, so that no two errors are likely to cancel.
        for (const int weight : {1, 3, 7, 13, 29, 61}) add_reading(weight);
        if (target_ == TargetKind::globe) add_talent();
        return {{"type", "conjuration"}, {"stacks", true}, {"turns", 9}, {"effects", std::move(effects_)}};
    }

  private:
    Trigger trigger() {
        constexpr EnumSet unfit{Trigger::while_, Trigger::income, Trigger::then,    Trigger::cast,
                                Trigger::expire, Trigger::ends,   Trigger::bereaved};
        for (;;) {
            if (const Trigger any = dice_.pick(all<Trigger>); !unfit.has(any)) return any;
        }
    }

    void add_reading(int weight) {
        Leeway may{trigger(), target_ == TargetKind::minion || target_ == TargetKind::group};
        json::object lead{{"when", name_of(may.trigger)}};
        if (is_event(may.trigger) && dice_.percent(50)) lead["hear"] = dice_.one_of({"group", "any", "any"});
        if (dice_.percent(15)) lead["given"] = json::array(1, words_.test(may));
        if (dice_.percent(10)) lead["if"] = words_.any<Condition>();
        if (dice_.percent(30)) {
            lead["op"] = "select";
            words_.add_selection(lead, may, true);
            if (dice_.percent(50))
                lead["pick"] = json::object{{"n", dice_.between(1, 2)}, {"by", words_.any<Preference>()}};
            effects_.emplace_back(std::move(lead));
            add_turns({{"when", "then"}}, weight,
                      {{"count", "stat"}, {"of", "picked"}, {"stat", words_.any<Stat>()}});
            return;
        }
        // The first turn shows that it fired, where it measures 0.
        effects_.push_back(lead);
        effects_.back().as_object().insert({{"op", "prolong"}, {"amount", 1}});
        add_turns({{"when", "then"}}, weight, words_.any_measure(may));
    }

    void add_talent() {
        const json::array traits = words_.some<Trait>(3);
        if (std::ranges::count(traits, json::value(name_of(Trait::no_level))) > 0) return;
        effects_.push_back({{"when", dice_.one_of({"at-start", "before-spells", "before-combat"})},
                            {"op", "grant"},
                            {"scope", "board"},
                            {"pick", json::object{{"n", 3}}},
                            {"traits", traits}});
        add_turns({{"when", "then"}}, 1, {{"scope", "board"}, {"only", json::object{{"with", traits}}}});
    }

    void add_turns(json::object effect, int weight, json::object measure) {
        effect.insert({{"op", "prolong"}, {"amount", weight}});
        effect["per"] = std::move(measure);
        effects_.emplace_back(std::move(effect));
    }

    Dice dice_;
    SelectionInventor& words_;
    TargetKind target_;
    json::array effects_;
};

}  // namespace

void add_witnesses(json::object& cards, Dice dice, SelectionInventor& words, PatternFiller& filler) {
    for (const TargetKind target : {TargetKind::minion, TargetKind::group, TargetKind::square,
                                    TargetKind::structure, TargetKind::globe}) {
        const auto add = [&](std::string_view kind, json::value card) {
            card.as_object()["house"] = words.house();
            card.as_object().emplace("target", name_of(target));
            cards[fmt::format("{}{}-{}", name_prefix, name_of(target), kind)] = std::move(card);
        };
        add("gauge", GaugeInventor(dice, words, target).card());
        add("straw", filler.fill(straw));
        add("dart", filler.fill(dart));
        if (target != TargetKind::minion && target != TargetKind::group) continue;
        add("badge", filler.fill(badge));
        json::value fussy = filler.fill(fussy_dart);
        fussy.as_object()["target"] =
            target == TargetKind::minion
                ? dice.one_of({"minion", "recruit", "archer", "swordsman", "monster"})
                : dice.one_of({"group", "recruit-group", "monster-group"});
        add("fussy-dart", std::move(fussy));
    }
}

bool is_witness(const Cards& cards, CardId card) { return cards.name(card).starts_with(name_prefix); }

}  // namespace turnspec::sanctum
