#include "impl/games/sanctum/limits/effects.hpp"

#include <fmt/ranges.h>

#include "impl/games/sanctum/limits/selections.hpp"

namespace turnspec::sanctum {
namespace {

template <class E>
std::string in_words(EnumSet<E> set) {
    std::vector<std::string_view> names;
    for (const E value : all<E>) {
        if (set.has(value)) names.push_back(name_of(value));
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

void check_keys(const Effect& effect, const OpFacts& facts, const json::object& given) {
    const bool selects = facts.acts_on != ActsOn::nothing && facts.acts_on != ActsOn::players;
    const bool fires = effect.when != Trigger::while_ && effect.when != Trigger::income;
    require_keys(given, facts.required);
    allow_keys(given, fmt::format("when op of scope given if if_fought_none_of {}{}{}{} {}", facts.required,
                                  selects ? " only except" : "", selects && fires ? " pick" : "",
                                  fires && effect.when != Trigger::then ? " hear" : "", facts.optional));
}

ActsOn selection_of(const Card& card, const Effect& effect) {
    const bool is_of_squares = (effect.op == Op::transfer && card.on_square()) ||
                               (effect.op == Op::cast && effect.from == Origin::pool);
    return is_of_squares ? ActsOn::squares : facts_of(effect.op).acts_on;
}

void check_pick(const Effect& effect, ActsOn acts_on) {
    if (!effect.pick) return;
    within("pick", [&] {
        demand_range(effect.pick->n, "n", 1);
        if (effect.pick->by != Preference::most_damaged && effect.pick->by != Preference::highest_damage)
            return;
        demand(!effect.from, "by", "a cast with from picks at random, first or last");
        demand((acts_on == ActsOn::minions && effect.op != Op::dispel) || effect.op == Op::cast, "by",
               "only minions are picked so");
    });
}

/// Whether it asks only what a minion is, and nothing of how or where it stands.
bool asks_only_identity(const Filter& filter) {
    return filter == Filter{.kind = filter.kind,
                            .nation = filter.nation,
                            .class_ = filter.class_,
                            .houses = filter.houses,
                            .cards = filter.cards,
                            .hero = filter.hero,
                            .host = filter.host};
}

bool is_steady(Filter filter) {
    filter.side.reset();
    filter.terrains = {};
    return asks_only_identity(filter);
}

void check_hold(const Effect& effect) {
    demand(effect.given.empty(), "given", "a hold has none, so that owners never depend on themselves");
    demand(effect.of == Anchor::host || effect.of == Anchor::bound, "of", "a hold is of host or bound");
    demand(effect.scope != Scope::contiguous && effect.scope != Scope::lines, "scope",
           "that of a hold is not contiguous or lines");
    for (auto [key, filter] : {std::pair{"only", effect.only}, std::pair{"except", effect.except}}) {
        filter.bound.reset();
        demand(asks_only_identity(filter), key,
               "a hold filters only by kind, class, nation, houses, cards, hero, host and bound");
    }
}

void check_while(const Effect& effect, bool is_on_piece) {
    EnumSet ops{Op::modify, Op::grant, Op::initiative};
    for (const Op op : all<Op>) {
        if (facts_of(op).triggers.has(Trigger::while_)) ops.add(op);
    }
    if (!ops.has(effect.op)) demand(false, "op", "a while effect is one of " + in_words(ops));
    demand(!effect.if_ && !effect.if_fought_none_of, "when", "a while effect takes no condition but given");
    if (effect.op == Op::hold) check_hold(effect);
    if (!effect.moves_stored_values()) return;
    const bool is_by_comrades =
        effect.per && effect.per->count == Quantity::comrades && !effect.stats.changes_hit_points();
    demand(effect.given.empty() && (!effect.per || is_by_comrades) && effect.of == Anchor::host &&
               is_steady(effect.only) && is_steady(effect.except),
           "stats",
           "a while effect on level or hit points has no given, per or of, and filters only by kind, class, "
           "nation, houses, cards, hero, host, side and terrains; one on level alone may be per comrades");
    demand(!effect.stats.changes_hit_points() ||
               (is_on_piece && (effect.scope == Scope::host || effect.scope == Scope::group)),
           "stats",
           "a while effect can change max_hp and hp only for the host or the group of a minion or a group");
}

/// `trigger` is the effect's own, or under `then` that of the effect that it follows.
void check_trigger(const Effect& effect, Trigger trigger) {
    const EnumSet<Trigger> triggers = facts_of(effect.op).triggers;
    demand(effect.when != Trigger::then ||
               !EnumSet{Trigger::then, Trigger::while_, Trigger::income}.has(trigger),
           "when", "then follows an effect that fires");
    if (!triggers.empty() && !triggers.has(trigger))
        demand(false, "when", fmt::format("{} is only for {}", name_of(effect.op), in_words(triggers)));
    demand(effect.op != Op::cast || effect.from != Origin::event || events_of_a_cast.has(trigger), "from",
           "only under casting, executed and squandered has the event a spell to cast");
    demand(trigger != Trigger::income || effect.op == Op::mana || effect.op == Op::drain, "op",
           "an income effect is a mana or a drain");
}

/// The key by which an effect acts on its own spell, if it does.
std::string_view key_on_own_spell(const Effect& effect) {
    const EnumSet ops{Op::tokens,  Op::transfer, Op::mark,    Op::note,
                      Op::prolong, Op::recall,   Op::release, Op::create_away};
    if (ops.has(effect.op)) return "op";
    if (effect.held) return "held";
    return effect.op == Op::create && effect.bind ? "bind" : "";
}

void check_as_ability(const Effect& effect, Trigger trigger) {
    demand(!EnumSet{Trigger::cast, Trigger::expire, Trigger::ends, Trigger::bereaved}.has(trigger), "when",
           "an ability needs a trigger other than cast, expire, ends and bereaved");
    demand(effect.op != Op::summon && effect.op != Op::hold, "op", "an ability cannot summon or hold");
    if (const std::string_view key = key_on_own_spell(effect); !key.empty())
        demand(false, key, fmt::format("an ability has no spell for this {} to act on", name_of(effect.op)));
}

void check_on_card(const Card& card, const Effect& effect, Trigger trigger) {
    demand(trigger == Trigger::cast || card.lasts(), "when",
           "only an alteration or a conjuration has triggers other than cast");
    if (const std::string_view key = key_on_own_spell(effect); !key.empty() && !card.lasts())
        demand(false, key,
               fmt::format("only a lasting spell stays for this {} to act on", name_of(effect.op)));
    demand(
        effect.op != Op::transfer || (card.kind() != SpellKind::structure && card.kind() != SpellKind::globe),
        "op", "only a spell on a minion, a group or a square is transferred");
    demand((effect.op != Op::exchange && effect.op != Op::adopt) || card.on_minion(), "op",
           "exchange and adopt need a host that is a minion");
    if (effect.op != Op::summon) return;
    demand(card.summons(), "op", "only a summoning or a hero card summons");
    const bool fits = card.type == CardType::hero
                          ? card.target == TargetKind::recruit_group
                          : card.target == TargetKind::square && card.creature.class_ == Class::monster;
    demand(fits, "op",
           "summon is for monsters on a square, or a Hero in a recruit-group; create does the rest");
}

void check_effect(const Card& card, const Effect& effect, Trigger trigger, bool is_ability,
                  const json::object& given) {
    const ActsOn acts_on = selection_of(card, effect);
    const bool is_asked = trigger == Trigger::while_ || trigger == Trigger::income;
    const bool is_on_stats =
        trigger == Trigger::while_ && (effect.op == Op::modify || effect.op == Op::grant);
    Freedom may{.draws = !is_asked, .reads_stats = !is_on_stats, .has_earlier = effect.when == Trigger::then};

    check_keys(effect, facts_of(effect.op), given);
    check_operands(effect, given);
    check_reach(effect, may, acts_on);
    check_pick(effect, acts_on);
    check_tests(effect.given, given, "given", may);
    may.has_each = acts_on == ActsOn::minions;
    if (effect.per) within("per", [&] { check_measure(*effect.per, object_at(given, "per"), may); });

    check_trigger(effect, trigger);
    if (trigger == Trigger::while_) check_while(effect, is_ability || card.on_minion() || card.on_group());
    is_ability ? check_as_ability(effect, trigger) : check_on_card(card, effect, trigger);
}

}  // namespace

void check_effects(const Card& card, const std::vector<Effect>& effects, const json::object& holder,
                   std::string_view key) {
    demand(count(effects) <= max_effects, key, "has more than the limit of 16");
    Trigger trigger = Trigger::then;
    for_each_given(effects, holder, key, [&](const Effect& effect, const json::object& own) {
        if (effect.when != Trigger::then) trigger = effect.when;
        check_effect(card, effect, trigger, key == "abilities", own);
    });
}

void check_card_tests(const Tests& tests, const json::object& card, std::string_view key) {
    check_tests(tests, card, key, {.draws = false});
}

}  // namespace turnspec::sanctum
