// The squares of each scope.
#include <cstdlib>

#include "model/sanctum/effects/selection.hpp"

namespace turnspec::sanctum {
namespace {

bool is_contiguous(const State& state, Square here, Square goal) {
    if (state.terrain[goal] != state.terrain[here]) return false;
    Scratch<Square> reached{here};
    SquareMap<bool> is_reached;
    is_reached[here] = true;
    for (int next = 0; next < count(reached) && !is_reached[goal]; ++next) {
        for (const Direction direction : all<Direction>) {
            const Square beside = reached[next].towards(direction);
            if (beside.on_board() && state.terrain[beside] == state.terrain[here] &&
                !std::exchange(is_reached[beside], true))
                reached.push_back(beside);
        }
    }
    return is_reached[goal];
}

bool is_in_line(const State& state, Square here, Square goal) {
    for (const Direction direction : all<Direction>) {
        for (Square next = here.towards(direction); next.on_board() && structure_at(state, next) == nullptr;
             next = next.towards(direction)) {
            if (next == goal) return true;
        }
    }
    return goal == here;
}

}  // namespace

bool is_wide(Scope scope) { return scope != Scope::host && scope != Scope::group && scope != Scope::here; }

bool in_area(const State& state, std::optional<Square> here, Scope scope, Square square) {
    if (!here) return scope == Scope::board;
    const int dx = std::abs(square.x - here->x);
    const int dy = std::abs(square.y - here->y);
    switch (scope) {
        case Scope::host:
        case Scope::group:
        case Scope::here: return square == here;
        case Scope::adjacent: return dx + dy == 1;
        case Scope::cross: return dx + dy <= 1;
        case Scope::block: return std::max(dx, dy) <= 1;
        case Scope::ring: return std::max(dx, dy) == 1;
        case Scope::wide_block: return std::max(dx, dy) <= 2;
        case Scope::contiguous: return is_contiguous(state, *here, square);
        case Scope::lines: return is_in_line(state, *here, square);
        case Scope::board: return true;
        case Scope::caster:
        case Scope::opponent:
        case Scope::both:
        case Scope::neutral:
        case Scope::actor:
        case Scope::owner:
        case Scope::occupant: return false;
    }
    no_such_case();
}

}  // namespace turnspec::sanctum
