// With POSIX alone, a port is ended through its process group, and one that does not flush its hello is found
// out only by the start timeout.
#include "impl/system/posix/kernel.hpp"

namespace turnspec::kernel {

bool can_adopt_orphans() { return false; }

void adopt_orphans() {}

void die_with_parent() {}

std::vector<int> children_of(int) { return {}; }

bool waits_for_input(int) { return false; }

bool lists_own_descriptors(const std::filesystem::path&) { return false; }

}  // namespace turnspec::kernel
