// What concerns all children at once: Ctrl-C, orphans, and the ways in which they end.
#pragma once

#include <exception>
#include <optional>
#include <string>

namespace turnspec {

/// Ctrl-C, or a signal like it, has come.
struct Interrupted : std::exception {};

/// From now on such a signal makes every wait throw Interrupted, and on Linux the orphans of children become
/// children of this process. Call it before any thread, child or socket is made.
void supervise_children();
/// The signal that has come, or 0.
[[nodiscard]] int interrupting_signal();
inline void throw_if_interrupted() {
    if (interrupting_signal() != 0) throw Interrupted();
}
/// Kills and collects whatever the children have left behind, even outside their groups.
void sweep_up_orphans();

struct Ending {
    bool is_by_signal = false;  ///< or, on Windows, by an exception
    int number = 0;             ///< the exit code or the signal

    [[nodiscard]] bool is_clean() const { return !is_by_signal && number == 0; }
    /// Such as "exited with code 3".
    [[nodiscard]] std::string text() const;
};

}  // namespace turnspec
