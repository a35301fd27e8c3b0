// The operations that overwrite movement orders.
#include "model/sanctum/operations/operation.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum::op {
namespace {

/// With no stride, the group stays put.
using Courses = boost::container::static_vector<std::optional<Stride>, enum_size<Direction> + 1>;

bool orders_can_be_forced(const State& state) {
    return state.at == Step::spells_initiative || state.at == Step::spells_non_initiative ||
           state.at == Step::movement_before;
}

bool takes_orders(Play& play, Found<Group> found) {
    play.note(clause::movement_forced, place::all_orders);
    return found.owner != Owner::neutral && control_of(found.owner, *found.group) == Control::player;
}

std::optional<Stride> ordered_stride(const View& view, Found<Group> found) {
    for (const Order& order : view.state.player(found.owner).orders) {
        if (!order.is_move_of(found.group->id) || !order.from || !order.to) continue;
        view.note_if(!order.from->direction_to(*order.to), clause::movement_speed_two_terrain,
                     place::orders(found.owner), place::rng);
        return order.from->stride_to(*order.to);
    }
    return std::nullopt;
}

void overwrite_order(Play& play, Found<Group> found, const Courses& candidates) {
    const Group& group = *found.group;
    std::vector<Order>& orders = play.state.player(found.owner).orders;
    std::erase_if(orders, [&](const Order& order) { return order.is_move_of(group.id); });
    const auto stride = candidates.empty() ? std::nullopt : drawn_from(play, candidates);
    if (stride)
        orders.push_back({.do_ = OrderKind::move,
                          .from = group.square,
                          .to = group.square.after(*stride),
                          .group = group.id});
}

Courses candidates_for(Play& play, Found<Group> found, Course course) {
    Courses candidates;
    if (course == Course::none) return candidates;
    if (course == Course::forward) {
        play.note(clause::movement_forward, place::orders(found.owner));
        return {found.owner == Owner::red ? Stride{1, 1} : Stride{-1, -1}};
    }
    Journal unread;  // the terrain's clauses are those of the movement steps
    const Traveller traveller(View(play).noting_in(unread), found.read_only());
    for (const Direction direction : all<Direction>) {
        if (course == Course::free && group_at(play.state, found.group->square.towards(direction))) continue;
        if (course == Course::elsewhere && stride_of(direction) == ordered_stride(play, found)) continue;
        if (traveller.may_step(stride_of(direction))) candidates.emplace_back(stride_of(direction));
    }
    if (course == Course::elsewhere) candidates.emplace_back();
    return candidates;
}

}  // namespace

void order(Operation& it) {
    it.on_each_group([&](Found<Group> found) {
        if (!orders_can_be_forced(it.play.state) || !takes_orders(it.play, found)) return;
        it.play.note(clause::movement_forced_order, place::orders(found.owner), place::rng);
        overwrite_order(it.play, found, candidates_for(it.play, found, it.effect.to));
    });
}

void attract(Operation& it) {
    const Scratch<Square> lures = it.squares();
    if (!orders_can_be_forced(it.play.state)) return;
    it.play.note(clause::movement_forced_attract, place::all_orders, place::rng);
    const auto is_drawn = [&](Found<const Group> member) {
        for (member.slot = 0; member.slot < count(member.group->minions); ++member.slot) {
            if (!it.selection.applies_to(member)) continue;
            if (is_alive(it.play, member.minion().id)) return true;
            it.play.note(clause::select_dying, place::all_orders, place::rng);
        }
        return false;
    };
    for (const auto& seen : groups_in_board_order(it.play.state, [](const Group&) { return true; })) {
        const auto found = find_group(it.play.state, seen.group->id);
        Courses candidates;
        for (const Direction direction : all<Direction>) {
            if (contains(lures, found.group->square.towards(direction)))
                candidates.emplace_back(stride_of(direction));
        }
        if (candidates.empty() || !takes_orders(it.play, found) || !is_drawn(seen)) continue;
        if (contains(candidates, ordered_stride(it.play, found))) continue;
        overwrite_order(it.play, found, candidates);
        ++it.acted.count;
    }
}

}  // namespace turnspec::sanctum::op
