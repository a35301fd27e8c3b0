// The options that `check` and `verify` share.
#pragma once

#include "impl/cli/command_line.hpp"
#include "impl/judge/judge.hpp"

namespace turnspec::cli {

inline void declare_compare_options(Options& options, CompareOptions& comparing) {
    options.flag("--strict", comparing.strict, "Compare bookkeeping too");
    options.list("--ignore", "POINTER", comparing.ignored, "Do not compare this field; * is any one segment");
}

}  // namespace turnspec::cli
