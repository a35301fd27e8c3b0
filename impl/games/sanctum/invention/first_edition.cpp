// Invents cards in the words of edition 1.
#include "impl/games/sanctum/editions.hpp"
#include "impl/games/sanctum/invention/invention.hpp"

namespace turnspec::sanctum {
namespace {

class Inventor {
  public:
    Inventor(Dice dice, bool small_fights) : dice_(dice), small_fights_(small_fights), house_(any<House>()) {}

    json::object spell(bool lasts) {
        Card card;
        card.target = dice_.pick(first_words<TargetKind>);
        json::object definition = frame(
            lasts ? dice_.one_of({CardType::alteration, CardType::conjuration}) : CardType::manifestation,
            card.target);
        if (lasts && dice_.percent(40)) definition["turns"] = dice_.between(0, 2);
        if (dice_.percent(25)) definition["stacks"] = true;
        if (card.target < TargetKind::square && dice_.percent(20)) definition["friendly"] = true;

        json::array effects;
        Trigger trigger = Trigger::cast;
        for (int left = dice_.between(1, 3); left > 0; --left) {
            if (lasts && (effects.empty() || dice_.percent(50))) trigger = trigger_for(card);
            effects.push_back(trigger == Trigger::while_ ? while_effect(card) : effect(trigger));
        }
        definition["effects"] = std::move(effects);
        return definition;
    }

    json::object summons() {
        const bool is_hero = dice_.percent(25);
        json::object definition = is_hero ? frame(CardType::hero, TargetKind::recruit_group)
                                          : frame(CardType::summoning, TargetKind::square);
        definition["effects"] = json::array{json::value{{"op", "summon"}}};

        json::object creature{{"hp", dice_.between(1, 14)}, {"attack", any<Attack>()}};
        if (dice_.percent(90)) creature["damage"] = dice_.between(1, 4);
        if (dice_.percent(60))
            creature["attacks"] = small_fights_ ? dice_.one_of({0, 1, 1, 2}) : dice_.between(0, 3);
        if (dice_.percent(50)) creature["armor"] = dice_.between(1, 3);
        if (dice_.percent(60)) creature["level"] = dice_.between(0, max_level);
        if (dice_.percent(60)) creature["traits"] = traits();
        if (dice_.percent(40)) creature["ward"] = house();
        if (is_hero) {
            creature["class"] = dice_.one_of({"swordsman", "archer"});
            creature["nation"] = any<Nation>();
        } else {
            creature["count"] = dice_.one_of({1, 2, small_fights_ ? 1 : 3, small_fights_ ? 3 : 8});
            creature["moves"] = any<Gait>();
            creature["neutral"] = dice_.percent(30);
        }
        if (dice_.percent(50))
            creature["abilities"] =
                json::array{json::value(effect(dice_.percent(25) ? Trigger::move : turn_trigger()))};
        definition["creature"] = std::move(creature);
        return definition;
    }

  private:
    template <class E>
    std::string_view any() {
        return name_of(dice_.pick(first_words<E>));
    }

    /// Mostly the same one, so that wards meet the spells that they keep off.
    std::string_view house() { return dice_.percent(75) ? house_ : any<House>(); }

    json::object frame(CardType type, TargetKind target) {
        json::object definition{{"house", house()}, {"type", name_of(type)}, {"target", name_of(target)}};
        if (dice_.percent(60)) definition["cost"] = json::object{{any<Mana>(), 1}};
        return definition;
    }

    Trigger turn_trigger() {
        return dice_.one_of({Trigger::at_start, Trigger::after_start, Trigger::before_movement,
                             Trigger::after_movement, Trigger::before_combat, Trigger::after_all_combat});
    }

    Trigger trigger_for(const Card& card) {
        const int roll = dice_.between(1, 100);
        if (roll <= 25) return Trigger::while_;
        if (roll <= 35) return Trigger::income;
        if (roll <= 55 && card.target != TargetKind::globe)
            return card.on_square() ? Trigger::enter : Trigger::move;
        return roll <= 60 ? Trigger::cast : turn_trigger();
    }

    json::array traits() {
        json::array names{any<Trait>()};
        if (dice_.percent(50))
            names.emplace_back(dice_.one_of({"hand-immune", "missile-immune", "moves-twice"}));
        return names;
    }

