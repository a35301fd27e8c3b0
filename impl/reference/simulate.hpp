// A whole game between the built-in players, as a trace.
#pragma once

#include <functional>

#include "impl/game/dealer.hpp"

namespace turnspec {

struct Simulation {
    std::uint64_t seed = 0;
    std::optional<int> players{};
    int turns = 200;  ///< it stops after this many, if the game has not ended
    TableRequest table{};
};

/// Plays a whole game with the built-in players, and hands over its trace line by line.
void simulate(const CardLibrary& library, const Simulation& simulation,
              const std::function<void(const json::value&)>& write);

}  // namespace turnspec
