// Where a computer-controlled group chooses to go (sa.movement.monsters-choose and sa.control.steer).
#include <cstdlib>

#include "model/sanctum/operations/operation.hpp"
#include "model/sanctum/terrain.hpp"

namespace turnspec::sanctum {
namespace {

using Strides = boost::container::static_vector<Stride, strides.size()>;

constexpr int no_route = grid_size;

/// The steps from each square that the group may enter, and from its own, to the nearest goal.
SquareMap<int> routes_to(const Scratch<Square>& goals, const Traveller& traveller, Square start) {
    SquareMap<int> steps;
    steps.cells.fill(no_route);
    for (const Square goal : goals) steps[goal] = 0;
    Scratch<Square> reached = goals;
    for (int next = 0; next < count(reached); ++next) {
        for (const Direction direction : all<Direction>) {
            const Square beside = reached[next].towards(direction);
            if (!beside.on_board() || steps[beside] != no_route) continue;
            const bool is_open = traveller.may_enter(beside);
            if (is_open || beside == start) steps[beside] = steps[reached[next]] + 1;
            if (is_open) reached.push_back(beside);
        }
    }
    return steps;
}

int distance_to_nearest(const Scratch<Square>& goals, Square from) {
    int least = no_route;
    for (const Square goal : goals)
        least = std::min(least, std::abs(goal.x - from.x) + std::abs(goal.y - from.y));
    return least;
}

/// Those whose score is the least, and is below `ceiling`.
Strides least_by(const Strides& legal, int ceiling, auto score) {
    int least = ceiling - 1;
    for (const Stride stride : legal) least = std::min(least, score(stride));
    Strides kept;
    std::ranges::copy_if(legal, std::back_inserter(kept),
                         [&](Stride stride) { return score(stride) == least; });
    return kept;
}

Strides steered(const View& view, Found<const Group> found, const Strides& legal) {
    const auto steer =
        newest_standing(view, Op::steer, [&](const Standing& one) { return one.covers_any(view, found); });
    if (!steer) return legal;
    view.note(clause::control_steer, place::group(found.group->id), place::rng);
    view.note(clause::control_steer_choice, place::group(found.group->id), place::rng);
    const Scratch<Square> goals =
        squares_where(view.standing(), steer->firing, steer->effect->where.value_or(Where{}));
    if (goals.empty()) return legal;

    const Square here = found.group->square;
    if (steer->effect->to == Course::within)
        return least_by(legal, 1, [&](Stride stride) { return contains(goals, here.after(stride)) ? 0 : 1; });
    if (steer->effect->to == Course::away)
        return least_by(legal, 1,
                        [&](Stride stride) { return -distance_to_nearest(goals, here.after(stride)); });

    Journal unread;  // the whole board is tried
    const SquareMap<int> steps = routes_to(goals, Traveller(view.noting_in(unread), found), here);
    if (steps[here] == no_route) return legal;
    return least_by(legal, steps[here], [&](Stride stride) { return steps[here.after(stride)]; });
}

}  // namespace

void choose_heading(Play& play, Owner owner, Group& group) {
    const Traveller traveller(play, {owner, &group});
    const bool is_fast = traveller.has_speed_two();
    Strides legal;
    for (const Stride stride : strides) {
        if ((is_fast || !stride.is_long()) && traveller.may_step(stride) &&
            !group_at(play.state, group.square.after(stride)))
            legal.push_back(stride);
    }
    legal = steered(play, {owner, &group}, legal);

    group.heading.reset();
    group.stride.reset();
    play.note(clause::movement_monsters_choose, place::group(group.id), place::rng);
    play.note_if(is_fast, clause::movement_speed_two, place::group(group.id), place::rng);
    if (legal.empty()) return;
    const Stride chosen = drawn_from(play, legal);
    if (chosen.is_long()) {
        group.stride = chosen;
    } else {
        group.heading = chosen.direction();
    }
}

}  // namespace turnspec::sanctum