    json::object stats(bool stored_values_too) {
        json::object change;
        for (int left = dice_.between(1, 2); left > 0; --left) {
            const char* stat = stored_values_too && dice_.percent(60)
                                   ? dice_.one_of({"level", "max_hp", "hp"})
                                   : dice_.one_of({"hand", "missile", "armor"});
            change[stat] = dice_.one_of({-8, -3, -1, 1, 2, 5});
        }
        return change;
    }

    void add_filter(json::object& effect, bool may_depend) {
        json::object only;
        if (dice_.percent(20)) only["kind"] = any<MinionKind>();
        if (dice_.percent(8)) only["nation"] = any<Nation>();
        if (may_depend && dice_.percent(15)) only["without"] = traits();
        if (may_depend && dice_.percent(15)) only["chance"] = dice_.one_of({0, 30, 70, 100});
        if (!only.empty()) effect["only"] = std::move(only);
    }

    json::object while_effect(const Card& card) {
        const Scope scope = dice_.one_of({Scope::host, Scope::host, Scope::group, Scope::here, Scope::board});
        json::object effect{{"when", "while"}, {"scope", name_of(scope)}};
        if (dice_.percent(60)) {
            effect["op"] = "modify";
            effect["stats"] = stats(card.on_minion() && scope == Scope::host);
        } else {
            effect["op"] = "grant";
            effect["traits"] = traits();
        }
        add_filter(effect, false);
        return effect;
    }

    void add_operands(json::object& effect, Op op) {
        if (op == Op::damage || op == Op::novices || (op == Op::heal && dice_.percent(70)))
            effect["amount"] = dice_.between(1, 4);
        if (op == Op::destroy) effect["how"] = any<Fate>();
        if (op == Op::modify) effect["stats"] = stats(true);
        if (op == Op::grant) effect["traits"] = traits();
        if (op == Op::attach) effect["card"] = "invented-charm";
        if (op == Op::dispel) effect["kinds"] = json::array{any<SpellKind>(), any<SpellKind>()};
        if (op == Op::set_terrain) effect["terrain"] = any<Terrain>();
        if (op == Op::novices) effect["nation"] = any<Nation>();
        if (op == Op::mana) {
            effect["scope"] = dice_.one_of({"caster", "owner", "occupant"});
            if (dice_.percent(70)) effect["mana"] = json::object{{any<Mana>(), dice_.between(1, 2)}};
            if (!effect.contains("mana") || dice_.percent(30)) effect["primary"] = 1;
        }
    }

    json::object effect(Trigger trigger) {
        Op op = trigger == Trigger::income ? Op::mana : dice_.pick(first_words<Op>);
        if (op == Op::summon) op = Op::damage;
        json::object effect{{"when", name_of(trigger)}, {"op", name_of(op)}};
        if (dice_.percent(75))
            effect["scope"] = dice_.one_of({"host", "group", "group", "here", "here", "adjacent", "adjacent",
                                            "block", "block", "board"});
        if (op == Op::attach && effect.contains("scope"))
            effect["scope"] = "here";  // wider ones swell the state
        add_operands(effect, op);
        if ((effect.contains("amount") || op == Op::mana) && dice_.percent(25)) effect["each"] = true;
        if (op <= Op::dispel) add_filter(effect, true);
        if (dice_.percent(20)) effect["if"] = any<Condition>();
        if (trigger == Trigger::after_all_combat && dice_.percent(30)) effect["if_fought_none_of"] = house();
        return effect;
    }

    Dice dice_;
    bool small_fights_;
    std::string_view house_;
};

}  // namespace

json::object invent_first_cards(Dice dice, bool small_fights) {
    Inventor inventor(dice, small_fights);
    json::object cards;
    cards["invented-charm"] =
        parse_json(R"({"house": "mind", "type": "conjuration", "target": "minion", "turns": 1,
        "effects": [{"when": "while", "op": "modify", "stats": {"level": 2, "hp": 1}}]})");
    for (const char* name : {"invented-a", "invented-b", "invented-c"}) cards[name] = inventor.spell(true);
    cards["invented-d"] = inventor.spell(false);
    for (const char* name : {"invented-e", "invented-f"}) cards[name] = inventor.summons();
    return cards;
}

}  // namespace turnspec::sanctum
