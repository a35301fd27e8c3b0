#include "impl/games/sanctum/limits/selections.hpp"

namespace turnspec::sanctum {
namespace {

constexpr int max_tests = 8;

void check_filter(const Filter& filter, Freedom may, bool is_of_minions) {
    demand_range(filter.chance.value_or(0), "chance", 0, 100);
    demand_range(filter.level.value_or(0), "level", 0);
    demand(!filter.chance || (may.draws && is_of_minions), "chance", "nothing is drawn here");
    demand(may.reads_stats || !filter.reads_stats(), "with",
           "a while effect on stats cannot ask for with, without, attack or damaged");
    demand(!owner_scopes.has(filter.within.value_or(Scope::host)), "within",
           "is a scope of squares, and not of players");
}

void check_selection(const auto& keys, Freedom may, ActsOn acts_on) {
    demand((acts_on == ActsOn::players) == owner_scopes.has(keys.scope), "scope",
           "caster, opponent, both, owner, occupant and actor are the scopes of what acts on players, "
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

/// The keys that a measure takes besides its bounds.
std::string_view keys_of(Quantity count) {
    if (count == Quantity::stat) return "of scope only except stat";
    if (count == Quantity::spells) return "of scope only except kinds spells";
    if (count == Quantity::fallen) return "of";
    if (count == Quantity::cast) return "kinds spells";
    if (count == Quantity::top) return "of scope spells";
    const EnumSet selecting{Quantity::minions, Quantity::squares, Quantity::nations, Quantity::novices};
    return selecting.has(count) ? "of scope only except" : "";
}

}  // namespace

void check_reach(const Effect& effect, Freedom may, ActsOn acts_on) {
    check_selection(effect, may, acts_on);
    if (!effect.where) return;
    const Where& where = *effect.where;
    within("where", [&] {
        check_selection(where, may, ActsOn::squares);
        within("beside", [&] { check_filter(where.beside.value_or(Filter{}), may, false); });
    });
}

void check_measure(const Measure& measure, const json::object& given, Freedom may) {
    const Quantity count = measure.count;
    allow_keys(given,
               fmt::format("count mod least most{}{}", keys_of(count).empty() ? "" : " ", keys_of(count)));
    if (count == Quantity::stat) require_keys(given, "stat");
    if (count == Quantity::spells) require_keys(given, "kinds");
    if (count == Quantity::top) require_keys(given, "scope");
    const bool counts_squares = count == Quantity::squares || count == Quantity::novices;
    const ActsOn pieces = counts_squares ? ActsOn::squares : ActsOn::minions;
    check_selection(measure, may, count == Quantity::top ? ActsOn::players : pieces);
    demand(count != Quantity::roll || may.draws, "count", "nothing is drawn here");
    demand(count != Quantity::stat || measure.stat == Stat::hp || may.reads_stats, "stat",
           "a while effect on stats can read no stat but hp");
    demand(!measure.spells.side, "spells", "side is for shroud, forbid and cost");
    demand_range(measure.mod.value_or(1), "mod", 1);
    demand_range(measure.least.value_or(0), "least", 0);
    demand_range(measure.most.value_or(bound), "most", measure.least.value_or(0));
}

void check_tests(const Tests& tests, const json::object& holder, std::string_view key, Freedom may) {
    demand(count(tests) <= max_tests, key, "has more than the limit of 8");
    for_each_given(tests, holder, key,
                   [&](const Measure& test, const json::object& own) { check_measure(test, own, may); });
}

}  // namespace turnspec::sanctum
