// The two passes of the Movement Pipeline.
#pragma once

#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {

/// A group that is to move.
struct March {
    int group = 0;
    Stride stride;
};

/// Moves the groups, which are in the sequence of Pass I. The `strays` share their squares (sa.leave.strays).
void run_both_passes(Play& play, std::span<const March> marches, std::span<const int> strays = {});

// joining.cpp
[[nodiscard]] bool can_join(Play& play, Found<Group> a, Found<Group> b);
void join(Play& play, Found<Group> joiner, int winner);

}  // namespace turnspec::sanctum
