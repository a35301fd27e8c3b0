// Runs cases on several ports at once, and hands over their outcomes in order.
#pragma once

#include <functional>

#include "impl/check/remote_port.hpp"
#include "impl/judge/cases.hpp"

namespace turnspec {

/// Takes the outcome of a case, and says whether the run goes on.
using Collector = std::function<bool(std::size_t index, Outcome outcome)>;

/// The cases `first`, `first + stride` and so on. One job uses `port`, and each other has a process of
/// its own. Throws what a job or the collector throws.
void run_cases(const CheckContext& context, const Cases& cases, std::size_t first, std::size_t stride,
               Port& port, const PortOptions& options, std::size_t jobs, const Collector& collect);

}  // namespace turnspec
