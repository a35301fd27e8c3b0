// What concerns all of this process's children at once: signals, orphans, and what /proc says of them.
#pragma once

#include <sys/types.h>

#include <exception>

namespace turnspec {

/// Ctrl-C, or a signal like it, has come.
struct Interrupted : std::exception {};

/// From now on such a signal makes every wait for a child throw Interrupted, and orphans of children
/// become children of this process.
void supervise_children();
/// The signal that has come, or 0.
[[nodiscard]] int interrupting_signal();
/// Kills and collects whatever the children have left behind, even outside their groups.
void sweep_up_orphans();

/// Whether every thread under a process only waits for its stdin or for its children.
[[nodiscard]] bool waits_for_input(pid_t process);

}  // namespace turnspec
