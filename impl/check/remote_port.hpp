// The runner's side of the port protocol (spec/protocol.md).
#pragma once

#include "impl/judge/port.hpp"
#include "impl/transport/child.hpp"

namespace turnspec {

struct PortOptions {
    std::vector<std::string> command;
    double timeout = 5;          ///< seconds for a reply
    double start_timeout = 120;  ///< seconds for the hello
    bool keeps_transcript = false;
};

/// Starts its process when it is first needed, and again after a fault that leaves it unusable. Each
/// request throws PortFault, Unsupported or Interrupted.
class RemotePort final : public Port {
  public:
    RemotePort(const GameKit& game, const PortOptions& options) : game_(game), options_(options) {}

    const Abilities& hello() override;
    void load(const Match& match) override;
    const json::value* input(const json::value& input) override;
    const json::value& advance() override;
    const json::value& state() override;

    void stop() override { child_.reset(); }

    [[nodiscard]] const std::string& last_request() const override { return request_; }
    [[nodiscard]] std::size_t requests() const override { return requests_; }
    std::string take_log() override;
    std::string take_transcript() override { return std::exchange(transcript_, {}); }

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
