// The three steps of Movement: who moves, and in what sequence.
#include "model/sanctum/effects/effects.hpp"
#include "model/sanctum/passes.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

void choose_heading(Play& play, Owner owner, Group& group) {
    const Traveller traveller(play, {owner, &group});
    boost::container::static_vector<Direction, enum_size<Direction>> legal;
    for (const Direction direction : all<Direction>) {
        const Square next = group.square.towards(direction);
        if (traveller.may_step(direction) && !group_at(play.state, next)) {
            legal.push_back(direction);
        }
    }
    group.heading.reset();
    if (!legal.empty()) group.heading = legal[legal.size() == 1 ? 0 : play.below(count(legal))];
    play.note(clause::movement_monsters_choose, place::group(group.id), place::rng);
}

/// Every group that has a direction and that `moves` accepts, in the sequence of Pass I.
Scratch<March> marches(const State& state, auto moves) {
    Scratch<March> list;
    for (const Owner owner : state.initiative_sequence()) {
        const std::vector<Group>& groups = state.side(owner).groups;
        const auto orders = owner == Owner::neutral ? std::span<const Order>{} : state.player(owner).orders;
        for (const Order& order : orders) {
            const Group* group = order.from && order.to ? find_by(groups, order.group, &Group::id) : nullptr;
            if (group == nullptr || control_of(owner, *group) != Control::player || !moves(*group)) continue;
            list.push_back({group->id, order.from->direction_to(*order.to).value_or(Direction::north)});
        }
        for (const Group& group : groups) {
            if (group.heading && moves(group)) list.push_back({group.id, *group.heading});
        }
    }
    return list;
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
    run_both_passes(play, span_of(marches(play.state, [](const Group&) { return true; })));
}

void after_movement(Play& play) {
    play.note(clause::movement_after, place::everything);
    send_to_players(play, Trigger::after_movement);
    run_both_passes(
        play, span_of(marches(play.state, [&](const Group& group) { return moves_twice(play, group); })));
}

}  // namespace turnspec::sanctum
