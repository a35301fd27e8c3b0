// The limits on selections and measures. Each check throws BadInput.
#pragma once

#include "impl/games/sanctum/limits/operations.hpp"

namespace turnspec::sanctum {

/// What a selection or a measure may use where it stands.
struct Freedom {
    bool draws = true;
    bool reads_stats = true;
    bool has_earlier = false;  ///< it is under `then`
    bool has_each = false;     ///< it is the `per` of an operation on minions
};

/// An effect's `of`, `scope`, `only`, `except` and `where`.
void check_reach(const Effect& effect, Freedom may, ActsOn acts_on);
void check_measure(const Measure& measure, const json::object& given, Freedom may);
/// `holder` is the JSON that has the key.
void check_tests(const Tests& tests, const json::object& holder, std::string_view key, Freedom may);

}  // namespace turnspec::sanctum
