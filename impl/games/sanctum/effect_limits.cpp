#include "impl/games/sanctum/effect_limits.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int max_tests = 8;

enum class ActsOn : std::uint8_t { minions, squares, both, players, nothing };

struct OpFacts {
    Op op;
    ActsOn acts_on;
    std::string_view required;
    std::string_view optional;
    EnumSet<Trigger> triggers{};  ///< the only ones that it has, if any
};

// clang-format off
constexpr auto op_facts = std::to_array<OpFacts>({
    {Op::damage,      ActsOn::minions, "amount",        "up_to each per"},
    {Op::heal,        ActsOn::minions, "",              "amount up_to each per"},
    {Op::destroy,     ActsOn::minions, "how",           ""},
    {Op::modify,      ActsOn::minions, "stats",         "per"},
    {Op::grant,       ActsOn::minions, "traits",        ""},
    {Op::attach,      ActsOn::minions, "card",          ""},
    {Op::switch_side, ActsOn::minions, "",              ""},
    {Op::dispel,      ActsOn::minions, "kinds",         "spells"},
    {Op::set_terrain, ActsOn::squares, "",              "terrain terrains"},
    {Op::novices,     ActsOn::squares, "nation amount", "each per"},
    {Op::summon,      ActsOn::nothing, "",              ""},
    {Op::mana,        ActsOn::players, "scope",         "mana primary secondary each per"},
    {Op::set,         ActsOn::minions, "stat amount",   "per"},
    {Op::become,      ActsOn::minions, "nations",       ""},
    {Op::cast,        ActsOn::both,    "card",          "for"},
    {Op::transfer,    ActsOn::minions, "",              ""},
    {Op::tokens,      ActsOn::nothing, "amount",        "per"},
    {Op::take,        ActsOn::minions, "",              "for control"},
    {Op::order,       ActsOn::minions, "to",            ""},
    {Op::attract,     ActsOn::both,    "",              ""},
    {Op::create,      ActsOn::squares, "",              "creature classes nations amount up_to for each per"},
    {Op::muster,      ActsOn::squares, "amount",        "each per"},
    {Op::purge,       ActsOn::squares, "",              "amount each per"},
    {Op::drain,       ActsOn::players, "scope",         "mana primary secondary each per", {Trigger::income}},
    {Op::discard,     ActsOn::players, "scope",         ""},
    {Op::select,      ActsOn::minions, "",              ""},
    {Op::adjust,      ActsOn::nothing, "",              "amount traits per", {Trigger::strikes, Trigger::before_armor, Trigger::after_armor}},
    {Op::cancel,      ActsOn::nothing, "",              "",                  {Trigger::before_armor, Trigger::after_armor, Trigger::novice}},
    {Op::redirect,    ActsOn::minions, "",              "",                  {Trigger::before_armor, Trigger::after_armor}},
    {Op::revive,      ActsOn::nothing, "",              "",                  {Trigger::dying}},
    {Op::aim,         ActsOn::minions, "",              "",                  {Trigger::must_attack}},
    {Op::end_fight,   ActsOn::nothing, "",              ""},
    {Op::shroud,      ActsOn::both,    "",              "kinds spells",      {Trigger::while_}},
    {Op::forbid,      ActsOn::players, "scope what",    "kinds spells",      {Trigger::while_}},
    {Op::bar,         ActsOn::both,    "what",          "",                  {Trigger::while_}},
    {Op::permit,      ActsOn::both,    "",              "",                  {Trigger::while_}},
});
// clang-format on
static_assert(std::ranges::equal(op_facts, all<Op>, {}, &OpFacts::op));

/// What a selection or a measure may use where it stands.
struct Freedom {
    bool draws = true;
    bool reads_stats = true;
    bool has_earlier = false;  ///< it is under `then`
    bool has_each = false;     ///< it is the `per` of an operation on minions
};

template <class E>
std::string in_words(EnumSet<E> set) {
    std::vector<std::string_view> names;
    for (const E value : all<E>) {
        if (set.has(value)) names.push_back(name_of(value));
    }
    return fmt::format("{}", fmt::join(names, ", "));
}

void check_filter(const Filter& filter, Freedom may, bool is_of_minions) {
    demand_range(filter.chance.value_or(0), "chance", 0, 100);
    demand(!filter.chance || (may.draws && is_of_minions), "chance", "nothing is drawn here");
    demand(may.reads_stats || !filter.reads_stats(), "with",
           "a while effect on stats cannot ask for with, without, attack or damaged");
    demand(!owner_scopes.has(filter.within.value_or(Scope::host)), "within",
           "is a scope of squares, and not of players");
}

