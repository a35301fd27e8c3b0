#include "impl/transport/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>
#include <utility>

#include <fmt/format.h>

#include "impl/support/errors.hpp"
#include "impl/support/lines.hpp"

namespace turnspec {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t log_kept = 4096;

void throw_if_interrupted() {
    if (interrupting_signal() != 0) throw Interrupted();
}

void close_pipe(int& descriptor) {
    if (descriptor >= 0) close(std::exchange(descriptor, -1));
}

/// Appends what a pipe has ready, and closes it at its end.
void drain(int& descriptor, std::string& into) {
    std::array<char, 1 << 16> chunk;
    const ssize_t size = read(descriptor, chunk.data(), chunk.size());
    if (size > 0) into.append(chunk.data(), static_cast<std::size_t>(size));
    if (size == 0 || (size < 0 && errno != EAGAIN && errno != EINTR)) close_pipe(descriptor);
}

/// Zero, or the error number. The child's ends are `pipes[0][0]`, `pipes[1][1]` and `pipes[2][1]`.
int spawn(pid_t& pid, const std::vector<std::string>& command,
          const std::array<std::array<int, 2>, 3>& pipes) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (const int stream : {0, 1, 2})
        posix_spawn_file_actions_adddup2(&actions, pipes[stream][stream == 0 ? 0 : 1], stream);

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t to_reset;
    sigemptyset(&to_reset);
    sigaddset(&to_reset, SIGPIPE);
    posix_spawnattr_setsigdefault(&attributes, &to_reset);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);

    std::vector<std::string> words = command;
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    const int error = posix_spawnp(&pid, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

}  // namespace

Child::Child(const std::vector<std::string>& command) {
    std::array<std::array<int, 2>, 3> pipes{{{-1, -1}, {-1, -1}, {-1, -1}}};
    const bool has_pipes =
        std::ranges::all_of(pipes, [](auto& ends) { return pipe2(ends.data(), O_CLOEXEC) == 0; });
    const int error = has_pipes ? spawn(pid_, command, pipes) : errno;
    if (error == 0) {
        input_ = std::exchange(pipes[0][1], -1);
        output_pipe_ = std::exchange(pipes[1][0], -1);
        error_pipe_ = std::exchange(pipes[2][0], -1);
        for (const int ours : {input_, output_pipe_, error_pipe_}) fcntl(ours, F_SETFL, O_NONBLOCK);
    }
    for (auto& ends : pipes) std::ranges::for_each(ends, close_pipe);
    if (error != 0)
        throw BadInput(fmt::format("cannot start \"{}\": {}", command.front(), std::strerror(error)));
}

Child::~Child() {
    close_pipe(input_);
    if (!is_sound_ || interrupting_signal() != 0 || !fate(2s)) {
        kill(-pid_, SIGTERM);
        std::ignore = fate(200ms);
    }
    kill(-pid_, SIGKILL);  // the leader is not collected yet, so its group's id cannot have been reused
    kill(pid_, SIGKILL);
    while (waitpid(pid_, nullptr, 0) < 0 && errno == EINTR) {
    }
    close_pipe(output_pipe_);
    close_pipe(error_pipe_);
}

void Child::pump(bool wants_to_write, Clock::time_point deadline) {
    const bool has_room = output_.size() - start_ <= 2 * max_document_bytes;
    std::array<pollfd, 3> pipes{{{has_room ? output_pipe_ : -1, POLLIN, 0},
                                 {error_pipe_, POLLIN, 0},
                                 {wants_to_write ? input_ : -1, POLLOUT, 0}}};
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    if (poll(pipes.data(), pipes.size(), static_cast<int>(std::clamp(left, 0ms, 50ms).count())) <= 0) return;
    if (pipes[0].revents != 0) drain(output_pipe_, output_);
    if (pipes[1].revents != 0) drain(error_pipe_, log_);
    log("");
}

std::optional<Child::Trouble> Child::send(std::string_view text, Clock::time_point deadline) {
    while (!text.empty()) {
        throw_if_interrupted();
        const ssize_t written = write(input_, text.data(), text.size());
        if (written >= 0) {
            text.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EAGAIN && errno != EINTR) {
            return Trouble::closed_input;
        } else if (Clock::now() >= deadline) {
            return Trouble::timeout;
        } else {
            pump(true, deadline);
        }
    }
    return std::nullopt;
}

std::optional<Child::Trouble> Child::receive(std::string_view& line, Clock::time_point deadline) {
    std::size_t end = output_.find('\n', start_);
    for (bool is_slow = false; end == std::string::npos;) {
        output_.erase(0, std::exchange(start_, 0));
        const std::size_t searched = output_.size();
        throw_if_interrupted();
        if (searched > max_document_bytes) return Trouble::line_too_long;
        if (output_pipe_ < 0) return Trouble::closed_output;
        if (Clock::now() >= deadline) return Trouble::timeout;
        const bool was_dead = std::exchange(is_slow, true) && has_died();
        pump(false, deadline);
        if (was_dead && output_.size() == searched) return Trouble::closed_output;
        end = output_.find('\n', searched);
    }
    line = std::string_view(output_).substr(start_, end - start_);
    start_ = end + 1;
    return line.size() > max_document_bytes + 1 ? std::optional(Trouble::line_too_long) : std::nullopt;
}

bool Child::wants_more_input() const { return waits_for_input(pid_); }

void Child::log(std::string_view text) {
    log_ += text.substr(text.size() - std::min(text.size(), log_kept));
    if (log_.size() > 2 * log_kept) log_.erase(0, log_.size() - log_kept);
}

std::string Child::take_log() {
    if (error_pipe_ >= 0) drain(error_pipe_, log_);
    log("");
    return std::exchange(log_, {});
}

std::optional<siginfo_t> Child::ending() const {
    siginfo_t end{};
    const bool has_ended =
        waitid(P_PID, static_cast<id_t>(pid_), &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid != 0;
    return has_ended ? std::optional(end) : std::nullopt;
}

bool Child::has_died() const {
    const auto end = ending();
    if (!end) return false;
    const bool has_handed_over = is_launcher_ && end->si_code == CLD_EXITED && end->si_status == 0;
    return !has_handed_over;
}

std::optional<std::string> Child::fate(std::chrono::milliseconds patience) {
    for (const auto deadline = Clock::now() + patience;;) {
        if (const auto end = ending()) {
            return end->si_code == CLD_EXITED ? fmt::format("exited with code {}", end->si_status)
                                              : fmt::format("was killed by signal {} ({})", end->si_status,
                                                            strsignal(end->si_status));
        }
        if (Clock::now() >= deadline) return std::nullopt;
        pump(false, Clock::now() + 1ms);
    }
}

}  // namespace turnspec
