// A child process in a process group of its own, spoken to in lines, that is never left behind.
#pragma once

#include <sys/types.h>

#include <chrono>
#include <csignal>
#include <optional>
#include <string>
#include <vector>

#include "impl/transport/processes.hpp"

namespace turnspec {

using Clock = std::chrono::steady_clock;

class Child {
  public:
    enum class Trouble { timeout, closed_output, closed_input, line_too_long };

    /// Throws BadInput if the command cannot be started.
    explicit Child(const std::vector<std::string>& command);
    Child(const Child&) = delete;
    Child& operator=(const Child&) = delete;
    /// Closes its stdin, and after a short grace ends its whole group.
    ~Child();

    [[nodiscard]] std::optional<Trouble> send(std::string_view text, Clock::time_point deadline);
    /// The next line of its stdout, valid until the next call.
    [[nodiscard]] std::optional<Trouble> receive(std::string_view& line, Clock::time_point deadline);

    /// Adds to its log, of which the end is kept. Its stderr goes there by itself.
    void log(std::string_view text);
    std::string take_log();
    /// What it has written since its last whole line.
    [[nodiscard]] std::string_view unfinished_line() const {
        return std::string_view(output_).substr(start_);
    }
    /// How it ended, in words, if it has or does so within a moment.
    [[nodiscard]] std::optional<std::string> fate(std::chrono::milliseconds patience);
    /// Call once it has answered: if it is still running then, its exit is the end of the conversation.
    void note_answer() { is_launcher_ = ending().has_value(); }
    /// Whether all that it does is wait for its stdin, so that it will never write unless it is sent more.
    [[nodiscard]] bool wants_more_input() const;
    /// It gets no grace when it is destroyed.
    void give_up() { is_sound_ = false; }

  private:
    /// Waits a little for any pipe, and reads what is ready.
    void pump(bool wants_to_write, Clock::time_point deadline);
    /// How the process that was started has ended, if it has.
    [[nodiscard]] std::optional<siginfo_t> ending() const;
    /// Whether it is dead, although a child of its own may still hold its pipes open.
    [[nodiscard]] bool has_died() const;

    pid_t pid_ = 0;
    int input_ = -1;
    int output_pipe_ = -1;
    int error_pipe_ = -1;
    std::string output_;
    std::size_t start_ = 0;
    std::string log_;
    bool is_sound_ = true;
    bool is_launcher_ = true;  ///< it may exit with 0 and leave the work to a child
};

}  // namespace turnspec
