// One side of a game over TCP: a replica, its engine, a built-in player, a connection and a log.
#pragma once

#include <functional>

#include "impl/games/sanctum/lockstep/replica.hpp"
#include "impl/judge/port.hpp"
#include "impl/transport/connection.hpp"

namespace turnspec::sanctum::lockstep {

struct SessionOptions {
    Address address;
    std::optional<Setup> setup;  ///< the host's, who listens
    std::vector<Drill> drills;
    std::set<int> offers;  ///< the turns in which the player offers a draw
    bool accepts_draw = false;
    std::string log;  ///< empty for none
    double timeout = 0;
    Port* port = nullptr;  ///< runs the rules in place of the reference
};

struct SessionReport {
    SessionEnd ending;
    std::string port_log{};  ///< if the port failed; safe on a terminal
};

/// Plays one game, and gives `tell` each line for the player. Throws BadInput for an address or a log
/// that cannot be used, and for a port that cannot take a seat.
[[nodiscard]] SessionReport play_session(const SessionOptions& options,
                                         const std::function<void(std::string_view)>& tell);

}  // namespace turnspec::sanctum::lockstep
