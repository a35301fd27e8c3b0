// What keeps a state from being well formed.
#pragma once

#include <string>
#include <vector>

namespace turnspec {

struct StateFlaw {
    std::vector<std::string> path;  ///< the keys and indices that lead to it in the state's JSON
    std::string problem;
};

}  // namespace turnspec
