// The seed of every property.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <string>

namespace turnspec::test {

/// It is fixed, unless TURNSPEC_SEED gives another. RC_PARAMS is not read, so no stale setting can skip a
/// property.
inline std::uint64_t property_seed() {
    const char* given = std::getenv("TURNSPEC_SEED");
    return given != nullptr ? std::stoull(given) : 20'090'321;
}

}  // namespace turnspec::test
