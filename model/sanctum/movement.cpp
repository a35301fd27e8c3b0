// The three steps of Movement: who moves, and in what sequence.
#include "model/sanctum/mechanics/mechanics.hpp"
#include "model/sanctum/passes.hpp"

namespace turnspec::sanctum {
namespace {

/// Every group that has a direction and that `moves` accepts, in the sequence of Pass I.
Scratch<March> marches(const State& state, auto moves) {
    Scratch<March> list;
    for (const Owner owner : state.initiative_sequence()) {
        const std::vector<Group>& groups = state.side(owner).groups;
        const auto orders = owner == Owner::neutral ? std::span<const Order>{} : state.player(owner).orders;
        for (const Order& order : orders) {
            const Group* group =
                order.do_ == OrderKind::move ? find_by(groups, order.group, &Group::id) : nullptr;
            if (group == nullptr || control_of(owner, *group) != Control::player || !moves(*group)) continue;
            list.push_back({group->id, order.from->stride_to(*order.to).value()});
        }
        for (const Group& group : groups) {
            const auto stride = group.heading ? stride_of(*group.heading) : group.stride;
            if (stride && moves(group)) list.push_back({group.id, *stride});
        }
    }
    return list;
}

/// Returns the groups that they found.
Scratch<int> send_off_strays(Play& play) {
    Scratch<int> founded;
    for (const March& march :
         marches(play.state, [](const Group& group) { return !group.heading && !group.stride; })) {
        auto found = find_group(play.state, march.group);
        if (!found || count(found.group->minions) < 2 || !has_trait(play, *found.group, Trait::strays))
            continue;
        while (!stats_of(play, found).traits.has(Trait::strays)) ++found.slot;
        play.note(clause::leave_strays, place::all_groups, place::all_orders);
        StatsBefore stats(play, {found.minion().id});
        founded.push_back(leave_group(play, found).group->id);
        pass_order_on(play.state, march.group, founded.back());
        stats.follow();
    }
    return founded;
}

bool moves_twice(Play& play, const Group& group) {
    const GroupStats stats = stats_of(play, group);
    const auto hasty =
        std::ranges::count_if(stats, [](const Stats& own) { return own.traits.has(Trait::moves_twice); });
    play.note(clause::movement_twice, hasty > 0 ? place::all_groups : place::group(group.id, "square"));
    play.note_if(hasty > 0 && hasty < count(stats), clause::movement_twice_mixed, place::group(group.id));
    return hasty == count(stats);
}

}  // namespace

void before_movement(Play& play) {
    play.note(clause::movement_before, place::everything);
    send_to_players(play, Trigger::before_movement, Harm::fatal_only);
}

void execute_movement(Play& play) {
    play.note(clause::movement_execute, place::everything);
    for (const Owner owner : play.state.initiative_sequence()) {
        for (Group& group : play.state.side(owner).groups) {
            const bool is_bot = control_of(owner, group) == Control::computer;
            const bool is_unusual = is_bot != group.is_monsters();
            play.note_if(is_unusual, clause::movement_control, place::group(group.id), place::rng);
            play.note_if(is_unusual && is_bot, clause::movement_control_gait, place::group(group.id),
                         place::rng);
            if (is_bot) choose_heading(play, owner, group);
        }
    }
    play.workings.is_in_passes = true;
    const Scratch<int> strays = send_off_strays(play);
    run_both_passes(play, span_of(marches(play.state, [](const Group&) { return true; })), span_of(strays));
}

void after_movement(Play& play) {
    play.note(clause::movement_after, place::everything);
    send_to_players(play, Trigger::after_movement);
    run_both_passes(
        play, span_of(marches(play.state, [&](const Group& group) { return moves_twice(play, group); })));
}

}  // namespace turnspec::sanctum
