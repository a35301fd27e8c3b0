// The folder of conformance vectors, for a port's own test runner.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "impl/game/game.hpp"

namespace turnspec {

/// Not .json, because a test runner may take every such file in the folder for a vector.
inline constexpr std::string_view vector_index = "index.jsonl";

/// The text of each vector and of the index, by file name. `only` is as for `check`: a vector is kept if it
/// runs such a step, or shows or exercises such a clause. Throws BadInput if none is.
[[nodiscard]] std::map<std::string, std::string> vector_files(const GameKit& game,
                                                              const std::vector<std::string>& only);

}  // namespace turnspec
