// The main job: run every case against a port, and boil the failures down to one entry for each fault.
#pragma once

#include <map>

#include "impl/check/remote_port.hpp"
#include "impl/judge/cases.hpp"
#include "impl/judge/faults.hpp"
#include "impl/judge/shrink.hpp"

namespace turnspec {

inline constexpr std::uint64_t default_seed = 1;
inline constexpr std::size_t default_games = 500;

struct CheckOptions {
    PortOptions port;
    CompareOptions comparing;
    std::vector<std::string> only;
    std::vector<std::string> waived;
    std::vector<std::string> scenario_files;
    std::string cards_file;
    std::string known_failing_file;
    std::string transcript_file;
    std::string out = "out";
    std::uint64_t seed = default_seed;
    std::optional<std::size_t> games;
    std::size_t jobs = 1;
    std::size_t shard = 1;
    std::size_t shards = 1;
    std::size_t min_clauses = 0;
    bool no_rulings = false;
    bool no_scenarios = false;
    bool fail_fast = false;
    bool no_shrink = false;
};

struct CaseResult {
    enum class Status : std::uint8_t { passed, failed, skipped, known };

    std::size_t index = 0;
    Status status = Status::passed;
    std::size_t detail = 0;  ///< an index into `faults` or `skip_reasons`
};

struct CheckReport {
    std::string_view game;
    std::uint64_t seed = 0;
    Abilities abilities;
    std::vector<std::string> scenario_names;
    std::vector<CaseResult> results;  ///< of each case, if they are asked for

    std::size_t passed = 0;
    std::size_t failed = 0;
    std::size_t skipped = 0;
    std::size_t known = 0;
    std::vector<std::pair<std::string, std::size_t>> skip_reasons;
    std::size_t comparisons = 0;
    std::size_t known_mismatches = 0;  ///< comparisons and cases that failed as the known-failing list says
    std::size_t values = 0;
    std::size_t excused = 0;
    std::size_t by_chance = 0;
    std::vector<Clause> exercised;
    std::vector<Clause> unexercised;

    std::vector<Fault> faults;
    std::vector<std::string> problems;  ///< what else fails the run, such as a stale known-failing entry
    std::vector<std::string> remarks;
    bool interrupted = false;

    [[nodiscard]] ExitCode exit_code() const;
    [[nodiscard]] bool compared_nothing() const;
};

/// Throws BadInput for a wrong option or file, and if the command cannot be started.
[[nodiscard]] CheckReport check(const GameKit& game, const CheckOptions& options, bool keeps_results);

}  // namespace turnspec
