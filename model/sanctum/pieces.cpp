// Where pieces are, and how they get their ids.
#include "model/sanctum/effects/sources.hpp"

namespace turnspec::sanctum {

bool is_in_use(const State& state, int id) {
    const auto has_it = [&](const AbsentGroup& absent) {
        return absent.id == id || slot_of(absent, id) >= 0 ||
               find_by(absent.spells, id, &Spell::id) != nullptr;
    };
    return find_group(state, id) || find_minion(state, id) || find_spell(state, id) != nullptr ||
           std::ranges::any_of(
               all<Owner>, [&](Owner owner) { return std::ranges::any_of(state.side(owner).away, has_it); });
}

std::optional<Square> square_of(const State& state, const Host& host) {
    const auto found = find_host(state, host);
    return found ? found.group->square : host.square;
}

bool is_entrance(const State& state, Square square) {
    return state.sanctum_of(Owner::red).square.direction_to(square) ||
           state.sanctum_of(Owner::blue).square.direction_to(square);
}

const AbsentGroup* find_absent(const State& state, std::optional<int> group) {
    for (const Owner owner : all<Owner>) {
        if (const AbsentGroup* absent = find_by(state.side(owner).away, group, &Group::id)) return absent;
    }
    return nullptr;
}

int take_id(State& state, Owner owner) {
    int& counter = state.side(owner).next_id;
    for (;;) {
        const int id = 3 * counter + static_cast<int>(owner);
        counter = (counter + 1) % id_counts;
        if (!is_in_use(state, id)) return id;
    }
}

}  // namespace turnspec::sanctum
