// All that a check reads before it starts the port, so that a wrong file costs no start.
#pragma once

#include "impl/check/check.hpp"
#include "impl/reference/scenario.hpp"

namespace turnspec {

struct Plan {
    /// Throws BadInput.
    Plan(const GameKit& game, const CheckOptions& options);

    std::shared_ptr<const CardLibrary> library;
    std::vector<Scenario> scenarios;
    std::size_t games;
    Excuses excuses;
    std::vector<std::string> left_out;  ///< of the folders of scenarios
    /// A message for each scenario that a correction makes fail. Only an older port may be given those, cut
    /// short.
    std::vector<std::string> outdated;
    json::object settings;  ///< what decides which cases run, and how they are judged
};

/// The cards that are not the starter set's.
[[nodiscard]] json::object team_cards_in(const CardLibrary& library);

}  // namespace turnspec
