// The runner's side of the port protocol (spec/protocol.md).
#pragma once

#include "impl/check/child.hpp"
#include "impl/check/failure.hpp"
#include "impl/games/game.hpp"

namespace turnspec {

struct PortOptions {
    std::vector<std::string> command;
    double timeout = 5;          ///< seconds for a reply
    double start_timeout = 120;  ///< seconds for the hello
    bool keeps_transcript = false;
};

/// What a port says of itself in its hello.
struct Abilities {
    enum class Stops { step, phase, input };
    BOOST_DESCRIBE_NESTED_ENUM(Stops, step, phase, input)

    std::string name;
    Stops stops = Stops::step;
    std::optional<std::vector<std::string_view>> loads{};
    std::optional<std::vector<std::string>> cards{};
    bool own_rng = false;
};

/// The port did not give a usable reply.
struct PortFault : std::runtime_error {
    PortFault(Failure::Kind of_kind, const std::string& message)
        : std::runtime_error(message), kind(of_kind) {}
    Failure::Kind kind;
};

/// The port declined a request.
struct Unsupported : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Starts its process when it is first needed, and again after a fault that leaves it unusable. Each
/// request throws PortFault, Unsupported or Interrupted.
class Port {
  public:
    Port(const GameKit& game, const PortOptions& options) : game_(game), options_(options) {}

    const Abilities& hello();
    void load(const Match& match);
    /// The port's code if it refused, valid until the next request.
    const json::value* input(const json::value& input);
    // A state is valid until the next request.
    const json::value& advance();
    const json::value& state();

    /// Ends the process, so that the next request gets a fresh one.
    void stop() { child_.reset(); }

    [[nodiscard]] const std::string& last_request() const { return request_; }
    [[nodiscard]] std::size_t requests() const { return requests_; }
    /// The end of what it has logged since this was last called.
    std::string take_log();
    std::string take_transcript() { return std::exchange(transcript_, {}); }

  private:
    const json::object& ask(std::string request, double seconds);
    bool read_reply(std::string_view line);
    const json::value& ask_for_state(std::string_view request);
    [[noreturn]] void fail(Failure::Kind kind, const std::string& message);
    [[noreturn]] void fail(Child::Trouble trouble, double seconds);
    [[noreturn]] void wrong_reply(std::string_view wanted);

    const GameKit& game_;
    const PortOptions& options_;
    std::optional<Child> child_;
    Abilities abilities_;
    std::string request_;
    std::size_t requests_ = 0;
    std::string last_log_;
    std::string transcript_;
    std::vector<unsigned char> buffer_ = std::vector<unsigned char>(1 << 18);
    json::monotonic_resource memory_{buffer_.data(), buffer_.size()};
    std::optional<json::value> reply_;
};

}  // namespace turnspec