void check_selection(const auto& keys, Freedom may, ActsOn acts_on) {
    demand((acts_on == ActsOn::players) == owner_scopes.has(keys.scope), "scope",
           "caster, opponent, both, owner and occupant are the scopes of mana, drain, discard and forbid, "
           "and of nothing else");
    demand(keys.scope != Scope::neutral, "scope", "neutral is no player");
    demand(keys.of != Anchor::picked ||
               (may.has_earlier && keys.scope == Scope::host && acts_on != ActsOn::squares),
           "of", "picked is for minions under then, with the scope host");
    demand(keys.of != Anchor::each || may.has_each, "of", "each is for the per of an operation on minions");
    within("only", [&] { check_filter(keys.only, may, acts_on != ActsOn::squares); });
    within("except", [&] { check_filter(keys.except, may, false); });
    if (acts_on != ActsOn::squares) return;
    demand(!keys.only.has_minion_keys(), "only",
           "squares are selected here, so it takes only the square keys");
    demand(!keys.except.has_minion_keys(), "except",
           "squares are selected here, so it takes only the square keys");
}

void check_measure(const Measure& measure, const json::object& given, Freedom may) {
    const Quantity count = measure.count;
    const bool counts_squares = count == Quantity::squares || count == Quantity::novices;
    const bool selects =
        counts_squares ||
        EnumSet{Quantity::minions, Quantity::stat, Quantity::nations, Quantity::spells}.has(count);
    allow_keys(given,
               fmt::format("count mod least most{}{}{}{}", selects ? " of scope only except" : "",
                           count == Quantity::fallen ? " of" : "", count == Quantity::stat ? " stat" : "",
                           count == Quantity::spells ? " kinds spells" : ""));
    require_keys(given, count == Quantity::stat ? "stat" : (count == Quantity::spells ? "kinds" : ""));
    check_selection(measure, may, counts_squares ? ActsOn::squares : ActsOn::minions);
    demand(count != Quantity::roll || may.draws, "count", "nothing is drawn here");
    demand(count != Quantity::stat || measure.stat == Stat::hp || may.reads_stats, "stat",
           "a while effect on stats can read no stat but hp");
    demand(!measure.spells.side, "spells", "side is for shroud and forbid");
    demand_range(measure.mod.value_or(1), "mod", 1);
    demand_range(measure.least.value_or(0), "least", 0);
    demand_range(measure.most.value_or(bound), "most", measure.least.value_or(0));
}

void check_tests(const Tests& tests, const json::object& holder, std::string_view key, Freedom may) {
    demand(count(tests) <= max_tests, key, "has more than the limit of 8");
    for_each_given(tests, holder, key,
                   [&](const Measure& test, const json::object& own) { check_measure(test, own, may); });
}

void check_keys(const Effect& effect, const OpFacts& facts, const json::object& given) {
    const bool selects = facts.acts_on != ActsOn::nothing && facts.acts_on != ActsOn::players;
    const bool fires = effect.when != Trigger::while_ && effect.when != Trigger::income;
    require_keys(given, facts.required);
    allow_keys(given, fmt::format("when op of scope given if if_fought_none_of {}{}{}{} {}", facts.required,
                                  selects ? " only except" : "", selects && fires ? " pick" : "",
                                  fires && effect.when != Trigger::then ? " hear" : "", facts.optional));
}

void check_operands(const Effect& effect, const json::object& given) {
    const Op op = effect.op;
    const int least = op == Op::tokens || op == Op::adjust ? -bound : 0;
    demand_range(effect.amount.value_or(0), "amount", least);
    demand(!effect.up_to || effect.amount, "up_to", "needs an amount to begin from");
    demand_range(effect.up_to.value_or(bound), "up_to", effect.amount.value_or(0));
    demand_range(effect.primary, "primary", 0);
    demand_range(effect.secondary, "secondary", 0);
    demand(!effect.for_ || (owner_scopes.has(*effect.for_) && effect.for_ != Scope::both), "for",
           "is caster, opponent, owner, occupant or neutral");
    demand(op != Op::set_terrain || given.contains("terrain") == effect.terrains.empty(), "terrain",
           "give either a terrain or some terrains");
    demand(op != Op::set || EnumSet{Stat::hp, Stat::max_hp, Stat::armor, Stat::level}.has(effect.stat),
           "stat", "set takes hp, max-hp, armor or level");
    demand(op != Op::become || !effect.nations.empty(), "nations", "is empty");
    demand(op != Op::take || effect.for_ || effect.control, "op", "take needs for, control or both");
    demand(!effect.classes.has(Class::monster), "classes", "a monster needs a creature");
    demand(!effect.creature || (effect.classes.empty() && effect.nations.empty()), "creature",
           "has its own class and nation");
    demand(op != Op::adjust || Traits{Trait::ignores_armor, Trait::magical}.has_all(effect.traits), "traits",
           "adjust gives only ignores-armor and magical");
    demand(op != Op::forbid || EnumSet{Deed::cast, Deed::discard, Deed::draw}.has_all(effect.what), "what",
           "forbid takes cast, discard and draw");
    demand(op != Op::bar || !effect.what.has_any({Deed::cast, Deed::discard, Deed::draw}), "what",
           "bar takes enter, exit, mana and novices");
    demand(!effect.spells.side || (op != Op::dispel && (effect.spells.side == Allegiance::friendly ||
                                                        effect.spells.side == Allegiance::enemy)),
           "spells", "side is friendly or enemy, and for shroud and forbid");
    demand(effect.when == Trigger::while_ || !effect.traits.has(Trait::no_level), "traits",
           "no-level is granted only under while");
}

