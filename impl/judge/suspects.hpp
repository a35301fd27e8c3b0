// Which clauses one failed comparison points to. blame.hpp weighs them against the rest of the run.
#pragma once

#include "impl/judge/failure.hpp"
#include "impl/judge/move_log.hpp"

namespace turnspec {

/// Whether a note on this place has a say in the value at the path.
[[nodiscard]] bool bears_on(const Pattern& place, const Pattern& path);
/// Whether the clause says that the value at the path is left alone.
[[nodiscard]] bool is_kept_by(Clause clause, const Pattern& path);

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
