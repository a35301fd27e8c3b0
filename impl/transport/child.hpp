// A child process in a process group or a job of its own, spoken to in lines, that is never left behind.
// Boost.Asio stays out of this header, since it compiles slowly.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "impl/transport/channel.hpp"
#include "impl/transport/processes.hpp"

namespace turnspec {

/// Its stderr goes to its log.
class Child final : public Channel {
  public:
    /// Throws BadInput if the command cannot be started.
    explicit Child(const std::vector<std::string>& command);
    /// Closes its stdin, and after a short grace ends its whole group.
    ~Child() override;

    std::string take_log() override;
    /// How it ended, if it has or does so within this time.
    [[nodiscard]] std::optional<Ending> fate(Clock::duration patience);
    /// Closes its stdin, and tells how it then ends by itself. It gets no other grace afterwards.
    [[nodiscard]] std::optional<Ending> finish(Clock::duration grace);
    /// Call once it has answered: if it is still running then, its exit is the end of the conversation.
    void note_answer();
    /// Whether all that it does is wait for its stdin, so that it will never write unless it is sent more.
    [[nodiscard]] bool wants_more_input() const;
    /// It gets no grace when it is destroyed.
    void give_up() { has_grace_ = false; }

  private:
    struct Parts;

    void start_reading(std::span<char> into) override;
    void start_writing(std::string_view text) override;
    void wait(Clock::duration patience) override;
    /// A child of its own may hold its pipes open after it is dead.
    [[nodiscard]] bool has_died() const override;

    std::unique_ptr<Parts> parts_;
    bool has_grace_ = true;
    bool is_launcher_ = true;  ///< it may exit with 0 and leave the work to a child
};

}  // namespace turnspec
