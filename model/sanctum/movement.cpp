// The three steps of Movement: who moves, and in what sequence.
#include "model/sanctum/effects/effects.hpp"
#include "model/sanctum/passes.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

void choose_heading(Play& play, Group& group) {
    const Traveller traveller(play.state, play.cards, play.journal, group);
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
            if (group == nullptr || group->is_monsters() || !moves(*group)) continue;
            list.push_back({group->id, order.from->direction_to(*order.to).value_or(Direction::north)});
        }
        for (const Group& group : groups) {
            if (group.heading && moves(group)) list.push_back({group.id, *group.heading});
        }
    }
    return list;
}

bool moves_twice(Play& play, const Group& group) {
    const GroupStats stats = stats_of(play.state, play.cards, group);
    const auto hasty =
        std::ranges::count_if(stats, [](const Stats& own) { return own.traits.has(Trait::moves_twice); });
    play.note(clause::movement_twice, hasty > 0 ? place::all_groups : place::group(group.id, "square"));
    play.note_if(hasty > 0 && hasty < count(stats), clause::movement_twice_mixed, place::group(group.id));
    return hasty == count(stats);
}

}  // namespace

void before_movement(Play& play) {
    play.note(clause::movement_before, place::everything);
    fire_then_terrain(play, Trigger::before_movement, Harm::fatal_only);
}

void execute_movement(Play& play) {
    play.note(clause::movement_execute, place::everything);
    for (const Owner owner : play.state.initiative_sequence()) {
        for (Group& group : play.state.side(owner).groups) {
            if (group.is_monsters()) choose_heading(play, group);
            play.note_if(owner == Owner::neutral && !group.is_monsters(),
                         clause::movement_execute_neutral_recruits, place::group(group.id), place::rng);
        }
    }
    run_both_passes(play, span_of(marches(play.state, [](const Group&) { return true; })));
}

void after_movement(Play& play) {
    play.note(clause::movement_after, place::everything);
    fire_all(play, Trigger::after_movement);
    run_both_passes(
        play, span_of(marches(play.state, [&](const Group& group) { return moves_twice(play, group); })));
}

}  // namespace turnspec::sanctum
