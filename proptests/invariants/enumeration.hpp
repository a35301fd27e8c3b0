// Every move from every well-formed state within small bounds.
#pragma once

#include "proptests/invariants/worlds.hpp"

namespace turnspec::test {

struct Enumerated {
    int states = 0;
    int moves = 0;
    std::string failure{};  ///< the first broken invariant, with its state and move
};

/// enumeration.cpp has each game's bounds.
template <class Kit>
[[nodiscard]] Enumerated enumerate();

}  // namespace turnspec::test
