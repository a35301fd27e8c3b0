// The list of scenarios and clauses that a port is known to fail.
#pragma once

#include "impl/reference/scenario.hpp"

namespace turnspec {

struct KnownEntry {
    std::string name;
    std::string place;  ///< in its file
    std::optional<Clause> clause{};
    std::optional<std::string> unknown{};  ///< why it names nothing, if it does not
};

/// One name a line, or a JSON list of names. Comments begin with # or //. `scenarios` are all that
/// an entry may name. Throws BadInput.
[[nodiscard]] std::vector<KnownEntry> read_known_failing(const std::string& path, const GameKit& game,
                                                         const std::vector<std::string>& scenarios);

}  // namespace turnspec
