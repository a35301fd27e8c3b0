// Invents whole cards in the words of edition 2.
#include "impl/games/sanctum/editions.hpp"
#include "impl/games/sanctum/invention/effects.hpp"
#include "impl/games/sanctum/invention/invention.hpp"
#include "impl/games/sanctum/invention/witnesses.hpp"
#include "impl/json/catalogue.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int corners_a_game = 3;

/// Effects that set themselves off until sa.event.limit stops them. Each touches one minion, so that is soon.
constexpr std::string_view endless_chains = R"([
    [{"when": "at-start", "op": "damage", "amount": 1, "pick": {"by": "first"}},
     {"when": "after-armor", "op": "damage", "of": "subject", "amount": 0}],
    [{"when": "before-armor", "op": "redirect", "of": "subject"}],
    [{"when": "dying", "op": "revive"}, {"when": "then", "op": "destroy", "of": "picked", "how": "dies"}]])";

/// Effects that upset a move while it is made.
constexpr std::string_view upsets = R"([
    [{"when": "move", "op": "destroy", "how": "dies"}, {"when": "enter", "op": "damage", "amount": 1}],
    [{"when": "exit", "op": "destroy", "how": "removed", "scope": "adjacent"}],
    [{"when": "move", "op": "switch-side"}],
    [{"when": "enter", "op": "take", "control": "computer"}]])";

constexpr std::string_view veil_pattern =
    R"({"target": "group", "engine?": true, "relation?": true, "effects": [
    {"any": [{"when": "while", "op": "modify", "stats": {"hp": 2, "level": 1}},
             {"when": "while", "op": "hold", "for?": "caster|neutral", "control": "computer"},
             {"when": "while", "op": "steer", "to": "toward|away", "where": {"of": "bound"}},
             {"when": "cast|at-start", "op": "damage", "amount": 1}]},
    {"when": "bereaved", "...": "$self|$tell"}]})";

/// They show what the effect before them has acted on.
constexpr std::string_view sequel_pattern = R"({"when": "then", "...": {"any": [
    {"op": "mill", "scope": "both", "amount": 1, "per": {"count": "acted"}},
    {"op": "mana", "scope": "both", "secondary": 1, "per": {"count": "acted"}},
    {"op": "mana", "scope": "both", "primary": 1, "per": {"count": "acted"}},
    {"op": "modify", "of": "picked", "stats": {"max_hp": 1, "level": 1}},
    {"op": "set", "of": "picked", "stat": "hp", "amount": 3}]}})";

std::vector<int> patterns_for(std::optional<Clause> aim) {
    std::vector<int> serving;
    for (int index = 0; aim && index < count(patterns()); ++index) {
        if (patterns()[index].serves(*aim)) serving.push_back(index);
    }
    return serving;
}

Card blank(CardType type, TargetKind target) {
    Card card;
    card.type = type;
    card.target = target;
    return card;
}

class CardInventor {
  public:
    CardInventor(Dice dice, bool small_fights)
        : dice_(dice),
          small_fights_(small_fights),
          words_(dice, dice.pick(all<House>)),
          burst_(any_spell(dice.percent(60))),
          effects_(dice, words_, burst_, small_fights),
          filler_(dice, words_, small_fights) {}

    json::object all_cards(std::optional<Clause> aim) {
        const std::vector<int> serving = patterns_for(aim);
        json::object cards;
        cards[invented::veil] = from_pattern(veil_pattern);
        cards[invented::mark] = spell(blank(CardType::conjuration, TargetKind::minion), true);
        cards[invented::burst] = spell(burst_, true);
        cards[invented::beast] = monsters(true);
        cards[invented::champion] = hero();
        cards["invented-horde"] = monsters(false);
        for (const char letter : std::string_view(serving.empty() ? "abcdefghijk" : "abg"))
            cards[fmt::format("invented-{}", letter)] = spell(any_spell(letter != 'g'), false);

        json::object twin = cards.at(dice_.one_of({"invented-a", "invented-g"})).as_object();
        twin["same_as"] = twin.at("type") == "manifestation" ? "invented-g" : "invented-a";
        cards["invented-twin"] = std::move(twin);
        add_patterned(cards, serving);
        // A port's own draws are searched for, which a crowded board would make too costly.
        if (!small_fights_) {
            add_witnesses(cards, dice_, words_, filler_);
            add_corners(cards);
        }
        if (!serving.empty()) return cards;
        if (dice_.percent(30)) cards["invented-echo"] = one_from(endless_chains, TargetKind::minion);
        if (dice_.percent(60)) cards["invented-upset"] = one_from(upsets, TargetKind::group);
        return cards;
    }

