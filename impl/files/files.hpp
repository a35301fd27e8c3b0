// The files that users write: JSON documents, cards and scenarios. Each function throws BadInput.
#pragma once

#include "impl/files/folders.hpp"
#include "impl/reference/scenario.hpp"
#include "impl/system/input.hpp"

namespace turnspec {

[[nodiscard]] json::value read_json_file(const std::string& path);
/// The starter set, with the cards of this file if the path is not empty.
[[nodiscard]] std::shared_ptr<const CardLibrary> library_with_file(const GameKit& game,
                                                                   const std::string& path);
/// From a file, or else the built-in scenario "GAME/NAME".
[[nodiscard]] Scenario read_scenario(const std::string& path);
/// Under the name that it has among the files of its run.
[[nodiscard]] Scenario read_scenario(const FoundFile& file);
/// The paths themselves, with each folder replaced by the scenario files under it.
[[nodiscard]] FoundFiles find_scenarios(const std::vector<std::string>& paths);

}  // namespace turnspec
