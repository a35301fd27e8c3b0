#include "impl/games/sanctum/invention/effects.hpp"

namespace turnspec::sanctum {
namespace {

constexpr EnumSet ops_on_squares{Op::set_terrain, Op::novices, Op::create,   Op::muster, Op::purge,
                                 Op::build,       Op::convert, Op::raze,     Op::vanish, Op::appear,
                                 Op::repick,      Op::seize,   Op::relocate, Op::yield,  Op::mark};
constexpr EnumSet ops_on_players{Op::mana, Op::drain,   Op::discard, Op::forbid, Op::cost, Op::add,
                                 Op::mill, Op::surface, Op::reveal,  Op::pierce, Op::swap, Op::initiative};
constexpr EnumSet ops_on_nothing{Op::tokens,    Op::adjust,      Op::cancel,   Op::revive,
                                 Op::end_fight, Op::ban,         Op::squander, Op::recall,
                                 Op::release,   Op::create_away, Op::prolong};
constexpr EnumSet ops_on_own_spell{Op::tokens,  Op::transfer, Op::mark,    Op::note,
                                   Op::prolong, Op::recall,   Op::release, Op::create_away};
constexpr EnumSet ops_that_name_cards{Op::attach,      Op::cast,    Op::add,
                                      Op::create_away, Op::replace, Op::transform};

/// Those that any trigger may have, the weightier ones twice.
constexpr std::array ops_for_any_trigger{
    Op::damage,  Op::damage, Op::damage,   Op::heal,        Op::destroy,     Op::destroy,
    Op::modify,  Op::modify, Op::grant,    Op::attach,      Op::dispel,      Op::dispel,
    Op::novices, Op::mana,   Op::set,      Op::switch_side, Op::set_terrain, Op::become,
    Op::cast,    Op::cast,   Op::transfer, Op::tokens,      Op::take,        Op::take,
    Op::create,  Op::create, Op::muster,   Op::purge,       Op::select,      Op::discard};
constexpr std::array later_ops_for_any_trigger{
    Op::add,     Op::mill,    Op::surface,  Op::reveal,    Op::build,      Op::convert, Op::raze, Op::vanish,
    Op::appear,  Op::repick,  Op::seize,    Op::relocate,  Op::initiative, Op::hop,     Op::hop,  Op::hop,
    Op::recall,  Op::release, Op::teleport, Op::teleport,  Op::exchange,   Op::mark,    Op::note, Op::prolong,
    Op::reclass, Op::adopt,   Op::replace,  Op::transform, Op::revert};
/// These draw a square or a card, unless there is only one.
constexpr EnumSet ops_that_draw{Op::relocate, Op::teleport, Op::recall};

/// An effect that fires again and again makes no more spells once there are this many.
constexpr int most_engine_spells = 8;

json::object room_for_a_spell() {
    return {{"count", "spells"},
            {"scope", "board"},
            {"kinds", json::array{"individual", "group", "square", "structure", "globe"}},
            {"spells", json::object{{"cards", json::array{invented::mark, invented::burst}}}},
            {"most", most_engine_spells}};
}

}  // namespace

json::array EffectInventor::effects(const Bearer& bearer) {
    json::array list;
    std::optional<Op> remembers;
    if (bearer.is_spell() && !bearer.is_named && dice_.percent(15)) {
        remembers = dice_.one_of({Op::mark, Op::note, Op::create, Op::create_away});
        list.emplace_back(memory(bearer, *remembers));
    }
    Trigger trigger = trigger_for(bearer);
    for (int left = dice_.between(1, 3); left > 0; --left) {
        if (dice_.percent(65)) trigger = trigger_for(bearer);
        if (trigger == Trigger::while_) {
            list.emplace_back(standing_effect(bearer));
            continue;
        }
        // Each draw within a fight multiplies the ways that a search of a port's own draws has to try.
        const bool may_draw = !small_fights_ || !is_frequent(trigger);
        Leeway may{trigger, bearer.is_piece(), may_draw && trigger != Trigger::income};
        may.remembers = remembers;
        const Op op = op_for(bearer, trigger);
        if (trigger != Trigger::income && dice_.percent(12)) list.emplace_back(upset(trigger));
        list.emplace_back(fired_effect(bearer, op, may));
        if (op == Op::revive && dice_.percent(85)) {
            list.push_back(
                {{"when", "then"}, {"op", "set"}, {"of", "picked"}, {"stat", "hp"}, {"amount", 2}});
        }
        may.follows = true;
        for (int more = trigger == Trigger::income ? 0 : dice_.one_of({0, 0, 0, 0, 1, 2}); more > 0; --more)
            list.emplace_back(fired_effect(bearer, op_for(bearer, trigger), may));
    }
    list.resize(std::min<std::size_t>(list.size(), max_effects - 1));  // the caller may add one
    return list;
}

/// An effect that gives its own spell something to remember.
json::object EffectInventor::memory(const Bearer& bearer, Op op) {
    json::object effect = fired_effect(bearer, op, {.is_on_piece = bearer.is_piece()});
    if (op == Op::create) effect["bind"] = true;
    return effect;
}

/// An effect that takes from the next one its spell, its host or a piece of its event.
json::object EffectInventor::upset(Trigger trigger) {
    json::object effect{{"when", name_of(trigger)}};
    if (dice_.percent(30)) {
        effect.insert({{"op", "dispel"}, {"kinds", json::array(1, "self")}});
        return effect;
    }
    if (is_event(trigger)) effect["of"] = dice_.one_of({"subject", "subject", "other"});
    if (dice_.percent(30)) effect["scope"] = "group";
    if (dice_.percent(70)) {
        effect.insert({{"op", "destroy"}, {"how", words_.any<Fate>()}});
    } else {
        effect.insert({{"op", "hop"}, {"amount", 1}, {"alone", dice_.percent(50)}});
    }
    return effect;
}

Trigger EffectInventor::trigger_for(const Bearer& bearer) {
    if (!bearer.is_creature && !bearer.card.lasts()) return Trigger::cast;
    if (dice_.percent(30)) return Trigger::while_;
    if (!bearer.is_creature && bearer.card.target == TargetKind::structure && dice_.percent(50))
        return dice_.one_of({Trigger::novice, Trigger::novice, Trigger::captured, Trigger::created});
    if (!bearer.is_creature && bearer.card.on_square() && dice_.percent(30))
        return dice_.one_of({Trigger::enter, Trigger::exit});
    for (;;) {
        const Trigger trigger = dice_.pick(all<Trigger>);
        const bool is_of_spells =
            EnumSet{Trigger::cast, Trigger::expire, Trigger::ends, Trigger::bereaved}.has(trigger);
        if (trigger != Trigger::then && !(bearer.is_creature && is_of_spells)) return trigger;
    }
}

/// One that few other triggers have.
std::optional<Op> EffectInventor::op_of_trigger(Trigger trigger) {
    if (trigger == Trigger::strikes) return Op::adjust;
    if (trigger == Trigger::before_armor || trigger == Trigger::after_armor)
        return dice_.one_of({Op::adjust, Op::cancel, Op::redirect});
    if (trigger == Trigger::dying) return Op::revive;
    if (trigger == Trigger::must_attack || trigger == Trigger::attacks) return Op::aim;
    if (trigger == Trigger::novice) return dice_.one_of({Op::cancel, Op::muster});
    if (trigger == Trigger::before_movement) return dice_.one_of({Op::order, Op::attract});
    if (trigger == Trigger::before_spells) return Op::squander;
    if (trigger == Trigger::casting) return dice_.one_of({Op::cancel, Op::ban});
    return std::nullopt;
}

Op EffectInventor::op_for(const Bearer& bearer, Trigger trigger) {
    if (trigger == Trigger::income) return dice_.one_of({Op::mana, Op::drain});
    if (const auto op = op_of_trigger(trigger); op && dice_.percent(60)) return *op;
    if (trigger == Trigger::cast && dice_.percent(15)) return dice_.one_of({Op::order, Op::attract});
    if (trigger >= Trigger::fight_start && trigger <= Trigger::group_dies && dice_.percent(12))
        return Op::end_fight;
    for (;;) {
        const Op op =
            dice_.percent(65) ? dice_.pick(ops_for_any_trigger) : dice_.pick(later_ops_for_any_trigger);
        if (bearer.is_named && ops_that_name_cards.has(op)) continue;
        if (ops_on_own_spell.has(op) && !bearer.is_spell()) continue;
        if ((op == Op::exchange || op == Op::adopt) && !bearer.is_creature && !bearer.card.on_minion())
            continue;
        if (ops_that_draw.has(op) && small_fights_ && is_frequent(trigger)) continue;
        if (op != Op::transfer || bearer.is_piece()) return op;
    }
}

json::array EffectInventor::traits(bool with_no_level) {
    json::array words = words_.some<Trait>(3);
    const auto no_level = std::ranges::find(words, json::value(name_of(Trait::no_level)));
    if (!with_no_level && no_level != words.end()) words.erase(no_level);
    return words;
}

json::object EffectInventor::stats(bool stored_values_too) {
    json::object change;
    for (int left = dice_.between(1, 2); left > 0; --left) {
        const char* stat = stored_values_too && dice_.percent(50)
                               ? dice_.one_of({"level", "max_hp", "hp"})
                               : dice_.one_of({"hand", "missile", "armor"});
        change[stat] = dice_.one_of({-8, -3, -1, 1, 2, 5});
    }
    if (dice_.percent(small_fights_ ? 8 : 20)) change["attacks"] = dice_.one_of({-1, 1});
    return change;
}

json::object EffectInventor::standing_effect(const Bearer& bearer) {
    Op op = dice_.percent(60) ? dice_.one_of({Op::modify, Op::grant})
                              : dice_.one_of({Op::shroud, Op::forbid, Op::bar, Op::bar, Op::permit});
    if (dice_.percent(20))
        op = dice_.one_of({Op::cost, Op::pierce, Op::yield, Op::swap, Op::initiative, Op::steer,
                           bearer.is_creature ? Op::steer : Op::hold});
    json::object effect{{"when", "while"}, {"op", name_of(op)}};
    Leeway may{Trigger::while_, bearer.is_piece(), false};
    if (op == Op::hold) {
        add_hold(effect, bearer);
        return effect;
    }
    if (op >= Op::cost) {
        add_standing_operands(effect, op, may);
    } else if (op != Op::modify && op != Op::grant) {
        add_prohibition(effect, op, may);
    } else if (dice_.percent(30)) {
        add_aura(effect, bearer, may);
        return effect;
    } else {
        add_standing_change(effect, bearer, may);
    }
    if (dice_.percent(20)) effect["given"] = json::array(1, words_.test(may));
    return effect;
}

void EffectInventor::add_standing_change(json::object& effect, const Bearer& bearer, Leeway& may) {
    may.reads_stats = false;
    if (!bearer.is_piece() || dice_.percent(60)) words_.add_selection(effect, may, true);
    if (effect.at("op") == "grant") {
        effect["traits"] = traits(false);
        return;
    }
    effect["stats"] = stats(false);
    if (dice_.percent(25)) effect["per"] = words_.multiplier(may, true);
}

/// One on the stats that a minion stores.
void EffectInventor::add_aura(json::object& effect, const Bearer& bearer, Leeway& may) {
    may.is_steady = true;
    words_.add_selection(effect, may, true);
    if (effect.at("op") == "grant") {
        effect["traits"] = json::array{"no-level"};
    } else if (bearer.is_piece() && dice_.percent(60)) {
        const char* stat = dice_.one_of({"hp", "max_hp"});
        effect["stats"] = json::object{{stat, dice_.one_of({-7, -2, 1, 3})}};
        effect["scope"] = dice_.one_of({"host", "group", "group"});
    } else {
        effect["stats"] = json::object{{"level", dice_.one_of({-1, 1, 3})}};
    }
}

void EffectInventor::add_prohibition(json::object& effect, Op op, Leeway may) {
    add_reach(effect, op, may);
    if (op == Op::bar) {
        effect["what"] = json::array{dice_.one_of({"enter", "exit"}), dice_.one_of({"mana", "novices"})};
    } else if (op == Op::forbid) {
        effect["what"] = json::array(1, dice_.one_of({"cast", "cast", "discard", "draw"}));
    }
    if (op != Op::shroud && op != Op::forbid) return;
    if (dice_.percent(50)) effect["kinds"] = words_.some<SpellKind>(5);
    if (dice_.percent(30)) effect["spells"] = words_.spell_filter();
    if (dice_.percent(25)) effect["spells"] = json::object{{"side", dice_.one_of({"friendly", "enemy"})}};
}

json::object EffectInventor::fired_effect(const Bearer& bearer, Op op, Leeway may) {
    json::object effect{{"when", name_of(may.follows ? Trigger::then : may.trigger)}, {"op", name_of(op)}};
    if (!may.follows && is_event(may.trigger) && dice_.percent(25))
        effect["hear"] = dice_.one_of({"group", "any"});
    add_reach(effect, op, may);
    add_amount(effect, op, may);
    add_operands(effect, bearer, op, may);
    add_later_operands(effect, bearer, op, may);
    add_conditions(effect, op, may);
    return effect;
}

void EffectInventor::add_reach(json::object& effect, Op op, Leeway may) {
    if (ops_on_nothing.has(op)) return;
    if (ops_on_players.has(op)) {
        words_.add_anchor(effect, may);
        effect["scope"] = dice_.one_of({"caster", "opponent", "both", "owner", "occupant"});
        if (is_of_a_cast(may.trigger) && dice_.percent(50)) effect["scope"] = "actor";
        return;
    }
    const bool is_of_minions = !ops_on_squares.has(op) && (op != Op::cast || !burst_.on_square());
    words_.add_selection(effect, may, is_of_minions);
    if (may.trigger == Trigger::while_) return;
    if (op == Op::aim && dice_.percent(80)) effect["of"] = "enemy";

    // Each of these makes something for all that it reaches, so it always keeps to a few.
    const bool makes =
        EnumSet{Op::attach, Op::cast, Op::create, Op::build, Op::replace, Op::transform}.has(op);
    if (!makes && !dice_.percent(25)) return;
    const bool ranks = is_of_minions && op != Op::dispel && op != Op::attract;
    const int by =
        dice_.between(may.draws ? 0 : 1, static_cast<int>(ranks ? all<Preference>.back() : Preference::last));
    effect["pick"] = json::object{{"n", dice_.one_of({1, 1, 2, 3})}, {"by", name_of(all<Preference>.at(by))}};
}

void EffectInventor::add_amount(json::object& effect, Op op, Leeway may) {
    const bool needs_one =
        EnumSet{Op::damage, Op::novices, Op::set, Op::muster, Op::mill, Op::prolong}.has(op);
    const bool may_have_one = EnumSet{Op::heal, Op::create, Op::purge, Op::create_away}.has(op);
    if (needs_one || (may_have_one && dice_.percent(70))) {
        const int amount = dice_.percent(8) ? 0 : dice_.between(1, op == Op::create ? 2 : 4);
        effect["amount"] = amount;
        if (EnumSet{Op::damage, Op::heal, Op::create, Op::prolong}.has(op) && may.draws && dice_.percent(20))
            effect["up_to"] = amount + dice_.between(0, 2);
    } else if (op == Op::tokens || op == Op::adjust) {
        effect["amount"] = dice_.one_of({-5, -1, 1, 1, 2, 3});
    }
    if (!effect.contains("amount") && !EnumSet{Op::modify, Op::mana, Op::drain}.has(op)) return;
    if (dice_.percent(20))
        effect["per"] = words_.multiplier(may, EnumSet{Op::damage, Op::heal, Op::modify, Op::set}.has(op));
    if (!EnumSet{Op::modify, Op::set, Op::tokens, Op::adjust, Op::mill, Op::prolong}.has(op) &&
        dice_.percent(8))
        effect["each"] = true;
}

void EffectInventor::add_operands(json::object& effect, const Bearer& bearer, Op op, Leeway may) {
    const int choices = may.draws ? 3 : 1;
    if (op == Op::destroy) effect["how"] = words_.any<Fate>();
    if (op == Op::modify) effect["stats"] = stats(true);
    if (op == Op::grant) effect["traits"] = traits(false);
    if (op == Op::set) effect["stat"] = dice_.one_of({"hp", "max-hp", "armor", "level", "hand", "missile"});
    if (op == Op::become) effect["nations"] = words_.some<Nation>(choices);
    if (op == Op::attach) effect["card"] = invented::mark;
    if (op == Op::cast) effect["card"] = invented::burst;
    if (op == Op::dispel) {
        effect["kinds"] = words_.some<SpellKind>(4);
        if (dice_.percent(25)) effect["spells"] = words_.spell_filter();
        if (dice_.percent(15)) effect["spells"] = json::object{{"others", true}};
    }
    if (op == Op::set_terrain && may.draws && dice_.percent(50))
        effect["terrains"] = words_.some<Terrain>(choices);
    if (op == Op::set_terrain && !effect.contains("terrains")) {
        if (may.draws && dice_.percent(35)) {
            effect["realm"] = true;
        } else {
            effect["terrain"] = words_.any<Terrain>();
        }
    }
    if (op == Op::novices) effect["nation"] = words_.any<Nation>();
    if (op == Op::order) effect["to"] = dice_.one_of({"none", "random", "elsewhere", "free", "forward"});
    if (op == Op::adjust && dice_.percent(30))
        effect["traits"] = json::array(1, dice_.one_of({"ignores-armor", "magical"}));
    if (op == Op::create) add_creation(effect, bearer, may);
    if (op == Op::mana || op == Op::drain) add_mana(effect);
    if (EnumSet{Op::cast, Op::take, Op::create, Op::build, Op::seize, Op::create_away}.has(op) &&
        dice_.percent(55))
        effect["for"] = dice_.one_of({"caster", "opponent", "owner", "occupant", "neutral"});
    if (op == Op::take && (!effect.contains("for") || dice_.percent(40)))
        effect["control"] = words_.any<Control>();
}

void EffectInventor::add_creation(json::object& effect, const Bearer& bearer, Leeway may) {
    if (!bearer.is_named && dice_.percent(45)) {
        effect["creature"] = dice_.one_of({invented::beast, invented::champion});
        return;
    }
    if (dice_.percent(50))
        effect["classes"] = may.draws ? json::array{"swordsman", "archer"} : json::array{"archer"};
    if (dice_.percent(40)) effect["nations"] = words_.some<Nation>(may.draws ? 2 : 1);
}

void EffectInventor::add_mana(json::object& effect) {
    if (dice_.percent(50)) effect["mana"] = json::object{{words_.any<Mana>(), dice_.one_of({1, 2, 20})}};
    if (!effect.contains("mana") || dice_.percent(30))
        effect[dice_.one_of({"primary", "secondary", effect.at("op") == "cost" ? "primary" : "local"})] = 1;
}

void EffectInventor::add_conditions(json::object& effect, Op op, Leeway may) {
    json::array tests;
    for (int left = dice_.one_of({0, 0, 0, 0, 0, 0, 1, 1, 2}); left > 0; --left)
        tests.emplace_back(words_.test(may));
    if ((op == Op::attach || op == Op::cast) && may.trigger != Trigger::cast)
        tests.emplace_back(room_for_a_spell());
    if (!tests.empty()) effect["given"] = std::move(tests);
    if (dice_.percent(5)) effect["if"] = words_.any<Condition>();
    if (may.trigger == Trigger::after_fight && dice_.percent(15))
        effect["if_fought_none_of"] = words_.house();
}

}  // namespace turnspec::sanctum