  private:
    void add_patterned(json::object& cards, const std::vector<int>& serving) {
        const int last = count(patterns()) - 1;
        for (int number = 0; number < (serving.empty() ? 5 : 12); ++number) {
            int index = dice_.between(0, last);
            if (!serving.empty() && number < 10) {
                index = dice_.pick(serving);
                if (number >= 6) index = std::clamp(index + dice_.between(-4, 4), 0, last);
            }
            json::object card = from_pattern(patterns()[index].card);
            add_sequels(card.at("effects").as_array());
            cards[fmt::format("invented-{}", number + 1)] = std::move(card);
        }
    }

    void add_corners(json::object& cards) {
        for (int left = corners_a_game; left > 0; --left) {
            const json::value corner = filler_.fill(dice_.pick(corners()));
            for (const json::value& part : corner.as_array()) {
                json::object card = completed(part.as_object());
                add_sequels(card.at("effects").as_array());
                const std::string name = fmt::format("{}{}", corner_prefix, cards.size());
                cards[name] = std::move(card);
            }
        }
    }

    json::object from_pattern(std::string_view pattern) {
        return completed(filler_.fill(pattern).as_object());
    }

    json::object completed(json::object definition) {
        definition["house"] = words_.house();
        if (!definition.contains("cost") && dice_.percent(50))
            definition["cost"] = filler_.fill(R"("$price")");
        if (definition.emplace("type", dice_.one_of({"alteration", "conjuration"})).second &&
            dice_.percent(20))
            definition.emplace("turns", dice_.between(0, 2));
        return definition;
    }

    void add_sequels(json::array& effects) {
        for (int index = count(effects) - 1; index >= 0 && count(effects) < max_effects; --index) {
            const json::value* trigger = effects[index].as_object().if_contains("when");
            if (trigger != nullptr && has_word("while income then", trigger->as_string())) continue;
            if (dice_.percent(75)) effects.insert(effects.begin() + index + 1, filler_.fill(sequel_pattern));
        }
    }

    Card any_spell(bool lasts) {
        const TargetKind target = dice_.percent(50) ? dice_.one_of({TargetKind::minion, TargetKind::group})
                                                    : dice_.pick(all<TargetKind>);
        return blank(
            lasts ? dice_.one_of({CardType::alteration, CardType::conjuration}) : CardType::manifestation,
            target);
    }

    json::object frame(const Card& card) {
        json::object definition{
            {"house", words_.house()}, {"type", name_of(card.type)}, {"target", name_of(card.target)}};
        if (dice_.percent(40)) definition["cost"] = json::object{{words_.any<Mana>(), 1}};
        return definition;
    }

    /// Half are on the size of the group, which training and joining change.
    json::array tests(const Card& card) {
        const bool is_on_piece = card.on_minion() || card.on_group();
        if (is_on_piece && dice_.percent(50))
            return json::array(1, json::object{{"scope", "group"}, {"most", dice_.between(1, 4)}});
        return json::array(1, words_.test({.is_on_piece = is_on_piece, .draws = false}));
    }

    void add_rules_of_aim(json::object& definition, const Card& card) {
        const bool is_owned = card.target != TargetKind::square && card.target != TargetKind::globe;
        if (dice_.percent(25)) definition["stacks"] = true;
        if (is_owned && dice_.percent(15)) definition["friendly"] = true;
        if (card.target == TargetKind::square && dice_.percent(15))
            definition["terrain"] = words_.any<Terrain>();
        if (card.on_minion() && dice_.percent(25)) definition["ignores_concealment"] = true;
        if (dice_.percent(20)) definition["requires"] = tests(card);
    }

