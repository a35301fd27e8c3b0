// What an exhaustive search is asked for, and what it finds.
#pragma once

#include <set>

#include "impl/game/game.hpp"

namespace turnspec {

struct ExploreOptions {
    bool large = false;                    ///< the larger configurations
    std::size_t max_states = 200'000'000;  ///< for each configuration
    bool replicas = false;                 ///< two replicas and their messages, in place of the machine
};

struct Counterexample {
    std::string problem;
    Script script;
    std::vector<std::string> exchange{};  ///< between replicas, in words, in place of a script
};

/// The search of one configuration.
struct Exploration {
    std::string configuration;  ///< its bounds, in words
    std::size_t states = 0;
    std::size_t transitions = 0;
    bool complete = false;
    std::set<std::string_view> steps{};  ///< those that were reached
    std::optional<Counterexample> counterexample{};
};

}  // namespace turnspec
