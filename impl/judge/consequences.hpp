// Which differences of one comparison a wrong clause can account for.
#pragma once

#include "impl/judge/failure.hpp"
#include "impl/judge/move_log.hpp"

namespace turnspec {

/// For each failure: whether one of the clauses bears on it, or on something from which it can follow.
[[nodiscard]] std::vector<bool> accounted_for(const GameKit& game, const MoveLog& log,
                                              const ClauseSet& clauses, const std::vector<Failure>& failures);

}  // namespace turnspec
