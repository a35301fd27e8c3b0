// Minions that leave their groups (spec/sanctum/rules/h-hops.md).
#include "model/sanctum/operations/operation.hpp"

namespace turnspec::sanctum {
namespace {

/// It may be back before the fight next looks at the board.
void report_leaver(Play& play, int minion) {
    if (play.workings.fight) play.workings.fight->leavers.push_back(minion);
}

}  // namespace

Found<Group> leave_group(Play& play, Found<Group> minion) {
    Group& old = *minion.group;
    const Group founded{.id = take_id(play.state, minion.owner),
                        .square = old.square,
                        .minions = {minion.minion()},
                        .home = old.home,
                        .control = old.control,
                        .native = old.native};
    report_leaver(play, minion.minion().id);
    old.minions.erase(old.minions.begin() + minion.slot);
    if (old.minions.empty()) bury_empty_group(play, minion);
    play.note(clause::leave_group, place::all_groups, place::all_spells, place::away);
    play.note(clause::leave_group_new, place::group_ids, place::counters, place::graveyards, place::away);
    return {minion.owner, &play.state.side(minion.owner).groups.emplace_back(founded)};
}

void pass_order_on(State& state, int from_group, int to_group) {
    const Owner owner = find_group(state, to_group).owner;
    if (owner == Owner::neutral || from_group == to_group) return;
    std::vector<Order>& orders = state.player(owner).orders;
    // A loaded counter may give out the id of a dead group, whose order is still listed.
    std::erase_if(orders, [&](const Order& order) { return order.is_move_of(to_group); });
    for (Order& order : orders) {
        if (order.is_move_of(from_group)) order.group = to_group;
    }
}

void op::exchange(Operation& it) {
    Play& play = it.play;
    const Scratch<int> minions = it.minions();
    const std::optional<int> host = it.firing.source.host.minion;
    note_reach(play, clause::leave_exchange, it.effect);
    if (!host || !is_alive(play, *host) || minions.empty()) return;
    const auto one = find_minion(play.state, *host);
    const auto other = find_minion(play.state, minions.front());
    if (one.group == other.group || one.group->is_monsters() != other.group->is_monsters()) return;

    const std::array groups{other.group->id, one.group->id};
    StatsBefore stats(play, {host, minions.front()});
    std::swap(one.minion(), other.minion());
    report_leaver(play, *host);
    report_leaver(play, minions.front());
    it.acted.add(minions.front());
    stats.follow();
    for (const int group : groups) recheck(play, {.group = group});
}

}  // namespace turnspec::sanctum
