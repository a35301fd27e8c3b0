// Why a script does not run, where the system's own words mislead.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace turnspec {

[[nodiscard]] bool is_batch_file(const std::filesystem::path& program);

/// A sentence on what keeps this file from being started, or nothing.
[[nodiscard]] std::string script_hint(const std::filesystem::path& program);
/// The same for a command that started and at once died, as `env` and a shell do of a script with CRLF.
[[nodiscard]] std::string line_ending_hint(const std::vector<std::string>& command);

}  // namespace turnspec
