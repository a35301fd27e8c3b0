// A conversation with one peer over TCP, in which any trouble is the end.
#pragma once

#include <memory>
#include <string>

#include "impl/transport/socket.hpp"

namespace turnspec {

/// Throws BadInput for an address that cannot be used, and PeerFault for all that goes wrong later.
class Connection {
  public:
    /// The timeout holds for connecting, and for each whole line.
    Connection(double timeout_seconds, std::size_t max_line_bytes)
        : timeout_(timeout_seconds), max_line_bytes_(max_line_bytes) {}

    /// Returns the address that it got, whose port is never 0.
    Address listen(const Address& address);
    /// Waits for one peer, and then stops listening.
    void accept();
    /// Tries all of the host's addresses, again and again until the timeout.
    void connect(const Address& address);

    /// Throws no PeerFault: the next `receive` tells the cause, or finds the peer's last words.
    void send(std::string line);
    [[nodiscard]] std::string receive();
    /// Gives the peer a moment to read what was sent.
    void hang_up();

  private:
    double timeout_;
    std::size_t max_line_bytes_;
    std::unique_ptr<Listener> listener_;
    std::unique_ptr<Socket> socket_;
    bool is_clogged_ = false;  ///< the peer did not take a line in time
};

}  // namespace turnspec
