// All that is asked of a kernel beyond POSIX. kernel_linux.cpp gives it, and kernel_portable.cpp does
// without.
#pragma once

#include <filesystem>
#include <vector>

namespace turnspec::kernel {

/// Whether `adopt_orphans`, `die_with_parent` and `children_of` do anything.
[[nodiscard]] bool can_adopt_orphans();
/// From now on, the orphans of this process's descendants become its children.
void adopt_orphans();
void die_with_parent();
[[nodiscard]] std::vector<int> children_of(int parent);

/// Whether every thread under a process is known to wait only for its stdin or for its children.
[[nodiscard]] bool waits_for_input(int process);

/// Whether this folder, like /dev/fd, has this process's descriptors.
[[nodiscard]] bool lists_own_descriptors(const std::filesystem::path& folder);

}  // namespace turnspec::kernel
