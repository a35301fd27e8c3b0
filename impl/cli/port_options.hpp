// The options that say how a port is reached.
#pragma once

#include "impl/check/port_options.hpp"
#include "impl/cli/command_line.hpp"

namespace turnspec::cli {

inline void declare_port_options(Options& options, PortOptions& port) {
    options.trailing_command(port.command);
    options.text("--listen", "ADDRESS", port.listen,
                 "In place of a command: the port connects to HOST:PORT, or to a PORT on loopback");
    options.text("--connect", "ADDRESS", port.connect, "In place of a command: the port listens there");
    options.seconds("--timeout", port.timeout, "For each reply");
    options.seconds("--start-timeout", port.start_timeout,
                    "For the reply to hello, and the first connection");
    options.seconds("--reconnect-timeout", port.reconnect_timeout, "For the next connection, if one is lost");
}

}  // namespace turnspec::cli
