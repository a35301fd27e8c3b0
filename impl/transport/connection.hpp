// Lines over one TCP connection, each with a deadline. Only connection.cpp pays for compiling Boost.Asio.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

namespace turnspec {

struct Address {
    std::string host;
    std::uint16_t port = 0;

    /// From "HOST:PORT", "[IPV6]:PORT", or a port alone, which is on loopback. Throws BadInput.
    [[nodiscard]] static Address parse(std::string_view text);
    [[nodiscard]] std::string text() const;
};

/// Throws BadInput for an address that cannot be used, and PeerFault for all that goes wrong later.
class Connection {
  public:
    /// The timeout holds for connecting, and for each whole line.
    Connection(double timeout_seconds, std::size_t max_line_bytes);
    ~Connection();

    /// Returns the address that it got, whose port is never 0.
    Address listen(const Address& address);
    /// Waits for one peer, and then stops listening.
    void accept();
    void connect(const Address& address);

    /// Never throws: the next `receive` tells the cause, or finds the peer's last words.
    void send(std::string line);
    [[nodiscard]] std::string receive();
    /// Gives the peer a moment to read what was sent.
    void hang_up();

  private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace turnspec
