// The JSON Schemas that spec/schemas/ publishes, made from the same field lists that read and write.
#pragma once

#include <map>

#include "impl/json/json.hpp"

namespace turnspec {

/// By file name, such as "sanctum-state.json". Each stands alone.
[[nodiscard]] std::map<std::string, json::object> schemas();

}  // namespace turnspec
