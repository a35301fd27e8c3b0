#include "impl/games/sanctum/invention/selections.hpp"

namespace turnspec::sanctum {

void SelectionInventor::add_anchor(json::object& keys, Leeway may) {
    const Trigger trigger = may.trigger;
    const bool has_other = (trigger >= Trigger::strikes && trigger <= Trigger::group_dies) ||
                           trigger == Trigger::approach || trigger == Trigger::attacks;
    const bool has_enemy =
        (trigger >= Trigger::fight_start && trigger <= Trigger::group_dies) || trigger == Trigger::attacks;
    if (may.is_steady) return;
    if (may.remembers && may.remembers != Op::note && dice_.percent(50)) {
        keys["of"] = may.remembers == Op::mark ? "marked" : "bound";
    } else if (has_other && dice_.percent(30)) {
        keys["of"] = "other";
    } else if (dice_.percent(has_enemy ? 25 : 2)) {
        keys["of"] = "enemy";
    } else if (is_event(trigger) && dice_.percent(may.is_on_piece ? 25 : 75)) {
        keys["of"] = "subject";
    } else if (dice_.percent(4)) {
        keys["of"] = "sanctum";
    }
}

/// What fires with every blow keeps near, so that no fight takes a port long.
std::string_view SelectionInventor::area(Leeway may) {
    if (dice_.percent(is_frequent(may.trigger) ? 90 : 55))
        return dice_.one_of({"host", "group", "group", "here"});
    return dice_.one_of({"adjacent", "cross", "block", "ring", "wide-block", "contiguous", "lines", "board"});
}

void SelectionInventor::add_selection(json::object& keys, Leeway may, bool is_of_minions) {
    if (may.follows && is_of_minions && dice_.percent(50)) {
        keys["of"] = "picked";
    } else {
        add_anchor(keys, may);
        const bool has_no_place = !may.is_on_piece && !keys.contains("of");
        if (dice_.percent(75)) keys["scope"] = has_no_place && dice_.percent(30) ? "board" : area(may);
    }
    add_filters(keys, may, is_of_minions);
}

void SelectionInventor::add_filters(json::object& keys, Leeway may, bool is_of_minions) {
    if (dice_.percent(30)) {
        json::object only = filter(may, is_of_minions);
        if (is_of_minions && may.draws && dice_.percent(15)) only["chance"] = dice_.one_of({30, 70, 100});
        keys["only"] = std::move(only);
    }
    if (dice_.percent(12)) keys["except"] = filter(may, is_of_minions);
}

void SelectionInventor::add_minion_key(json::object& filter, Leeway may) {
    constexpr int last_steady = 7;
    constexpr int last_without_stats = 10;
    constexpr int last = 14;
    if (!may.is_steady && dice_.percent(may.remembers ? 50 : 15)) {
        add_later_minion_key(filter, may);
        return;
    }
    const int with_leeway = may.reads_stats ? last : last_without_stats;
    switch (dice_.between(0, may.is_steady ? last_steady : with_leeway)) {
        case 0: filter["kind"] = any<MinionKind>(); break;
        case 1: filter["class"] = any<Class>(); break;
        case 2: filter["nation"] = name_of(nation_of(house_)); break;
        case 3: filter["houses"] = some<House>(12); break;
        case 4: filter["cards"] = json::array{invented::beast, invented::champion}; break;
        case 5: filter["hero"] = dice_.percent(30); break;
        case 6: filter["host"] = dice_.percent(30); break;
        case last_steady: filter["side"] = any<Allegiance>(); break;
        case 8: filter["control"] = any<Control>(); break;
        case 9: filter["enchanted"] = dice_.percent(60); break;
        case last_without_stats: filter["bears"] = invented::mark; break;
        case 11: filter["damaged"] = dice_.percent(50); break;
        case 12: filter["with"] = some<Trait>(1); break;
        case 13: filter["without"] = some<Trait>(4); break;
        default: filter["attack"] = any<Attack>(); break;
    }
}

void SelectionInventor::add_later_minion_key(json::object& filter, Leeway may) {
    if (may.remembers && may.remembers != Op::mark) {
        filter[may.remembers == Op::note ? "noted" : "bound"] = dice_.percent(65);
    } else if (dice_.percent(35)) {
        filter["level"] = dice_.between(1, 3);
    } else {
        const char* key = dice_.one_of({"trained", "fresh"});
        filter[key] = dice_.percent(50);
    }
}

void SelectionInventor::add_square_key(json::object& filter, Leeway may) {
    switch (may.is_steady ? 0 : dice_.between(0, 6)) {
        case 0: filter["terrains"] = some<Terrain>(8); break;
        case 1: filter["structures"] = some<Building>(3); break;
        case 2: filter["owner"] = any<Allegiance>(); break;
        case 3: filter["occupied"] = dice_.percent(50); break;
        case 4: filter["edge"] = dice_.percent(50); break;
        case 5: filter["beside_town"] = any<Allegiance>(); break;
        default: filter["within"] = area({}); break;
    }
}

json::object SelectionInventor::filter(Leeway may, bool is_of_minions) {
    json::object keys;
    for (int left = dice_.one_of({1, 1, 1, 2}); left > 0; --left) {
        if (is_of_minions && dice_.percent(80)) {
            add_minion_key(keys, may);
        } else {
            add_square_key(keys, may);
        }
    }
    return keys;
}

json::object SelectionInventor::where(Leeway may) {
    json::object keys;
    may.draws = false;
    add_anchor(keys, may);
    keys["scope"] = dice_.one_of({"adjacent", "block", "ring", "wide-block", "lines", "board", "board"});
    add_filters(keys, may, false);
    if (dice_.percent(30)) keys["beside"] = filter(may, true);
    return keys;
}

json::object SelectionInventor::spell_filter() {
    switch (dice_.between(0, 8)) {
        case 0: return {{"types", some<CardType>(5)}};
        case 1: return {{"houses", json::array(1, json::value(house()))}};
        case 2: return {{"by", any<Allegiance>()}};
        case 3: return {{"mana", some<Mana>(4)}};
        case 4: return {{"secondary", true}};
        case 5: return {{"one_type", true}};
        case 6: return {{"from_hand", true}};
        case 7: return {{"same_cost", true}};
        default: return {{"cards", json::array{invented::mark, invented::burst}}};
    }
}

/// Mostly one that is not always 0 under this trigger.
Quantity SelectionInventor::quantity(Leeway may) {
    if (may.follows && dice_.percent(25)) return Quantity::acted;
    if (may.trigger >= Trigger::strikes && may.trigger <= Trigger::after_armor && dice_.percent(30))
        return dice_.one_of({Quantity::damage, Quantity::by_hand, Quantity::by_missile});
    if (may.trigger >= Trigger::fight_start && may.trigger <= Trigger::group_dies && dice_.percent(30))
        return dice_.one_of({Quantity::fight, Quantity::round, Quantity::round, Quantity::fallen});
    if (is_of_a_cast(may.trigger) && dice_.percent(50)) return dice_.one_of({Quantity::cast, Quantity::cost});
    const Quantity counted =
        dice_.percent(35) ? dice_.one_of({Quantity::minions, Quantity::stat}) : dice_.pick(all<Quantity>);
    return counted == Quantity::roll && !may.draws ? Quantity::initiative : counted;
}

json::object SelectionInventor::measure(Quantity counted, Leeway may) {
    json::object keys{{"count", name_of(counted)}};
    const bool is_of_squares = counted == Quantity::squares || counted == Quantity::novices;
    if (counted <= Quantity::novices) add_selection(keys, may, !is_of_squares);
    if (counted == Quantity::fallen) add_anchor(keys, may);
    if (counted == Quantity::stat) keys["stat"] = may.reads_stats ? any<Stat>() : "hp";
    if (counted == Quantity::spells) {
        keys["kinds"] = some<SpellKind>(6);
        if (dice_.percent(30)) keys["spells"] = spell_filter();
    }
    if (counted == Quantity::cast && dice_.percent(40)) keys["kinds"] = some<SpellKind>(6);
    if (counted == Quantity::top) keys["scope"] = dice_.one_of({"caster", "opponent", "both"});
    if (counted == Quantity::cast || counted == Quantity::top) keys["spells"] = spell_filter();
    if (counted == Quantity::turn || dice_.percent(10)) keys["mod"] = dice_.between(2, 3);
    return keys;
}

json::object SelectionInventor::test(Leeway may) {
    const Quantity counted = quantity(may);
    json::object keys = measure(counted, may);
    if (counted == Quantity::roll) {
        keys["most"] = 59;
    } else if (dice_.percent(50)) {
        keys["most"] = dice_.between(0, 4);
    } else if (dice_.percent(25)) {
        keys["least"] = 2;
    }
    return keys;
}

json::object SelectionInventor::multiplier(Leeway may, bool has_each) {
    json::object keys = any_measure(may);
    if (has_each && dice_.percent(30))
        keys = {{"count", "stat"}, {"of", "each"}, {"stat", may.reads_stats ? any<Stat>() : "hp"}};
    if (dice_.percent(40)) keys["least"] = 1;
    if (dice_.percent(70)) keys["most"] = dice_.between(2, 4);
    return keys;
}

}  // namespace turnspec::sanctum
