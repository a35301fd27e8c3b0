// Traces: a game as JSON lines. The first has the cards and the state, and the rest inputs and states.
#pragma once

#include "impl/judge/judge.hpp"
#include "impl/reference/scenario.hpp"

namespace turnspec {

struct Verification {
    std::size_t inputs = 0;
    std::size_t states = 0;
    std::size_t values = 0;
    std::vector<std::string> unknown_keys;
    std::optional<Failure> failure;
    std::string place;  ///< of the line that failed
};

/// Holds a trace to the reference, up to its first difference. `started` gets the reference as it is
/// loaded, and `observer` each move. Throws BadInput.
[[nodiscard]] Verification verify(Lines& trace, const CompareOptions& comparing,
                                  const std::function<void(const Match&)>& started = {},
                                  const Observer& observer = {});

}  // namespace turnspec
