// One side of a game over TCP: a replica, a built-in player, a connection and a log.
#pragma once

#include <functional>

#include "impl/games/sanctum/lockstep/replica.hpp"
#include "impl/transport/connection.hpp"

namespace turnspec::sanctum::lockstep {

struct SessionOptions {
    Address address;
    std::optional<Setup> setup;  ///< the host's, who listens and plays red
    std::vector<Drill> drills;
    std::string log;  ///< empty for none
    double timeout = 0;
};

/// Plays one game, and gives `tell` each line for the player. Throws BadInput for an address or a log
/// that cannot be used.
[[nodiscard]] SessionEnd play_session(const SessionOptions& options,
                                      const std::function<void(std::string_view)>& tell);

}  // namespace turnspec::sanctum::lockstep
