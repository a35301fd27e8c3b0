// Traces: a game as JSON lines. The first has the cards and the state, and the rest inputs and states.
#pragma once

#include "impl/judge/judge.hpp"
#include "impl/judge/outcome.hpp"
#include "impl/reference/scenario.hpp"

namespace turnspec {

struct TraceOptions {
    CompareOptions comparing{};
    Excuses excuses{};
    json::object cards{};  ///< the team's own, under those of the trace
    bool opaque_cards = false;
    bool stops_at_failure = false;
    bool keeps_deviations = false;
    std::function<void(const Match&)> started{};  ///< gets the reference as it is loaded
    Observer observer{};                          ///< and each move that it makes by its own generator
    /// Gets the moves since the last state, if other draws fit the engine's better.
    std::function<void(const MoveLog&)> retraced{};
    std::function<void(const Match&)> agreed{};       ///< gets the reference as it goes on from each state
    std::function<void(const json::value&)> noted{};  ///< gets each line's `note`, after the rest of the line
};

struct Verification {
    Outcome outcome;
    int edition = first_edition;
    std::vector<std::string> unknown_keys;
    std::set<std::string> opaque_cards;
    std::optional<std::string> bad_input;  ///< why the rest of the trace could not be read
};

/// Throws BadInput.
[[nodiscard]] json::object read_trace_header(Lines& trace);
/// Holds the rest of a trace to the reference. Throws BadInput only for the header.
[[nodiscard]] Verification verify(Lines& trace, const json::object& header, const std::string& name,
                                  const TraceOptions& options);

}  // namespace turnspec
