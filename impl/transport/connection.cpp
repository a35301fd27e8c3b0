#include "impl/transport/connection.hpp"

#include <fmt/format.h>

#include "impl/support/errors.hpp"

namespace turnspec {

Address Connection::listen(const Address& address) {
    listener_ = std::make_unique<Listener>(address);
    return listener_->address();
}

void Connection::accept() {
    socket_ = listener_->accept(max_line_bytes_, after_seconds(timeout_));
    listener_.reset();
    if (!socket_) throw PeerFault(fmt::format("nobody joined within the timeout of {} s", timeout_));
}

void Connection::connect(const Address& address) {
    std::string why_not;
    socket_ = Socket::connect(address, max_line_bytes_, after_seconds(timeout_), why_not);
    if (!socket_) {
        throw PeerFault(fmt::format("cannot connect to {}: {}, until the timeout of {} s", address.text(),
                                    why_not, timeout_));
    }
}

void Connection::send(std::string line) {
    line += '\n';
    if (socket_ && socket_->send(line, seconds_from_now(timeout_)) == Channel::Trouble::timeout)
        is_clogged_ = true;
}

std::string Connection::receive() {
    if (is_clogged_)
        throw PeerFault(fmt::format("the peer read nothing within the timeout of {} s", timeout_));
    std::string_view line;
    const auto trouble = socket_->receive(line, seconds_from_now(timeout_));
    if (!trouble) return std::string(line);

    const std::string_view when = socket_->unfinished_line().empty() ? "" : " in the middle of a line";
    if (trouble == Channel::Trouble::line_too_long) {
        throw PeerFault(
            fmt::format("the peer sent a message larger than the limit of {} MiB", max_line_bytes_ >> 20));
    }
    if (trouble == Channel::Trouble::timeout)
        throw PeerFault(fmt::format("the peer went silent{}, past the timeout of {} s", when, timeout_));
    throw PeerFault(fmt::format("the peer closed the connection{}", when));
}

void Connection::hang_up() {
    listener_.reset();
    if (socket_) socket_->hang_up();
}

}  // namespace turnspec
