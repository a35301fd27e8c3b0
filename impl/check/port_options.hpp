// How a port is reached, and how long it may take.
#pragma once

#include <string>
#include <vector>

namespace turnspec {

/// One of `command`, `listen` and `connect` is given.
struct PortOptions {
    std::vector<std::string> command;
    std::string listen;             ///< the address to which the port connects
    std::string connect;            ///< the address at which the port listens
    double timeout = 5;             ///< seconds for a reply
    double start_timeout = 120;     ///< seconds for the hello, and for the first connection with it
    double reconnect_timeout = 10;  ///< the same, after a connection is lost
    bool keeps_transcript = false;
    /// In lockstep, "--listen" and "listening on" are the peer's. The options are then --port-listen and
    /// --port-connect.
    bool is_beside_a_peer = false;

    [[nodiscard]] bool is_over_tcp() const { return !listen.empty() || !connect.empty(); }
    /// Throws BadInput unless there is exactly one sound way to the port. `call` is such as "check sanctum".
    void validate(const std::string& call) const;
    /// The last words of a command line that reaches the same port in the same way, not yet quoted.
    [[nodiscard]] std::vector<std::string> rerun_words() const;
};

}  // namespace turnspec
