// sa.invariant.movement: each minion that a move loses needs a cause that can reach its own group.
#include "model/sanctum/invariants/watch.hpp"

namespace turnspec::sanctum::watch {
namespace {

constexpr EnumSet movement_triggers{Trigger::ends,          Trigger::bereaved, Trigger::exit,
                                    Trigger::approach,      Trigger::move,     Trigger::enter,
                                    Trigger::after_movement};

/// The strides that a group may take: that of its order, or any if the computer chooses.
std::vector<Stride> strides_of(const State& state, Found<const Group> found) {
    if (control_of(found.owner, *found.group) == Control::computer) return {strides.begin(), strides.end()};
    if (found.owner == Owner::neutral) return {};
    for (const Order& order : state.player(found.owner).orders) {
        if (order.do_ == OrderKind::move && order.group == found.group->id)
            return {order.from.value().stride_to(order.to.value()).value()};
    }
    return {};
}

/// The squares on which those strides, and a slide after them, can end.
std::vector<Square> reach_of(const State& state, Found<const Group> found) {
    std::vector<Square> reach;
    for (const Stride stride : strides_of(state, found)) {
        for (Square next = found.group->square.after(stride); next.on_board();
             next = next.after(stride.unit())) {
            reach.push_back(next);
            if (state.terrain[next] != Terrain::ice) break;
        }
    }
    return reach;
}

/// Whether a group that bounces can find its old square taken, and has to moonwalk.
bool may_be_displaced(const Move& move, Found<const Group> found) {
    const auto is_stray = [](const Stats& stats) { return stats.traits.has(Trait::strays); };
    const auto follows = [&](Found<const Group> other) {
        return contains(reach_of(move.before, other), found.group->square);
    };
    return !strides_of(move.before, found).empty() &&
           (std::ranges::any_of(groups_of(move.before), follows) ||
            std::ranges::any_of(stats_of(move.before, move.cards, *found.group), is_stray));
}

/// Whether a moonwalker can be left with no square that it may enter.
bool is_crowded(const Move& move) {
    const State& state = move.before;
    const auto plains =
        std::ranges::count_if(board, [&](Square square) { return state.terrain[square] == Terrain::plains; });
    return plains <= count(state.structures) + 2 * count(groups_of(state)) ||
           any_effect(move, [](const Effect& effect) { return effect.op == Op::bar; });
}

bool is_in_peril(const Move& move, Found<const Group> found) {
    const State& state = move.before;
    // Water is entered only by those who can cross it, but a standing effect can fail them in mid-step.
    const bool water_can_kill = any_answers(move, {Trigger::while_});
    const auto is_fatal = [&](Square square) {
        return state.terrain[square] == Terrain::void_ ||
               (state.terrain[square] == Terrain::water && (water_can_kill || square == found.group->square));
    };
    return is_fatal(found.group->square) || std::ranges::any_of(reach_of(state, found), is_fatal) ||
           (may_be_displaced(move, found) && (std::ranges::any_of(board, is_fatal) || is_crowded(move)));
}

/// Whether an effect can take away or make any minion at all in this step.
bool effects_can_intervene(const Move& move) {
    const auto holds_others_up = [](const Effect& effect) {
        return effect.when == Trigger::while_ && (effect.stats.changes_hit_points() || effect.op == Op::hold);
    };
    const auto may_die = [&](Found<const Group> found) { return is_in_peril(move, found); };
    const auto is_held = [](Found<const Group> found) { return found.group->native.has_value(); };
    return any_answers(move, movement_triggers) || any_effect(move, holds_others_up) ||
           std::ranges::any_of(groups_of(move.before), is_held) ||
           (any_answers(move, death_triggers) && std::ranges::any_of(groups_of(move.before), may_die));
}

}  // namespace

bool movement_keeps_minions(const Move& move) {
    if (!move.ran(Step::movement_execute) && !move.ran(Step::movement_after)) return true;
    if (effects_can_intervene(move)) return true;

    const auto is_accounted_for = [&](Found<const Group> found) {
        return std::ranges::all_of(found.group->minions, [&](const Minion& minion) {
            const auto now = find_minion(move.after, minion.id);
            if (now) return now.owner == found.owner && now.minion().hp == minion.hp;
            return contains(move.after.side(found.owner).graveyard, Grave{PieceKind::minion, minion.id}) &&
                   is_in_peril(move, found);
        });
    };
    const auto was_there = [&](Found<const Group> found) {
        return std::ranges::all_of(found.group->minions, [&](const Minion& minion) {
            return static_cast<bool>(find_minion(move.before, minion.id));
        });
    };
    return std::ranges::all_of(groups_of(move.before), is_accounted_for) &&
           std::ranges::all_of(groups_of(move.after), was_there);
}

}  // namespace turnspec::sanctum::watch
