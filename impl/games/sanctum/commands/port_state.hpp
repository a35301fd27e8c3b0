// A port's reply, as a state that a replica can play from.
#pragma once

#include <turnspec/sanctum.hpp>

#include "impl/judge/port.hpp"

namespace turnspec::sanctum::lockstep {

/// Every observable value is the port's. The bookkeeping, which a port need not show, is that of `expected`.
/// Throws BadInput for a state that is malformed or leaves out an observable key.
[[nodiscard]] State read_port_state(const json::value& reply, const State& expected,
                                    const Abilities& abilities);

}  // namespace turnspec::sanctum::lockstep
