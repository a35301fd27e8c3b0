// Joins the shards of a check into what one run would have given.
#pragma once

#include "impl/judge/run_report.hpp"

namespace turnspec {

struct Shard {
    std::string path;
    RunReport report;
};

/// Throws BadInput for a shard that is missing, repeated, or of another run.
[[nodiscard]] RunReport merge(std::vector<Shard> shards);

}  // namespace turnspec
