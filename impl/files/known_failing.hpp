// The list of what an engine is known to fail (docs/formats.md).
#pragma once

#include "impl/judge/run_report.hpp"

namespace turnspec {

/// One entry a line, or a JSON list of them. Comments begin with # or //. `cases` are all that an entry may
/// name. Throws BadInput.
[[nodiscard]] std::vector<KnownEntry> read_known_failing(const std::string& path, const GameKit& game,
                                                         const std::vector<std::string>& cases);

struct Baseline {
    std::string text;
    std::size_t entries = 0;
    std::size_t left_out = 0;  ///< kinds of failure that no entry can excuse
};

/// The narrowest list that covers these. A run that is not `whole` keeps the entries that it did not reach.
[[nodiscard]] Baseline baseline_for(const std::set<Deviation>& deviations, const RunReport& report,
                                    bool whole);

}  // namespace turnspec
