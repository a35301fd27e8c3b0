// The parts of `complete_state`. Each fills in defaults, in a state that may yet prove malformed. `given` is
// the state's JSON.
#pragma once

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum::defaults {

inline constexpr int no_id = -1;

/// Calls `visit(owner, its JSON)`, and blames any bad input on that owner.
void for_each_side(const json::object& given, auto visit) {
    for (const Owner owner : all<Owner>) {
        within("players", [&] {
            within(name_of(owner),
                   [&] { visit(owner, object_at(object_at(given, "players"), name_of(owner))); });
        });
    }
}

// pieces.cpp
/// Those on the board and off it, but for their ids and stats.
void complete_groups(State& state, const Cards& cards, const json::object& given);
void complete_spells(State& state, const Cards& cards, const json::object& given);
/// Once all else is there, and is well formed.
void complete_stats(State& state, const Cards& cards, const json::object& given);

// ids.cpp
void complete_ids(State& state, const json::object& given);

// orders.cpp
/// A player's orders, and the marks of its hand and deck.
void complete_orders_and_marks(State& state, const Cards& cards, Owner who, const json::object& own);

}  // namespace turnspec::sanctum::defaults
