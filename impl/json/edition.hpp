// Editions of the rules. The model has the latest alone, and each clause records the one that brought it.
#pragma once

#include "impl/json/json.hpp"

namespace turnspec {

inline constexpr int first_edition = 1;
inline constexpr int latest_edition = 2;

/// The `edition` of a hello or of a file's first line: the first, if it gives none. Throws BadInput, also for
/// one that is later than this release.
[[nodiscard]] int read_edition(const json::object& declaration);

}  // namespace turnspec
