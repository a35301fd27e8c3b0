// Where pieces are, and how they get their ids.
#include "model/sanctum/effects/sources.hpp"

namespace turnspec::sanctum {

std::optional<Square> square_of(const State& state, const Host& host) {
    const auto found = find_host(state, host);
    return found ? found.group->square : host.square;
}

bool is_entrance(const State& state, Square square) {
    return state.sanctum_of(Owner::red).square.direction_to(square) ||
           state.sanctum_of(Owner::blue).square.direction_to(square);
}

int take_id(State& state, Owner owner) {
    int& counter = state.side(owner).next_id;
    for (;;) {
        const int id = 3 * counter + static_cast<int>(owner);
        counter = (counter + 1) % id_counts;
        if (!find_group(state, id) && !find_minion(state, id) && find_spell(state, id) == nullptr) return id;
    }
}

}  // namespace turnspec::sanctum
