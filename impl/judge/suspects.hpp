// Which clauses one failed comparison points to. FaultFinder weighs them against the rest of the run.
#pragma once

#include "impl/judge/failure.hpp"
#include "impl/judge/move_log.hpp"

namespace turnspec {

/// A failure that only the step can be blamed for.
[[nodiscard]] Failure step_failure(const GameKit& game, const MoveLog& log, Failure::Kind kind,
                                   std::string message);
/// One for each difference, with the clauses that bear on it.
[[nodiscard]] std::vector<Failure> field_failures(const GameKit& game, const MoveLog& log,
                                                  std::vector<Difference> differences);
/// For an input that one side refused and the other did not.
[[nodiscard]] Failure verdict_failure(const GameKit& game, const MoveLog& log,
                                      std::optional<std::string_view> refusal, const json::value* port_code);

}  // namespace turnspec
