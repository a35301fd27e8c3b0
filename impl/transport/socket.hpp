// TCP connections, made or accepted. Boost.Asio stays in socket.cpp, since it compiles slowly.
#pragma once

#include <memory>
#include <string>

#include "impl/transport/address.hpp"
#include "impl/transport/channel.hpp"

namespace turnspec {

class Socket final : public Channel {
  public:
    /// Tries each address of the host, again and again until one answers. If it has to give up, it returns
    /// null and says `why_not`. Throws BadInput for a name that has no address.
    [[nodiscard]] static std::unique_ptr<Socket> connect(const Address& address, std::size_t max_line_bytes,
                                                         const GivesUp& gives_up, std::string& why_not);
    ~Socket() override;

    /// Ends the conversation, and gives the peer a moment to read what was sent.
    void hang_up();

  private:
    friend class Listener;
    struct Parts;

    explicit Socket(std::size_t max_line_bytes);
    void start_reading(std::span<char> into) override;
    void start_writing(std::string_view text) override;
    void wait(Clock::duration patience) override;

    std::unique_ptr<Parts> parts_;
};

/// Listens on each address of a host, with the same port for all. Threads may share one.
class Listener {
  public:
    /// Throws BadInput.
    explicit Listener(const Address& address);
    ~Listener();

    /// The first address that it got, whose port is never 0.
    [[nodiscard]] const Address& address() const { return address_; }
    /// Null if it has to give up. Throws BadInput if the system has no room for a connection.
    [[nodiscard]] std::unique_ptr<Socket> accept(std::size_t max_line_bytes, const GivesUp& gives_up);

  private:
    struct Parts;

    std::unique_ptr<Parts> parts_;
    Address address_;
};

}  // namespace turnspec
