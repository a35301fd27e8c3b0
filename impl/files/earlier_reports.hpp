// Removes the reports of an earlier run before anything can stop this one, so that CI never publishes them.
#pragma once

#include <string>
#include <vector>

namespace turnspec {

struct ReportOptions {
    std::vector<std::string> names;  ///< such as --json
    bool are_also_read = false;      ///< whether the command's inputs are reports too
};

/// Removes the file only if it holds a report: the call may be wrong, as `verify --json game.jsonl` is.
void remove_if_report(const std::string& path);
/// Works on the bare words of a call, which may not parse. It spares any file that another word names.
void remove_earlier_reports(const std::vector<std::string>& words, const ReportOptions& options);

}  // namespace turnspec
