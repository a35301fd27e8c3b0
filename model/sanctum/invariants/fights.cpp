// sa.invariant.fights: who fought whom, by the journal, and what that can have cost, by the states.
#include <set>

#include "model/sanctum/invariants/watch.hpp"

namespace turnspec::sanctum::watch {
namespace {

using Pair = std::pair<int, int>;  ///< two groups' ids, the lower first

constexpr EnumSet fight_triggers{Trigger::fight_start,  Trigger::round_start, Trigger::fight_end,
                                 Trigger::after_fight,  Trigger::must_attack, Trigger::strikes,
                                 Trigger::hits,         Trigger::damages,     Trigger::kills,
                                 Trigger::before_armor, Trigger::is_hit,      Trigger::after_armor,
                                 Trigger::attacks};

bool face_each_other(const Cards& cards, Found<const Group> one, Found<const Group> other) {
    return one.group->square.direction_to(other.group->square) &&
           (hostile(one.owner, other.owner) || is_feral(cards, *one.group) || is_feral(cards, *other.group));
}

std::set<Pair> pairs_in(const State& state, const Cards& cards) {
    std::set<Pair> pairs;
    const std::vector<Found<const Group>> groups = groups_of(state);
    for (const auto& one : groups) {
        for (const auto& other : groups) {
            if (face_each_other(cards, one, other)) pairs.insert(std::minmax(one.group->id, other.group->id));
        }
    }
    return pairs;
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

bool shuns_fights(const Move& move, int group) {
    return std::ranges::any_of(stats_of(move.before, move.cards, *find_group(move.before, group).group),
                               [](const Stats& stats) { return stats.traits.has(Trait::cannot_fight); });
}

bool tells_of_each_pair_once(const Move& move) {
    std::set<Pair> yet_to_fight = pairs_in(move.before, move.cards);
    for (const Happening& one : move.journal->happenings()) {
        if (one.kind == "fight" && yet_to_fight.erase(std::minmax(one.numbers[0], one.numbers[1])) == 0)
            return false;
    }
    const std::set<Pair> still_facing = pairs_in(move.after, move.cards);
    return !fights_are_plain(move) || std::ranges::all_of(yet_to_fight, [&](Pair pair) {
        return !still_facing.contains(pair) || shuns_fights(move, pair.first) ||
               shuns_fights(move, pair.second);
    });
}

bool loses_one_fight_a_foe_at_most(const Move& move, Found<const Group> found) {
    std::int64_t allowed = 0;
    for (const auto& other : groups_of(move.before)) {
        if (face_each_other(move.cards, found, other)) allowed += most_damage(move, *other.group);
    }
    for (const Minion& minion : found.group->minions) {
        const auto survivor = find_minion(move.after, minion.id);
        const int lost = minion.hp - (survivor ? survivor.minion().hp : 0);
        if (lost < 0) return false;
        allowed -= lost;
    }
    return allowed >= 0;
}

}  // namespace

bool each_pair_fights_once(const Move& move) {
    if (!move.ran(Step::combat_fight)) return true;
    if (move.journal != nullptr && !tells_of_each_pair_once(move)) return false;
    return !fights_are_plain(move) || std::ranges::all_of(groups_of(move.before), [&](const auto& found) {
        return loses_one_fight_a_foe_at_most(move, found);
    });
}

}  // namespace turnspec::sanctum::watch
