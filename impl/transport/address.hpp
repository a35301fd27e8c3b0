// A TCP address, as a user types it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace turnspec {

struct Address {
    std::string host;
    std::uint16_t port = 0;
    bool is_any_loopback = false;  ///< no host was given, so ::1 will do as well

    /// From "HOST:PORT", "[IPV6]:PORT", or a port alone, which is on loopback. Throws BadInput.
    [[nodiscard]] static Address parse(std::string_view text);
    [[nodiscard]] std::string text() const;
};

}  // namespace turnspec