void check_pick(const Effect& effect, const OpFacts& facts) {
    if (!effect.pick) return;
    within("pick", [&] {
        demand_range(effect.pick->n, "n", 1);
        const bool ranks =
            effect.pick->by == Preference::most_damaged || effect.pick->by == Preference::highest_damage;
        demand(
            !ranks || (facts.acts_on == ActsOn::minions && effect.op != Op::dispel) || effect.op == Op::cast,
            "by", "only minions are picked so");
    });
}

bool is_steady(const Filter& filter) {
    return !filter.control && !filter.enchanted && !filter.bears && filter.structures.empty() &&
           !filter.owner && !filter.occupied && !filter.within;
}

void check_while(const Effect& effect, bool is_on_piece) {
    const EnumSet ops{Op::modify, Op::grant, Op::shroud, Op::forbid, Op::bar, Op::permit};
    demand(ops.has(effect.op), "op", "a while effect is a modify, grant, shroud, forbid, bar or permit");
    demand(!effect.if_ && !effect.if_fought_none_of, "when", "a while effect takes no condition but given");
    if (!effect.moves_stored_values()) return;
    demand(effect.given.empty() && !effect.per && effect.of == Anchor::host && is_steady(effect.only) &&
               is_steady(effect.except),
           "stats",
           "a while effect on level or hit points has no given, per or of, and filters only by kind, class, "
           "nation, houses, cards, hero, host, side and terrains");
    demand(!effect.stats.changes_hit_points() ||
               (is_on_piece && (effect.scope == Scope::host || effect.scope == Scope::group)),
           "stats",
           "a while effect can change max_hp and hp only for the host or the group of a minion or a group");
}

/// `trigger` is the effect's own, or under `then` that of the effect that it follows.
void check_effect(const Card& card, const Effect& effect, Trigger trigger, bool is_ability,
                  const json::object& given) {
    const OpFacts& facts = op_facts[static_cast<std::size_t>(effect.op)];
    const bool is_asked = trigger == Trigger::while_ || trigger == Trigger::income;
    const bool is_on_stats =
        trigger == Trigger::while_ && (effect.op == Op::modify || effect.op == Op::grant);
    Freedom may{.draws = !is_asked, .reads_stats = !is_on_stats, .has_earlier = effect.when == Trigger::then};

    check_keys(effect, facts, given);
    check_operands(effect, given);
    check_selection(effect, may, facts.acts_on);
    check_pick(effect, facts);
    check_tests(effect.given, given, "given", may);
    may.has_each = facts.acts_on == ActsOn::minions;
    if (effect.per) within("per", [&] { check_measure(*effect.per, object_at(given, "per"), may); });

    demand(effect.when != Trigger::then || (trigger != Trigger::then && !is_asked), "when",
           "then follows an effect that fires");
    demand(facts.triggers.empty() || facts.triggers.has(trigger), "when",
           fmt::format("{} is only for {}", name_of(effect.op), in_words(facts.triggers)));
    demand(trigger != Trigger::income || effect.op == Op::mana || effect.op == Op::drain, "op",
           "an income effect is a mana or a drain");
    if (trigger == Trigger::while_) check_while(effect, is_ability || card.on_minion() || card.on_group());
    if (is_ability) {
        demand(trigger != Trigger::cast && trigger != Trigger::expire, "when",
               "an ability needs a trigger other than cast and expire");
        demand(!EnumSet{Op::summon, Op::tokens, Op::transfer}.has(effect.op), "op",
               "an ability cannot summon, and has no spell for tokens or transfer");
        return;
    }
    demand(trigger == Trigger::cast || card.lasts(), "when",
           "only an alteration or a conjuration has triggers other than cast");
    demand(effect.op != Op::tokens || card.lasts(), "op", "only a lasting spell has tokens");
    demand(effect.op != Op::transfer || (card.lasts() && (card.on_minion() || card.on_group())), "op",
           "only a lasting spell on a minion or a group is transferred");
    if (effect.op != Op::summon) return;
    demand(card.summons(), "op", "only a summoning or a hero card summons");
    const bool fits = card.type == CardType::hero
                          ? card.target == TargetKind::recruit_group
                          : card.target == TargetKind::square && card.creature.class_ == Class::monster;
    demand(fits, "op",
           "summon is for monsters on a square, or a Hero in a recruit-group; create does the rest");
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
