// What the reference did on the way to a failure, and what the other side did instead.
#pragma once

#include "impl/game/telling.hpp"
#include "impl/judge/faults.hpp"

namespace turnspec {

/// Only the other side's state is known, and not how it got there. So these are changes, and not events.
struct Departure {
    std::vector<std::string> instead;   ///< those that only the other side made
    std::vector<std::string> left_out;  ///< those that only the reference made
};

/// Both sides went on from `agreed`. Nothing if the other side's state is none that the reference can load.
[[nodiscard]] std::optional<Departure> departure_of(const Match& agreed, const Match& reference,
                                                    const json::value& other_state);

/// How many moves of its case came before the steps that it is about. The fault has a library.
[[nodiscard]] std::size_t moves_before_failure(const Fault& fault);

/// A line with its depth and its clauses, safe on a terminal.
[[nodiscard]] std::string told_line_text(const ToldLine& line);
/// A few lines for a report. None if the fault's case does not lead the reference to the failure by itself.
[[nodiscard]] std::vector<std::string> retell(const Fault& fault, std::string_view other_side);

}  // namespace turnspec
