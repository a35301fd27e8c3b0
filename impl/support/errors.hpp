// Bad input: a fault in a call, a file or a request, with its place.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace turnspec {

/// The exit codes of every command.
enum ExitCode : int { exit_holds = 0, exit_wrong = 1, exit_bad_call = 2 };

/// Reads "SOURCE: /json/pointer: problem". The place is filled in as the exception travels outwards.
class BadInput : public std::exception {
  public:
    explicit BadInput(std::string problem) : problem_(std::move(problem)), message_(problem_) {}

    void prepend(std::string_view key);
    void prepend(std::size_t index) { prepend(std::to_string(index)); }
    /// Names the file or line, unless one is named already.
    void set_source(std::string_view source);

    [[nodiscard]] const std::string& pointer() const { return pointer_; }
    [[nodiscard]] const char* what() const noexcept override { return message_.c_str(); }

  private:
    void compose();

    std::string problem_;
    std::string pointer_;
    std::string source_;
    std::string message_;
};

/// The peer, or the connection to it, has ended the conversation. The text may hold the peer's own bytes.
struct PeerFault : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Runs `read`, and blames any bad input on this key or index.
decltype(auto) within(const auto& segment, auto&& read) {
    try {
        return read();
    } catch (BadInput& fault) {
        fault.prepend(segment);
        throw;
    }
}

/// Runs `read`, and blames any bad input on this file or line.
decltype(auto) from_source(std::string_view source, auto&& read) {
    try {
        return read();
    } catch (BadInput& fault) {
        fault.set_source(source);
        throw;
    }
}

/// Throws for a fault under this key, unless `holds`.
void demand(bool holds, std::string_view key, std::string_view problem);

}  // namespace turnspec
