// Tells a port's reply from the other lines that it writes, which are its log.
#pragma once

#include <vector>

#include "impl/json/json.hpp"

namespace turnspec {

/// The value of `refused`, `unsupported` or `error`, unless it is a serialiser's way to say that there is
/// none.
[[nodiscard]] const json::value* reason_in(const json::object& reply, std::string_view key);
/// Whether the line, or its beginning, is a JSON object in UTF-16.
[[nodiscard]] bool is_reply_in_utf16(std::string_view line);

class ReplyReader {
  public:
    /// Forgets the lines so far, for the reply to a new request.
    void begin(bool is_hello);
    /// Whether this line is the reply. Throws BadInput for one that was meant to be, and is broken.
    bool read(std::string_view line);

    /// Valid until the next line is read.
    [[nodiscard]] const json::value& reply() const { return *reply_; }
    /// What is wrong with lines that were probably meant as the reply, or nothing. They could still be a log.
    [[nodiscard]] std::string_view near_miss() const { return near_miss_; }

  private:
    void follow_block(std::string_view line);

    bool is_hello_ = false;
    std::string_view near_miss_;
    json::stream_parser block_;  ///< of an object that goes over several lines
    std::size_t block_bytes_ = 0;
    std::vector<unsigned char> buffer_ = std::vector<unsigned char>(1 << 18);
    std::optional<json::monotonic_resource> memory_;
    std::optional<json::value> reply_;
};

}  // namespace turnspec
