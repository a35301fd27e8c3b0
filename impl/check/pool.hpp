// Runs cases on several ports at once, and hands over their outcomes in order.
#pragma once

#include <functional>

#include "impl/check/remote_port.hpp"
#include "impl/judge/cases.hpp"

namespace turnspec {

/// Takes the outcome of a case, and says whether the run goes on.
using Collector = std::function<bool(std::size_t index, Outcome outcome)>;

/// The cases `first`, `first + stride` and so on. One job uses `port`, and each other has a process or a
/// connection of its own. A job takes no case while it has no connection, so an engine may serve fewer than
/// `jobs`. Throws what a job or the collector throws, and PortGone if no job has had a connection for too
/// long.
void run_cases(const CheckContext& context, const Cases& cases, std::size_t first, std::size_t stride,
               RemotePort& port, std::size_t jobs, const Collector& collect);

}  // namespace turnspec
