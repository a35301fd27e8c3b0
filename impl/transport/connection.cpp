#include "impl/transport/connection.hpp"

#include <utility>

#include <fmt/format.h>
#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include "impl/support/errors.hpp"
#include "impl/support/text.hpp"

namespace turnspec {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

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
    return {std::string(host.empty() ? "127.0.0.1" : host), *port};
}

std::string Address::text() const {
    return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                               : fmt::format("[{}]:{}", host, port);
}

struct Connection::Parts {
    Parts(double seconds, std::size_t bytes) : timeout(seconds), max_line_bytes(bytes) {}

    /// Runs the operation that `start` begins with a handler. One that is late closes the connection.
    error_code await(double seconds, auto start) {
        error_code outcome;
        start([&outcome](const error_code& error, const auto&...) { outcome = error; });
        io.restart();
        io.run_for(std::chrono::ceil<std::chrono::microseconds>(std::chrono::duration<double>(seconds)));
        if (io.stopped()) return outcome;
        close();
        io.run();
        return asio::error::timed_out;
    }

    void close() {
        error_code ignored;
        acceptor.close(ignored);
        socket.close(ignored);
    }

    tcp::resolver::results_type resolve(const Address& address) {
        error_code error;
        auto endpoints = tcp::resolver(io).resolve(address.host, std::to_string(address.port),
                                                   tcp::resolver::numeric_service, error);
        if (error) throw BadInput(fmt::format("{}: cannot be resolved: {}", address.text(), error.message()));
        return endpoints;
    }

    /// Each message is small and waits for an answer, so none should be held back.
    void send_at_once() {
        error_code ignored;
        socket.set_option(tcp::no_delay(true), ignored);
    }

    double timeout;
    std::size_t max_line_bytes;
    asio::io_context io;
    tcp::acceptor acceptor{io};
    tcp::socket socket{io};
    std::string received;
};

Connection::Connection(double timeout_seconds, std::size_t max_line_bytes)
    : parts_(std::make_unique<Parts>(timeout_seconds, max_line_bytes)) {}

Connection::~Connection() = default;

Address Connection::listen(const Address& address) {
    try {
        parts_->acceptor = tcp::acceptor(parts_->io, parts_->resolve(address).begin()->endpoint());
        const tcp::endpoint own = parts_->acceptor.local_endpoint();
        return {own.address().to_string(), own.port()};
    } catch (const boost::system::system_error& error) {
        throw BadInput(fmt::format("cannot listen on {}: {}", address.text(), error.code().message()));
    }
}

void Connection::accept() {
    Parts& own = *parts_;
    const error_code error =
        own.await(own.timeout, [&](auto done) { own.acceptor.async_accept(own.socket, done); });
    if (error == asio::error::timed_out)
        throw PeerFault(fmt::format("nobody joined within the timeout of {} s", own.timeout));
    if (error) throw PeerFault(fmt::format("no peer could be accepted: {}", error.message()));
    own.acceptor.close();
    own.send_at_once();
}

void Connection::connect(const Address& address) {
    Parts& own = *parts_;
    const auto endpoints = own.resolve(address);
    const error_code error =
        own.await(own.timeout, [&](auto done) { asio::async_connect(own.socket, endpoints, done); });
    if (error) throw PeerFault(fmt::format("cannot connect to {}: {}", address.text(), error.message()));
    own.send_at_once();
}

void Connection::send(std::string line) {
    Parts& own = *parts_;
    line += '\n';
    own.await(own.timeout, [&](auto done) { asio::async_write(own.socket, asio::buffer(line), done); });
}

std::string Connection::receive() {
    Parts& own = *parts_;
    if (!own.socket.is_open())
        throw PeerFault(fmt::format("the peer read nothing within the timeout of {} s", own.timeout));
    const error_code error = own.await(own.timeout, [&](auto done) {
        asio::async_read_until(own.socket, asio::dynamic_buffer(own.received, own.max_line_bytes + 1), '\n',
                               done);
    });
    if (!error) {
        std::string line = own.received.substr(0, own.received.find('\n'));
        own.received.erase(0, line.size() + 1);
        return line;
    }

    const std::string_view when = own.received.empty() ? "" : " in the middle of a line";
    if (error == asio::error::not_found)
        throw PeerFault(
            fmt::format("the peer sent a message larger than the limit of {} MiB", own.max_line_bytes >> 20));
    if (error == asio::error::timed_out)
        throw PeerFault(fmt::format("the peer went silent{}, past the timeout of {} s", when, own.timeout));
    if (error == asio::error::eof || error == asio::error::connection_reset)
        throw PeerFault(fmt::format("the peer closed the connection{}", when));
    throw PeerFault(fmt::format("the connection failed{}: {}", when, error.message()));
}

void Connection::hang_up() {
    // To close with bytes unread resets the connection, which can cost the peer our last message.
    constexpr double moment = 0.25;
    Parts& own = *parts_;
    error_code error;
    own.socket.shutdown(tcp::socket::shutdown_send, error);
    own.received.clear();
    if (!error) {
        own.await(moment, [&](auto done) {
            asio::async_read(own.socket, asio::dynamic_buffer(own.received, own.max_line_bytes), done);
        });
    }
    own.close();
}

}  // namespace turnspec
