#include "impl/games/sanctum/limits/operations.hpp"

namespace turnspec::sanctum {
namespace {

/// How many cards one `add` or `reveal` takes at most.
constexpr int most_copies = 16;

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
    {Op::set_terrain, ActsOn::squares, "",              "terrain terrains realm"},
    {Op::novices,     ActsOn::squares, "nation amount", "each per"},
    {Op::summon,      ActsOn::nothing, "",              ""},
    {Op::mana,        ActsOn::players, "scope",         "mana primary secondary local each per"},
    {Op::set,         ActsOn::minions, "stat amount",   "per"},
    {Op::become,      ActsOn::minions, "nations",       ""},
    {Op::cast,        ActsOn::both,    "",              "card from spells for bind"},
    {Op::transfer,    ActsOn::minions, "",              ""},
    {Op::tokens,      ActsOn::nothing, "amount",        "up_to per"},
    {Op::take,        ActsOn::minions, "",              "for control"},
    {Op::order,       ActsOn::minions, "to",            ""},
    {Op::attract,     ActsOn::both,    "",              ""},
    {Op::create,      ActsOn::squares, "",              "creature classes nations amount up_to for bind each per"},
    {Op::muster,      ActsOn::squares, "amount",        "each per"},
    {Op::purge,       ActsOn::squares, "",              "amount each per"},
    {Op::drain,       ActsOn::players, "scope",         "mana primary secondary local each per", {Trigger::income}},
    {Op::discard,     ActsOn::players, "scope",         ""},
    {Op::select,      ActsOn::minions, "",              ""},
    {Op::adjust,      ActsOn::nothing, "",              "amount traits per", {Trigger::strikes, Trigger::before_armor, Trigger::after_armor}},
    {Op::cancel,      ActsOn::nothing, "",              "",                  {Trigger::before_armor, Trigger::after_armor, Trigger::novice, Trigger::casting}},
    {Op::redirect,    ActsOn::minions, "",              "",                  {Trigger::before_armor, Trigger::after_armor}},
    {Op::revive,      ActsOn::nothing, "",              "",                  {Trigger::dying}},
    {Op::aim,         ActsOn::minions, "",              "",                  {Trigger::must_attack, Trigger::attacks}},
    {Op::end_fight,   ActsOn::nothing, "",              ""},
    {Op::shroud,      ActsOn::both,    "",              "kinds spells",      {Trigger::while_}},
    {Op::forbid,      ActsOn::players, "scope what",    "kinds spells",      {Trigger::while_}},
    {Op::bar,         ActsOn::both,    "what",          "",                  {Trigger::while_}},
    {Op::permit,      ActsOn::both,    "",              "",                  {Trigger::while_}},
    {Op::cost,        ActsOn::players, "scope amount",  "mana primary secondary kinds spells", {Trigger::while_}},
    {Op::add,         ActsOn::players, "scope",         "card from spells at altered amount"},
    {Op::mill,        ActsOn::players, "scope amount",  "each per"},
    {Op::surface,     ActsOn::players, "scope spells",  ""},
    {Op::reveal,      ActsOn::players, "scope shows",   "amount for"},
    {Op::ban,         ActsOn::nothing, "",              "",                  events_of_a_cast},
    {Op::squander,    ActsOn::nothing, "",              "",                  {Trigger::before_spells}},
    {Op::pierce,      ActsOn::players, "scope",         "",                  {Trigger::while_}},
    {Op::build,       ActsOn::squares, "building",      "for"},
    {Op::convert,     ActsOn::squares, "building",      ""},
    {Op::raze,        ActsOn::squares, "",              ""},
    {Op::vanish,      ActsOn::squares, "",              ""},
    {Op::appear,      ActsOn::squares, "",              ""},
    {Op::repick,      ActsOn::squares, "",              ""},
    {Op::seize,       ActsOn::squares, "",              "for"},
    {Op::relocate,    ActsOn::squares, "where",         ""},
    {Op::yield,       ActsOn::squares, "type",          "",                  {Trigger::while_}},
    {Op::swap,        ActsOn::players, "scope",         "",                  {Trigger::while_}},
    {Op::initiative,  ActsOn::players, "scope",         ""},
    {Op::hop,         ActsOn::minions, "",              "amount up_to held where alone takes each per"},
    {Op::recall,      ActsOn::nothing, "",              "where"},
    {Op::release,     ActsOn::nothing, "",              ""},
    {Op::create_away, ActsOn::nothing, "creature",      "amount for each per"},
    {Op::teleport,    ActsOn::minions, "where",         ""},
    {Op::exchange,    ActsOn::minions, "",              ""},
    {Op::hold,        ActsOn::minions, "",              "for control",       {Trigger::while_}},
    {Op::steer,       ActsOn::minions, "to where",      "",                  {Trigger::while_}},
    {Op::mark,        ActsOn::squares, "",              ""},
    {Op::note,        ActsOn::minions, "",              ""},
    {Op::prolong,     ActsOn::nothing, "amount",        "up_to each per"},
    {Op::reclass,     ActsOn::minions, "",              ""},
    {Op::adopt,       ActsOn::minions, "",              ""},
    {Op::replace,     ActsOn::minions, "creature",      ""},
    {Op::transform,   ActsOn::minions, "creature",      "amount each per"},
    {Op::revert,      ActsOn::minions, "",              ""},
});
// clang-format on
static_assert(std::ranges::equal(op_facts, all<Op>, {}, &OpFacts::op));