    json::object spell(const Card& card, bool is_named) {
        json::object definition = frame(card);
        add_rules_of_aim(definition, card);
        if (is_named && dice_.percent(70)) definition["engine"] = true;
        json::array effects = effects_.effects({.card = card, .is_named = is_named});
        // `cast` fires it, and `attach` does not.
        if (is_named && dice_.percent(40))
            effects.push_back({{"when", "cast"}, {"op", "damage"}, {"amount", 1}});
        const bool awaits_expiry = std::ranges::any_of(
            effects, [](const json::value& effect) { return effect.at("when") == "expire"; });
        add_sequels(effects);
        definition["effects"] = std::move(effects);
        if (!is_named && dice_.percent(8)) definition[dice_.one_of({"revolves", "recursive"})] = true;
        if (!card.lasts()) return definition;

        if (awaits_expiry || dice_.percent(30)) definition["turns"] = dice_.between(0, 2);
        if (dice_.percent(15)) definition["keeps"] = tests(card);
        if (dice_.percent(is_named ? 50 : 8)) definition["hidden"] = true;
        return definition;
    }

    json::object summoning(const Card& card, json::object creature, bool is_named) {
        creature["hp"] = dice_.between(1, 14);
        creature["attack"] = words_.any<Attack>();
        creature["damage"] = dice_.between(0, 4);
        if (dice_.percent(40)) creature["attacks"] = dice_.between(0, small_fights_ ? 2 : 3);
        if (dice_.percent(40)) creature["armor"] = dice_.between(1, 3);
        if (dice_.percent(50)) creature["level"] = dice_.between(0, max_level);
        if (dice_.percent(70)) creature["traits"] = effects_.traits(true);
        if (dice_.percent(12)) creature["feral"] = true;
        if (dice_.percent(15)) creature["ward"] = words_.house();
        if (dice_.percent(75)) {
            creature["abilities"] = effects_.effects({card, true, is_named});
            add_sequels(creature["abilities"].as_array());
        }

        json::object definition = frame(card);
        definition["effects"] = json::array(dice_.percent(15) ? 2 : 1, json::object{{"op", "summon"}});
        definition["creature"] = std::move(creature);
        return definition;
    }

    json::object monsters(bool is_named) {
        json::object creature{{"count", dice_.between(1, is_named || small_fights_ ? 2 : 5)},
                              {"moves", words_.any<Gait>()},
                              {"neutral", dice_.percent(25)}};
        return summoning(blank(CardType::summoning, TargetKind::square), std::move(creature), is_named);
    }

    json::object hero() {
        json::object creature{{"class", dice_.one_of({"swordsman", "archer"})},
                              {"nation", words_.any<Nation>()}};
        json::object definition =
            summoning(blank(CardType::hero, TargetKind::recruit_group), std::move(creature), true);
        if (dice_.percent(25)) definition["both_classes"] = true;
        return definition;
    }

    json::object one_from(std::string_view lists_of_effects, TargetKind target) {
        json::object definition = frame(blank(CardType::alteration, target));
        const json::value lists = parse_json(lists_of_effects);
        definition["effects"] = dice_.pick(lists.as_array());
        return definition;
    }

    Dice dice_;
    bool small_fights_;
    SelectionInventor words_;
    Card burst_;
    EffectInventor effects_;
    PatternFiller filler_;
};

}  // namespace

json::object invent_later_cards(Dice dice, bool small_fights, std::optional<Clause> aim) {
    return CardInventor(dice, small_fights).all_cards(aim);
}

// Most clauses of the second edition are of the language of cards, of which real cards use only parts.
bool Kit::invents_for(Clause aim) {
    return text_of(aim).edition >= second_edition || !patterns_for(aim).empty();
}

json::value Kit::invent_cards(Dice dice, bool small_fights, std::optional<Clause> aim) {
    if (aim && invents_for(*aim)) return invent_later_cards(dice, small_fights, aim);
    // Plain cards reach the corners of the first edition's clauses more often.
    return dice.edition() >= second_edition && dice.percent(75) ? invent_later_cards(dice, small_fights)
                                                                : invent_first_cards(dice, small_fights);
}

}  // namespace turnspec::sanctum
