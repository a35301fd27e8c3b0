#include "impl/transport/socket.hpp"

#include <algorithm>
#include <mutex>
#include <thread>
#include <vector>

#include <fmt/format.h>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>

#include "impl/support/errors.hpp"
#include "impl/system/os.hpp"
#include "impl/transport/processes.hpp"

namespace turnspec {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;

/// An address that swallows a call must not keep the host's others from their turn.
constexpr auto longest_attempt = 3s;

std::vector<tcp::endpoint> resolve(asio::io_context& io, const Address& address) {
    error_code error;
    const auto found = tcp::resolver(io).resolve(address.host, std::to_string(address.port),
                                                 tcp::resolver::numeric_service, error);
    if (error) throw BadInput(fmt::format("{}: cannot be resolved: {}", address.text(), error.message()));
    std::vector<tcp::endpoint> endpoints;
    for (const auto& entry : found) {
        if (std::ranges::count(endpoints, entry.endpoint()) == 0) endpoints.push_back(entry.endpoint());
    }
    if (address.is_any_loopback) endpoints.emplace_back(asio::ip::address_v6::loopback(), address.port);
    return endpoints;
}

}  // namespace

struct Socket::Parts {
    error_code call(const tcp::endpoint& endpoint, const GivesUp& gives_up) {
        std::optional<error_code> outcome;
        socket.async_connect(endpoint, [&outcome](const error_code& error) { outcome = error; });
        const auto deadline = Clock::now() + longest_attempt;
        do {
            io.run_one_for(waiting_slice);
        } while (!outcome && Clock::now() < deadline && interrupting_signal() == 0 && !gives_up());

        error_code error = outcome.value_or(asio::error::timed_out);
        error_code ignored;
        // A call to a free port of this machine can be given that very port, and then answers itself.
        if (!error && socket.local_endpoint(ignored) == endpoint) error = asio::error::connection_refused;
        if (error) socket.close(ignored);
        while (!outcome) io.run_one();
        return error;
    }

    /// Each message is small and waits for an answer, so none should be held back.
    void send_at_once() {
        error_code ignored;
        socket.set_option(tcp::no_delay(true), ignored);
    }

    asio::io_context io{1};
    asio::executor_work_guard<asio::io_context::executor_type> keep_running{io.get_executor()};
    tcp::socket socket{io};
};

Socket::Socket(std::size_t max_line_bytes) : Channel(max_line_bytes), parts_(std::make_unique<Parts>()) {}

Socket::~Socket() = default;

std::unique_ptr<Socket> Socket::connect(const Address& address, std::size_t max_line_bytes,
                                        const GivesUp& gives_up, std::string& why_not) {
    std::unique_ptr<Socket> made(new Socket(max_line_bytes));
    const std::vector<tcp::endpoint> endpoints = resolve(made->parts_->io, address);
    for (;; std::this_thread::sleep_for(waiting_slice)) {
        for (const tcp::endpoint& endpoint : endpoints) {
            const error_code error = made->parts_->call(endpoint, gives_up);
            throw_if_interrupted();
            if (!error) {
                made->parts_->send_at_once();
                return made;
            }
            if (endpoint == endpoints.front()) why_not = error.message();
        }
        if (gives_up()) return nullptr;
    }
}

void Socket::start_reading(std::span<char> into) {
    parts_->socket.async_read_some(
        asio::buffer(into.data(), into.size()),
        [this](const error_code& error, std::size_t bytes) { has_read(bytes, !error); });
}

void Socket::start_writing(std::string_view text) {
    asio::async_write(parts_->socket, asio::buffer(text.data(), text.size()),
                      [this](const error_code& error, std::size_t) { has_written(!error); });
}

void Socket::wait(Clock::duration patience) {
    if (parts_->io.run_one_for(patience) == 0) parts_->io.poll();
}

void Socket::hang_up() {
    // To close with bytes unread resets the connection, which can cost the peer our last message.
    error_code error;
    parts_->socket.shutdown(tcp::socket::shutdown_send, error);
    for (const auto deadline = Clock::now() + 250ms; !error && can_read() && Clock::now() < deadline;)
        pump(deadline);
    parts_->socket.close(error);
}

struct Listener::Parts {
    std::mutex mutex;
    asio::io_context io;
    std::vector<tcp::acceptor> acceptors;
};

Listener::Listener(const Address& address) : parts_(std::make_unique<Parts>()) {
    std::vector<tcp::acceptor>& acceptors = parts_->acceptors;
    error_code first_error;
    for (tcp::endpoint endpoint : resolve(parts_->io, address)) {
        if (!acceptors.empty()) endpoint.port(address_.port);
        try {
            // On Windows, to reuse an address is to take it from a program that still listens there.
            tcp::acceptor acceptor(parts_->io, endpoint, !os::is_windows);
            acceptor.non_blocking(true);
            if (acceptors.empty())
                address_ = {endpoint.address().to_string(), acceptor.local_endpoint().port()};
            acceptors.push_back(std::move(acceptor));
        } catch (const boost::system::system_error& error) {
            if (!first_error) first_error = error.code();
            // Callers would reach the other program first, whichever of the addresses remain.
            if (acceptors.empty() && error.code() == asio::error::address_in_use) break;
        }
    }
    if (acceptors.empty())
        throw BadInput(fmt::format("cannot listen on {}: {}", address.text(), first_error.message()));
}

Listener::~Listener() = default;

std::unique_ptr<Socket> Listener::accept(std::size_t max_line_bytes, const GivesUp& gives_up) {
    std::unique_ptr<Socket> made(new Socket(max_line_bytes));
    for (; !gives_up(); std::this_thread::sleep_for(10ms)) {
        throw_if_interrupted();
        const std::lock_guard lock(parts_->mutex);
        for (tcp::acceptor& acceptor : parts_->acceptors) {
            error_code error;
            acceptor.accept(made->parts_->socket, error);
            if (!error) {
                made->parts_->send_at_once();
                return made;
            }
            if (error == asio::error::no_descriptors)
                throw BadInput(fmt::format("cannot accept on {}: {}", address_.text(), error.message()));
        }
    }
    return nullptr;
}

}  // namespace turnspec
