#include "impl/transport/channel.hpp"

#include <algorithm>
#include <utility>

#include "impl/transport/processes.hpp"

namespace turnspec {
namespace {

constexpr std::size_t log_kept = 4096;

std::size_t length_of(std::string_view line) { return line.size() - (line.ends_with('\r') ? 1 : 0); }

}  // namespace

Clock::time_point seconds_from_now(double seconds) {
    return Clock::now() + std::chrono::ceil<Clock::duration>(std::chrono::duration<double>(seconds));
}

GivesUp after_seconds(double seconds) {
    return [deadline = seconds_from_now(seconds)] { return Clock::now() >= deadline; };
}

void Channel::has_read(std::size_t bytes, bool is_open) {
    incoming_.append(chunk_.data(), bytes);
    has_spoken_ = has_spoken_ || bytes > 0;
    reading_ = is_open ? Stream::idle : Stream::closed;
}

void Channel::pump(Clock::time_point deadline) {
    if (reading_ == Stream::idle && unfinished_line().size() <= 2 * max_line_bytes_) {
        reading_ = Stream::busy;
        start_reading(chunk_);
    }
    wait(std::clamp<Clock::duration>(deadline - Clock::now(), {}, waiting_slice));
}

std::optional<Channel::Trouble> Channel::send(std::string_view text, Clock::time_point deadline) {
    throw_if_interrupted();
    if (writing_ == Stream::busy) return Trouble::timeout;  // it has yet to take the text before
    if (writing_ == Stream::idle) {
        outgoing_ = text;
        writing_ = Stream::busy;
        start_writing(outgoing_);
    }
    // It may read no more until its own output has been taken.
    while (writing_ == Stream::busy) {
        pump(deadline);
        throw_if_interrupted();
        if (writing_ == Stream::busy && Clock::now() >= deadline) return Trouble::timeout;
    }
    return writing_ == Stream::closed ? std::optional(Trouble::closed_input) : std::nullopt;
}

std::optional<Channel::Trouble> Channel::receive(std::string_view& line, Clock::time_point deadline) {
    std::size_t end = incoming_.find('\n', start_);
    for (bool is_slow = false; end == std::string::npos;) {
        incoming_.erase(0, std::exchange(start_, 0));
        const std::size_t searched = incoming_.size();
        throw_if_interrupted();
        if (length_of(incoming_) > max_line_bytes_) return Trouble::line_too_long;
        if (!can_read()) return Trouble::closed_output;
        if (Clock::now() >= deadline) return Trouble::timeout;
        const bool was_dead = std::exchange(is_slow, true) && has_died();
        pump(deadline);
        if (was_dead && incoming_.size() == searched) return Trouble::closed_output;
        end = incoming_.find('\n', searched);
    }
    line = std::string_view(incoming_).substr(start_, end - start_);
    start_ = end + 1;
    return length_of(line) > max_line_bytes_ ? std::optional(Trouble::line_too_long) : std::nullopt;
}

void Channel::log(std::string_view text) {
    log_ += text.substr(text.size() - std::min(text.size(), log_kept));
    if (log_.size() > 2 * log_kept) log_.erase(0, log_.size() - log_kept);
}

void Channel::log_line(std::string_view line) {
    if (line.empty()) return;
    if (!log_.empty() && !log_.ends_with('\n')) log("\n");
    log(line);
    log("\n");
}

std::string Channel::take_log() { return std::exchange(log_, {}); }

}  // namespace turnspec
