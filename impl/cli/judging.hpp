// What `check`, `verify` and `merge` share: their options, and how they hand in a report.
#pragma once

#include "impl/check/judging_options.hpp"
#include "impl/cli/command_line.hpp"
#include "impl/files/claims.hpp"
#include "impl/judge/run_report.hpp"

namespace turnspec::cli {

void declare_compare_options(Options& options, CompareOptions& comparing);
void declare_judging_options(Options& options, JudgingOptions& judging);
void declare_thresholds(Options& options, std::size_t& min_clauses, bool& must_be_complete);
/// Throws BadInput for options that do not go together.
void claim_files(FileClaims& files, const JudgingOptions& judging);

struct Reports {
    std::string out{};
    std::string json_file{};
    std::string junit_file{};
    std::string html_file{};
    bool out_is_given = false;

    void declare(Options& options);
    void claim(FileClaims& files) const;
    /// Writes the reproductions, calls `finish`, writes every report and prints the last. Gives the exit
    /// code.
    int hand_in(RunReport& report, FileClaims& files, const std::function<void()>& finish = {}) const;
};

/// For --write-known-failing. A run that is not `whole` leaves the entries that it did not reach.
void write_baseline(RunReport& report, const JudgingOptions& judging, bool whole);

}  // namespace turnspec::cli
