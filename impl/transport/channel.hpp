// Lines to and from another program, each with a deadline, whatever carries them.
#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace turnspec {

using Clock = std::chrono::steady_clock;

[[nodiscard]] Clock::time_point seconds_from_now(double seconds);

/// Asked again and again during a wait, which ends when it says yes.
using GivesUp = std::function<bool()>;
[[nodiscard]] GivesUp after_seconds(double seconds);

/// The longest that any wait goes without a look at signals and deadlines.
inline constexpr std::chrono::milliseconds waiting_slice{50};

/// Each wait throws Interrupted after a signal.
class Channel {
  public:
    enum class Trouble { timeout, closed_output, closed_input, line_too_long };

    Channel(const Channel&) = delete;
    Channel& operator=(const Channel&) = delete;
    virtual ~Channel() = default;

    [[nodiscard]] std::optional<Trouble> send(std::string_view text, Clock::time_point deadline);
    /// The next line that it wrote, valid until the next call.
    [[nodiscard]] std::optional<Trouble> receive(std::string_view& line, Clock::time_point deadline);

    /// What it has written since the last line that was received.
    [[nodiscard]] std::string_view unfinished_line() const {
        return std::string_view(incoming_).substr(start_);
    }
    [[nodiscard]] bool has_spoken() const { return has_spoken_; }

    /// Adds a line to its log, apart from whatever another stream puts before or after it.
    void log_line(std::string_view line);
    virtual std::string take_log();

  protected:
    explicit Channel(std::size_t max_line_bytes) : max_line_bytes_(max_line_bytes) {}

    // Each begins an operation, whose end a later `wait` reports through `has_read` or `has_written`.
    virtual void start_reading(std::span<char> into) = 0;
    virtual void start_writing(std::string_view text) = 0;
    /// Returns when an operation has ended, or the time is up.
    virtual void wait(Clock::duration patience) = 0;
    /// Whether nothing more will come, although the stream is still open.
    [[nodiscard]] virtual bool has_died() const { return false; }

    /// Adds to its log, of which the end is kept.
    void log(std::string_view text);

    void has_read(std::size_t bytes, bool is_open);
    void has_written(bool is_open) { writing_ = is_open ? Stream::idle : Stream::closed; }

    /// Waits a little, and takes in what has come.
    void pump(Clock::time_point deadline);
    [[nodiscard]] bool can_read() const { return reading_ != Stream::closed; }

  private:
    enum class Stream { idle, busy, closed };

    std::size_t max_line_bytes_;
    Stream reading_ = Stream::idle;
    Stream writing_ = Stream::idle;
    std::array<char, 1 << 16> chunk_{};
    std::string outgoing_;
    std::string incoming_;
    std::size_t start_ = 0;
    bool has_spoken_ = false;
    std::string log_;
};

}  // namespace turnspec
