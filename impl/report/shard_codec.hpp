// A run's report in full, as `merge` needs it. Only the release that wrote it can read it.
#pragma once

#include "impl/judge/run_report.hpp"

namespace turnspec {

[[nodiscard]] json::object write_shard(const RunReport& report);
/// From a whole JSON report. Throws BadInput.
[[nodiscard]] RunReport read_shard(const json::object& json_report);

}  // namespace turnspec
