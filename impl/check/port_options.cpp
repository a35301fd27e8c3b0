#include "impl/check/port_options.hpp"

#include <tuple>

#include <fmt/format.h>

#include "impl/support/errors.hpp"
#include "impl/transport/address.hpp"

namespace turnspec {

void PortOptions::validate(const std::string& call) const {
    if (command.empty() && !is_over_tcp()) {
        throw BadInput(fmt::format(
            "the port's command is missing: turnspec {} -- COMMAND..., or --listen or --connect ADDRESS",
            call));
    }
    const std::string dashes = is_beside_a_peer ? "--port-" : "--";
    if ((!listen.empty() && !connect.empty()) || (is_over_tcp() && !command.empty()))
        throw BadInput(fmt::format("give only one of {0}listen, {0}connect and -- COMMAND", dashes));
    if (!listen.empty()) from_source(dashes + "listen", [&] { std::ignore = Address::parse(listen); });
    if (connect.empty()) return;
    from_source(dashes + "connect", [&] {
        if (Address::parse(connect).port == 0)
            throw BadInput("give the port at which the engine listens, not 0");
    });
}

std::vector<std::string> PortOptions::rerun_words() const {
    std::vector<std::string> words;
    const auto add_seconds = [&](const char* option, double PortOptions::*seconds) {
        if (this->*seconds != PortOptions().*seconds)
            words.insert(words.end(), {option, fmt::to_string(this->*seconds)});
    };
    add_seconds("--timeout", &PortOptions::timeout);
    add_seconds("--start-timeout", &PortOptions::start_timeout);
    add_seconds("--reconnect-timeout", &PortOptions::reconnect_timeout);
    if (!listen.empty()) words.insert(words.end(), {"--listen", listen});
    if (!connect.empty()) words.insert(words.end(), {"--connect", connect});
    if (!command.empty()) words.emplace_back("--");
    words.insert(words.end(), command.begin(), command.end());
    return words;
}

}  // namespace turnspec
