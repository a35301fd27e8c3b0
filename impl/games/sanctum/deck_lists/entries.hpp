// One line of a deck list, and the ways in which players give a count and a name in it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace turnspec::sanctum {

struct Reading {
    std::string name;
    int copies = 1;  ///< it stops at a number that no deck may have
    /// The number can hardly be anything but a count, as it can in a title such as "War deck 2".
    bool is_surely_a_count = false;
};

/// Without its comment, and with ASCII for the spaces, dashes, quotes and signs that editors put in.
[[nodiscard]] std::string plain_entry(std::string_view line);
/// Every way to read a plain entry as a count and a name, the likeliest first.
[[nodiscard]] std::vector<Reading> counted_readings(std::string_view entry);

}  // namespace turnspec::sanctum
