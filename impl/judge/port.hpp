// A port, as the judge sees it: the requests of spec/protocol.md, however they travel.
#pragma once

#include "impl/judge/failure.hpp"
#include "impl/judge/habits.hpp"

namespace turnspec {

/// What a port says of itself in its hello.
struct Abilities : Habits {
    enum class Stops { step, phase, input };
    BOOST_DESCRIBE_NESTED_ENUM(Stops, step, phase, input)

    std::string name = "the port";
    Stops stops = Stops::step;
    std::optional<std::vector<std::string_view>> loads{};
    std::optional<std::vector<std::string>> cards{};
    bool deals = false;
    std::vector<std::string> slips{};  ///< a message for each key that is nearly one of ours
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

/// Each request throws PortFault or Unsupported.
class Port {
  public:
    virtual ~Port() = default;

    virtual const Abilities& hello() = 0;
    virtual void load(const Match& match) = 0;
    /// The port's code if it refused, valid until the next request.
    virtual const json::value* input(const json::value& input) = 0;
    /// Gets the first look at a reply's state, if that is easily read. It may be empty.
    using IsExpected = std::function<bool(const Token& state)>;
    // A state is valid until the next request. It is null if it was the expected one.
    virtual const json::value* advance_unless(const IsExpected& is_expected) = 0;
    virtual const json::value* state_unless(const IsExpected& is_expected) = 0;
    const json::value& advance() { return *advance_unless({}); }
    const json::value& state() { return *state_unless({}); }
    /// For a whole request `new`.
    virtual const json::value& deal(const json::object& request) = 0;
    /// Ends the conversation, so that the next request meets a fresh port.
    virtual void stop() = 0;

    [[nodiscard]] virtual const std::string& last_request() const = 0;
    [[nodiscard]] virtual std::size_t requests() const = 0;
    /// The end of what it has logged since this was last called.
    virtual std::string take_log() = 0;
    virtual std::string take_transcript() = 0;
};

}  // namespace turnspec
