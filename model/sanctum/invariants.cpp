// Sanctum's invariants, each a predicate on one transition. They restate the rules on purpose, and
// call none of the steps that they watch.
#include <map>
#include <set>

#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {
namespace {

using Move = Transition<Rules>;

void for_each_group(const State& state, auto visit) {
    for (const Owner owner : all<Owner>) {
        for (const Group& group : state.side(owner).groups) visit(owner, group);
    }
}

/// A player's mana as it would be without this turn's orders: the pool, plus casts, less training.
std::array<std::int64_t, enum_size<Mana>> mana_before_orders(const Move& move, const Player& player) {
    std::array<std::int64_t, enum_size<Mana>> total{};
    for (const Mana type : all<Mana>) {
        std::int64_t& amount = total[static_cast<std::size_t>(type)];
        amount = player.mana[type];
        for (const Order& order : player.orders) {
            if (order.do_ == OrderKind::cast && order.card)
                amount += order.paid.value_or(move.cards[*order.card].cost)[type];
            if (order.as == training_of(type)) --amount;
        }
    }
    return total;
}

bool mana_is_never_spent_twice(const Move& move) {
    return std::ranges::all_of(both_players, [&](Owner who) {
        const Player& before = move.before.player(who);
        const Player& after = move.after.player(who);
        if (std::ranges::min(after.mana.values) < 0) return false;
        if (move.input == nullptr) return move.ran(Step::start_mana) || before.mana == after.mana;
        const bool saturated = contains(before.mana.values, bound) || contains(after.mana.values, bound);
        return saturated || mana_before_orders(move, before) == mana_before_orders(move, after);
    });
}

bool one_group_a_square(const Move& move) {
    SquareMap<bool> taken;
    bool holds = true;
    for_each_group(move.after, [&](Owner, const Group& group) {
        holds = holds && group.square.on_board() && !group.minions.empty() &&
                !std::exchange(taken[group.square], true);
    });
    return holds;
}

std::set<int> minion_ids(const State& state) {
    std::set<int> ids;
    for_each_group(state, [&](Owner, const Group& group) {
        for (const Minion& minion : group.minions) ids.insert(minion.id);
    });
    return ids;
}

/// Whether a spell or a creature that is in play before the move has an effect that matches.
bool any_effect(const Move& move, auto matches) {
    bool found = false;
    for (const Owner owner : all<Owner>) {
        for (const Spell& spell : move.before.side(owner).spells)
            found = found || std::ranges::any_of(move.cards[spell.card].effects, matches);
    }
    for_each_group(move.before, [&](Owner, const Group& group) {
        for (const Minion& minion : group.minions)
            found = found || (minion.card &&
                              std::ranges::any_of(move.cards[*minion.card].creature.abilities, matches));
    });
    return found;
}

bool any_answers(const Move& move, EnumSet<Trigger> triggers) {
    return any_effect(move, [&](const Effect& effect) { return triggers.has(effect.when); });
}

constexpr EnumSet death_triggers{Trigger::dying,      Trigger::killed, Trigger::dies,
                                 Trigger::group_dies, Trigger::ends,   Trigger::bereaved};
constexpr EnumSet movement_triggers{Trigger::ends,          Trigger::bereaved, Trigger::exit,
                                    Trigger::approach,      Trigger::move,     Trigger::enter,
                                    Trigger::after_movement};
constexpr EnumSet fight_triggers{Trigger::fight_start,  Trigger::round_start, Trigger::fight_end,
                                 Trigger::after_fight,  Trigger::must_attack, Trigger::strikes,
                                 Trigger::hits,         Trigger::damages,     Trigger::kills,
                                 Trigger::before_armor, Trigger::is_hit,      Trigger::after_armor,
                                 Trigger::attacks};

/// Whether a rule that can take a minion away in a movement step has anything to work with.
bool movement_has_hazards(const Move& move) {
    const bool has_water = contains(move.before.terrain.cells, Terrain::water);
    // What a minion has from others or from its square, it can lose in mid-step.
    const auto can_fail_it = [&](const Effect& effect) {
        return effect.when == Trigger::while_ && (has_water || effect.stats.changes_hit_points());
    };
    int free_plains =
        static_cast<int>(std::ranges::count_if(
            board, [&](Square square) { return move.before.terrain[square] == Terrain::plains; })) -
        count(move.before.structures);
    for_each_group(move.before, [&](Owner, const Group&) { --free_plains; });
    return contains(move.before.terrain.cells, Terrain::void_) || any_effect(move, can_fail_it) ||
           free_plains <= 0;  // a moonwalker may have nowhere to go
}

bool movement_keeps_minions(const Move& move) {
    if (!move.ran(Step::movement_execute) && !move.ran(Step::movement_after)) return true;
    const std::set<int> before = minion_ids(move.before);
    const std::set<int> after = minion_ids(move.after);
    if (before == after || any_answers(move, movement_triggers)) return true;
    return movement_has_hazards(move) &&
           (std::ranges::includes(before, after) || any_answers(move, death_triggers));
}

/// The most hit points that a group can take from others in one fight.
std::int64_t most_damage(const Move& move, const Group& group) {
    std::int64_t total = 0;
    for (const Stats& stats : stats_of(move.before, move.cards, group)) {
        for (const Attack kind : all<Attack>) {
            const int rounds = kind == Attack::hand && !stats.traits.has(Trait::first_round) ? 9 : 10;
            total += (std::int64_t{std::max(stats.damage_by(kind), 0)} * rounds + 1) * stats.attacks_by(kind);
        }
    }
    return total;
}

/// Whether nothing but attacks can move hit points in a fight, and no stat can change in it.
bool fights_are_plain(const Move& move) {
    const auto can_change = [](const Effect& effect) {
        return effect.when == Trigger::while_ &&
               (effect.scope != Scope::host || effect.of != Anchor::host || effect.per ||
                !effect.given.empty() || effect.only.has_later_minion_keys() ||
                effect.only.has_square_keys() || !effect.except.empty());
    };
    return !any_answers(move, fight_triggers) && !any_answers(move, death_triggers) &&
           !any_effect(move, can_change);
}

bool each_pair_fights_at_most_once(const Move& move) {
    if (!move.ran(Step::combat_fight) || !fights_are_plain(move)) return true;
    bool holds = true;
    for_each_group(move.before, [&](Owner owner, const Group& group) {
        std::int64_t allowed = 0;
        for (const Direction direction : all<Direction>) {
            const auto neighbour = group_at(move.before, group.square.towards(direction));
            if (neighbour && (hostile(owner, neighbour.owner) || is_feral(move.cards, group) ||
                              is_feral(move.cards, *neighbour.group)))
                allowed += most_damage(move, *neighbour.group);
        }
        for (const Minion& minion : group.minions) {
            const auto survivor = find_minion(move.after, minion.id);
            const int lost = minion.hp - (survivor ? survivor.minion().hp : 0);
            holds = holds && lost >= 0 && (allowed -= lost) >= 0;
        }
    });
    return holds;
}

bool garbage_is_collected(const Move& move) {
    if (!move.ran(Step::garbage_delete)) return true;
    return std::ranges::all_of(all<Owner>, [&](Owner owner) {
        const Side& side = move.after.side(owner);
        return side.graveyard.empty() &&
               std::ranges::none_of(move.before.side(owner).spells, [&](const Spell& spell) {
                   return spell.turns == 0 && find_by(side.spells, spell.id, &Spell::id) != nullptr;
               });
    });
}

bool the_dead_take_no_part(const Move& move) {
    bool holds = true;
    for_each_group(move.after, [&](Owner, const Group& group) {
        holds =
            holds && std::ranges::all_of(group.minions, [](const Minion& minion) { return minion.hp > 0; });
    });
    return holds && std::ranges::all_of(all<Owner>, [&](Owner owner) {
               return std::ranges::all_of(move.after.side(owner).spells, [&](const Spell& spell) {
                   return (!spell.on.minion && !spell.on.group) || find_host(move.after, spell.on);
               });
           });
}

bool captured_structures_make_no_novice(const Move& move) {
    if (!move.ran(Step::start_capture) && !move.ran(Step::start_novices)) return true;
    if (any_answers(move, {Trigger::captured, Trigger::novice}))
        return true;  // an effect may add novices anywhere
    return std::ranges::equal(move.before.structures, move.after.structures,
                              [](const Structure& was, const Structure& is) {
                                  if (was.owner != is.owner) return is.captured && is.novices == 0;
                                  return !was.captured || is.novices == was.novices;
                              });
}

bool fair_play_is_not_flagged(const Move& move) {
    return !move.ran(Step::checksum_legit) || !move.after.result;
}

}  // namespace

std::span<const Invariant<Rules>> Rules::invariants() {
    static constexpr auto list = std::to_array<Invariant<Rules>>({
        invariant("a refused input changes nothing", clause::input_refusal, refusal_changes_nothing<Rules>),
        invariant("steps follow the tables", clause::garbage_next_turn, follows_the_tables<Rules>),
        invariant("mana is never spent twice", clause::orders_pay, mana_is_never_spent_twice),
        invariant("a square holds one group of 1 to 8", clause::movement_vote, one_group_a_square, true),
        invariant("movement makes no minion, and loses one only by a named rule", clause::movement_execute,
                  movement_keeps_minions),
        invariant("each adjacent hostile pair fights at most once", clause::combat_fight,
                  each_pair_fights_at_most_once),
        invariant("the dead take no part in anything", clause::minion_dies, the_dead_take_no_part, true),
        invariant("nothing dead or expired outlives Garbage Collection", clause::garbage_delete,
                  garbage_is_collected),
        invariant("a captured structure makes no novice that turn", clause::start_captured_no_novice,
                  captured_structures_make_no_novice),
        invariant("fair play is never flagged", clause::checksum_legit, fair_play_is_not_flagged),
    });
    return list;
}

}  // namespace turnspec::sanctum
