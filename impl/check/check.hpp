// The main job: run every case against a port, and boil the failures down to one entry for each fault.
#pragma once

#include "impl/check/judging_options.hpp"
#include "impl/check/remote_port.hpp"
#include "impl/judge/run_report.hpp"

namespace turnspec {

inline constexpr std::uint64_t default_seed = 1;
inline constexpr std::size_t default_games = 500;

struct CheckOptions : JudgingOptions {
    PortOptions port;
    std::vector<std::string> only;
    std::vector<std::string> scenario_files;
    std::string transcript_file;
    std::uint64_t seed = default_seed;
    std::optional<std::size_t> games;
    std::size_t repeats = 1;
    std::size_t jobs = 1;
    std::size_t shard = 1;
    std::size_t shards = 1;
    bool odds = false;
    bool no_scenarios = false;
    bool no_shrink = false;
};

/// Throws BadInput for a wrong option or file, and if the command cannot be started.
[[nodiscard]] RunReport check(const GameKit& game, const CheckOptions& options);

}  // namespace turnspec