void check_amounts(const Effect& effect) {
    if (effect.op == Op::add || effect.op == Op::reveal)
        demand_range(effect.amount.value_or(1), "amount", 1, most_copies);
    const bool is_signed = EnumSet{Op::tokens, Op::adjust, Op::cost}.has(effect.op);
    demand_range(effect.amount.value_or(0), "amount", is_signed ? -bound : 0);
    demand(!effect.up_to || effect.amount, "up_to", "needs an amount to begin from");
    demand_range(effect.up_to.value_or(bound), "up_to", effect.amount.value_or(0));
    demand_range(effect.primary, "primary", 0);
    demand_range(effect.secondary, "secondary", 0);
    demand_range(effect.local, "local", 0);
    demand(effect.op != Op::hop || effect.amount || effect.held, "op", "hop needs an amount, held or both");
}

void check_owner(const Effect& effect) {
    demand((effect.op != Op::take && effect.op != Op::hold) || effect.for_ || effect.control, "op",
           fmt::format("{} needs for, control or both", name_of(effect.op)));
    const Scope owner = effect.for_.value_or(Scope::caster);
    if (effect.op == Op::hold) {
        demand(EnumSet{Scope::caster, Scope::opponent, Scope::neutral}.has(owner), "for",
               "hold is for caster, opponent or neutral");
    } else if (effect.op == Op::reveal) {
        demand(owner_scopes.has(owner), "for",
               "is caster, opponent, both, owner, occupant, actor or neutral");
    } else {
        demand(owner_scopes.has(owner) && owner != Scope::both, "for",
               "is caster, opponent, owner, occupant, actor or neutral");
    }
}

/// Where a `cast` or an `add` gets its card.
void check_origin(const Effect& effect, const json::object& given) {
    demand(given.contains("card") != effect.from.has_value(), "card",
           fmt::format("{} takes either card or from", name_of(effect.op)));
    demand(effect.op != Op::cast || effect.from != Origin::discarded, "from", "cast takes event or pool");
    demand(!given.contains("spells") || effect.from == Origin::pool, "spells",
           R"(narrows the cards of the pool, so it needs "from": "pool")");
}

void check_words(const Effect& effect) {
    const Op op = effect.op;
    demand(op != Op::set || (effect.stat != Stat::wounds && effect.stat != Stat::damage), "stat",
           "set takes hp, max-hp, armor, level, hand, missile or attacks");
    demand(op != Op::become || !effect.nations.empty(), "nations", "is empty");
    demand(!effect.classes.has(Class::monster), "classes", "a monster needs a creature");
    demand(!effect.creature || (effect.classes.empty() && effect.nations.empty()), "creature",
           "has its own class and nation");
    demand(op != Op::adjust || Traits{Trait::ignores_armor, Trait::magical}.has_all(effect.traits), "traits",
           "adjust gives only ignores-armor and magical");
    demand(op != Op::forbid || EnumSet{Deed::cast, Deed::discard, Deed::draw}.has_all(effect.what), "what",
           "forbid takes cast, discard and draw");
    demand(op != Op::bar || !effect.what.has_any({Deed::cast, Deed::discard, Deed::draw}), "what",
           "bar takes enter, exit, mana and novices");
    const bool steers = EnumSet{Course::toward, Course::away, Course::within}.has(effect.to);
    demand(op != Op::order || !steers, "to", "order takes none, random, elsewhere, free or forward");
    demand(op != Op::steer || steers, "to", "steer takes toward, away or within");
    demand(effect.building == Building::town || effect.building == Building::colony, "building",
           "is town or colony");
    const bool has_sides = EnumSet{Op::shroud, Op::forbid, Op::cost}.has(op);
    demand(!effect.spells.side || (has_sides && (effect.spells.side == Allegiance::friendly ||
                                                 effect.spells.side == Allegiance::enemy)),
           "spells", "side is friendly or enemy, and for shroud, forbid and cost");
    demand(effect.when == Trigger::while_ || !effect.traits.has(Trait::no_level), "traits",
           "no-level is granted only under while");
}

}  // namespace

const OpFacts& facts_of(Op op) { return op_facts[static_cast<std::size_t>(op)]; }

void check_operands(const Effect& effect, const json::object& given) {
    const std::string_view required = facts_of(effect.op).required;
    demand(effect.where || !has_word(required, "where"), "where", "cannot be null");
    demand(effect.creature || !has_word(required, "creature"), "creature", "cannot be null");
    check_amounts(effect);
    check_owner(effect);
    if (effect.op == Op::cast || effect.op == Op::add) check_origin(effect, given);
    const auto terrains = {given.contains("terrain"), !effect.terrains.empty(), effect.realm};
    demand(effect.op != Op::set_terrain || std::ranges::count(terrains, true) == 1, "terrain",
           "give either a terrain or some terrains, or else realm");
    check_words(effect);
}

}  // namespace turnspec::sanctum
