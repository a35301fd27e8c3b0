// What the effects in play can do to minions while fights go on. Each answer errs on the side of "they can".
#pragma once

#include <turnspec/sanctum/pieces.hpp>

namespace turnspec::sanctum {

struct Reactions {
    bool give_hit_points = false;
    /// They can change the hit points of a minion that is not in the present fight, or take it away.
    bool reach_bystanders = false;
};

[[nodiscard]] Reactions reactions_to_fights(const State& state, const Cards& cards);

}  // namespace turnspec::sanctum
