// What the searches of Sanctum share.
#pragma once

#include "impl/games/sanctum/kit.hpp"

namespace turnspec::sanctum {

/// Both players' `confirm`, and every order and cancel that either could try while it holds no more than
/// `orders`, and no group has come more than `steps` from a group or a novice of this state.
[[nodiscard]] std::vector<Input> every_order(const State& state, int orders, int steps);

/// It ends with the first configuration that has a counterexample.
[[nodiscard]] std::vector<Exploration> explore_replicas(const ExploreOptions& options);

/// Changes each field of `drifting_position` in one replica, and holds what the two then report to the spec.
[[nodiscard]] Exploration explore_drift();
/// A state with every key.
[[nodiscard]] State drifting_position();

}  // namespace turnspec::sanctum
