// What Boost.Process leaves to the system: signals, orphans, and a look at a child that does not collect it.
#pragma once

#include <exception>
#include <optional>
#include <string>

namespace turnspec {

/// Ctrl-C, or a signal like it, has come.
struct Interrupted : std::exception {};

/// From now on such a signal makes every wait throw Interrupted, and orphans of children become children
/// of this process. Call it before any thread, child or socket is made.
void supervise_children();
/// The signal that has come, or 0.
[[nodiscard]] int interrupting_signal();
void throw_if_interrupted();
/// Kills and collects whatever the children have left behind, even outside their groups.
void sweep_up_orphans();

/// Undoes an inherited SIG_IGN for SIGCHLD, under which the system would forget how children ended.
void keep_exit_codes();
/// For a child that is about to exec: it should not ignore what this program does.
void restore_ignored_signals();
void keep_from_children(int descriptor);

struct Ending {
    bool is_by_signal = false;
    int number = 0;  ///< the exit code or the signal

    [[nodiscard]] bool is_clean() const { return !is_by_signal && number == 0; }
    /// Such as "exited with code 3".
    [[nodiscard]] std::string text() const;
};

/// How a child has ended, if it has. Boost.Process would collect it, and its id, which is its group's too,
/// could then pass to a stranger before the group is killed.
[[nodiscard]] std::optional<Ending> ending_of(int child);
void ask_group_to_end(int leader);
/// Whether every thread under a process only waits for its stdin or for its children.
[[nodiscard]] bool waits_for_input(int process);

}  // namespace turnspec
