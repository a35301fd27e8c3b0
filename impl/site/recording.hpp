// Games as the viewer reads them. assets/viewer/types.js describes the JSON.
#pragma once

#include "impl/judge/run_report.hpp"
#include "impl/reference/scenario.hpp"

namespace turnspec::site {

struct Recording {
    const GameKit* game = nullptr;
    json::object replay;
    std::optional<std::string> failure{};  ///< as a terminal shows it
    /// A trace may be too long to hold as JSON values. In place of the replay's `moves`, it has their text in
    /// pieces.
    std::vector<std::string> long_moves{};
};

[[nodiscard]] Recording record_scenario(const Scenario& scenario);
/// How a trace is to be read, as for `verify`.
struct TraceReading {
    CompareOptions comparing{};
    std::string cards_file{};
};

/// A scenario or a trace, whichever the file holds. Throws BadInput.
[[nodiscard]] Recording record_file(const std::string& path, const TraceReading& reading);
/// A whole game between the built-in players.
[[nodiscard]] Recording record_simulation(const GameKit& game);
[[nodiscard]] Recording record_fault(const Fault& fault, const RunReport& report);

}  // namespace turnspec::site
