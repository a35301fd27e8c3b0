// The command that shows a fault again.
#pragma once

#include "impl/check/check.hpp"
#include "impl/check/verify_files.hpp"
#include "impl/files/claims.hpp"

namespace turnspec {

inline constexpr std::string_view default_out = "out";

/// Where a file of the run will not do a second time, such as stdin, a copy goes into the folder `out`.
void add_reruns(RunReport& report, const CheckOptions& options, const std::string& out, FileClaims& files);
/// Without a folder, a fault that needs such a copy gets no command.
void add_reruns(RunReport& report, const VerifyOptions& options, const FoundFiles& traces,
                const std::string& out, FileClaims& files);

/// The word by which the user called the program, if they cannot call it by its name alone.
void remember_program(std::string_view word);

}  // namespace turnspec
