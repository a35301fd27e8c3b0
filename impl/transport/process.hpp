// A program that has been started, with all that it starts in turn. posix/ and windows/ each have their own.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <boost/asio/io_context.hpp>
#include <boost/asio/posix/stream_descriptor.hpp>
#include <boost/asio/windows/stream_handle.hpp>

#include "impl/transport/processes.hpp"

namespace turnspec {

/// Our ends of its standard streams.
struct Pipes {
#ifdef _WIN32
    using Pipe = boost::asio::windows::stream_handle;
#else
    using Pipe = boost::asio::posix::stream_descriptor;
#endif

    explicit Pipes(boost::asio::io_context& io) : input(io), output(io), errors(io) {}

    Pipe input;
    Pipe output;
    Pipe errors;
};

/// Ctrl-C does not reach it.
class Process {
  public:
    /// Opens the pipes. Throws the standard library's or Boost's system_error, or BadInput for an argument.
    Process(const std::filesystem::path& program, const std::vector<std::string>& arguments,
            boost::asio::io_context& io, Pipes& pipes);
    /// Kills it, and its process group or job.
    ~Process();

    [[nodiscard]] std::optional<Ending> ending() const;
    /// False if the system has no way to ask.
    bool ask_to_end();
    /// Whether it is known to do nothing but wait for its stdin.
    [[nodiscard]] bool waits_for_input() const;

  private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace turnspec
