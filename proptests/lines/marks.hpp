// What the marked copy of the model (.dev/lines/marks.mjs) and the program that runs it share.
#pragma once

#include <vector>

#include <turnspec/core/clauses.hpp>

namespace turnspec::test {

inline constexpr int first_mark = 10'000;

/// The clause that each mark stands for.
extern const std::vector<Clause> marked_clauses;

/// Records that the mark was reached, if this is one, and gives its clause.
Clause unmarked(Clause clause);

}  // namespace turnspec::test
