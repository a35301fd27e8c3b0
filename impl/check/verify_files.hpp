// The other way to check an engine: by the games that it has logged.
#pragma once

#include "impl/check/judging_options.hpp"
#include "impl/files/folders.hpp"
#include "impl/judge/run_report.hpp"

namespace turnspec {

struct VerifyOptions : JudgingOptions {
    bool opaque_cards = false;
};

/// Each trace is a case. One that cannot be read is named in the report, and the rest are still judged.
/// Throws BadInput for a wrong option, and if none can be read.
[[nodiscard]] RunReport verify_files(const FoundFiles& traces, const VerifyOptions& options);

}  // namespace turnspec
