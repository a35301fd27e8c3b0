// The commands that only Sanctum has.
#pragma once

#include "impl/cli/command_line.hpp"

namespace turnspec::cli {

void add_lockstep_commands(CommandLine& commands);

}  // namespace turnspec::cli
