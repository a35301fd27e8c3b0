#include "impl/transport/address.hpp"

#include <fmt/format.h>

#include "impl/support/errors.hpp"
#include "impl/support/text.hpp"

namespace turnspec {

Address Address::parse(std::string_view text) {
    const std::size_t colon = text.rfind(':');
    std::string_view host = colon == std::string_view::npos ? "" : text.substr(0, colon);
    const std::string_view digits = text.substr(colon + 1);
    const bool bracketed = host.starts_with('[') && host.ends_with(']');
    if (bracketed) host = host.substr(1, host.size() - 2);

    const auto port = whole_number<std::uint16_t>(digits);
    if (!port || (!bracketed && host.find(':') != std::string_view::npos)) {
        throw BadInput(fmt::format(
            "\"{}\" is not ADDRESS:PORT with a port up to 65535, such as 127.0.0.1:7000", abridged(text)));
    }
    return {std::string(host.empty() ? "127.0.0.1" : host), *port, host.empty()};
}

std::string Address::text() const {
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                               : fmt::format("[{}]:{}", host, port);
}

}  // namespace turnspec
