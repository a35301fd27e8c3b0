// The runner's side of the port protocol (spec/protocol.md).
#pragma once

#include "impl/check/port_options.hpp"
#include "impl/check/reply_reader.hpp"
#include "impl/judge/port.hpp"
#include "impl/transport/child.hpp"
#include "impl/transport/socket.hpp"

namespace turnspec {

/// A port's connection was lost and there has been no other, so that nothing more can be asked.
struct PortGone : std::runtime_error {
    explicit PortGone(const PortOptions& options);
};

/// A port that had answered everything ended badly when its input was closed.
struct BadExit {
    std::string message;
    std::string log;
};

/// Starts its process or gets its connection when it is first needed, and again after a fault that leaves it
/// unusable. Each request throws PortFault, Unsupported, PortGone or Interrupted, and the first BadInput if
/// the port cannot be reached at all.
class RemotePort final : public Port {
  public:
    /// With `listen`, prints "listening on ADDRESS:PORT". Throws BadInput.
    RemotePort(const GameKit& game, const PortOptions& options);
    ~RemotePort() override;

    const Abilities& hello() override;
    void load(const Match& match) override;
    const json::value* input(const json::value& input) override;
    const json::value* advance_unless(const IsExpected& is_expected) override;
    const json::value* state_unless(const IsExpected& is_expected) override;
    const json::value& deal(const json::object& request) override;

    /// A connection is kept: it may be the only one that the engine makes, and a new one would not be fresh.
    void stop() override;
    /// Ends the conversation. Tells of the first of its processes that ended badly, if one did.
    [[nodiscard]] std::optional<BadExit> finish();

    [[nodiscard]] const std::string& last_request() const override { return request_; }
    [[nodiscard]] std::size_t requests() const override { return requests_; }
    std::string take_log() override;
    std::string take_transcript() override { return std::exchange(transcript_, {}); }

    // For several jobs at once.
    [[nodiscard]] const PortOptions& options() const { return options_; }
    /// One with a process or a connection of its own.
    [[nodiscard]] std::unique_ptr<RemotePort> another() const;
    /// Whether a request would first have to wait for a connection.
    [[nodiscard]] bool lacks_connection() const { return options_.is_over_tcp() && !socket_; }
    /// Waits for a connection whose hello is answered, and says whether there is one.
    bool reconnect(const GivesUp& gives_up);
    /// Takes over a bad exit of the other's, and its connection if this one has none.
    void inherit_from(RemotePort& other);

  private:
    /// What it has meant so far when this port wrote lines that were nearly a reply.
    enum class NearMisses { unknown, are_its_log, are_its_replies };

    RemotePort(const GameKit& game, const PortOptions& options, std::shared_ptr<Listener> listener)
        : game_(game), options_(options), listener_(std::move(listener)) {}

    [[nodiscard]] Channel& channel() { return child_ ? static_cast<Channel&>(*child_) : *socket_; }
    void greet(double seconds, const GivesUp& gives_up);
    bool meet(const GivesUp& gives_up);
    const json::object& ask(std::string request, double seconds, const GivesUp& gives_up = {});
    /// False if the reply was the expected state, and has not been read further.
    bool exchange(std::string request, double seconds, const GivesUp& gives_up,
                  const IsExpected& is_expected);
    bool is_expected_state(std::string_view line, const IsExpected& is_expected);
    bool is_reply(std::string_view line);
    const json::object& accepted_reply();
    const json::value* ask_for_state(std::string request, const IsExpected& is_expected);
    [[noreturn]] void fail(Failure::Kind kind, const std::string& message);
    [[noreturn]] void fail(Channel::Trouble trouble, double seconds);
    [[noreturn]] void wrong_reply(std::string_view wanted);

    const GameKit& game_;
    const PortOptions& options_;
    std::shared_ptr<Listener> listener_;
    std::unique_ptr<Socket> socket_;
    std::optional<Child> child_;
    bool was_ever_greeted_ = false;
    bool is_greeted_ = false;
    bool left_in_silence_ = false;  ///< the last connection was closed without a byte
    bool lingers_ = false;          ///< a process of it did not exit when its input was closed
    NearMisses near_misses_ = NearMisses::unknown;
    std::string why_no_connection_;
    std::optional<BadExit> bad_exit_;
    Abilities abilities_;
    std::string request_;
    std::size_t requests_ = 0;
    std::string last_log_;
    std::string transcript_;
    ReplyReader reader_;
    TokenReader tokens_;
};

}  // namespace turnspec
