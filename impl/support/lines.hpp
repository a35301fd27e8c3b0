// Text that comes line by line, whatever it comes from.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace turnspec {

/// The most that one JSON document, or one line of a trace, a log or the protocol, may hold.
inline constexpr std::size_t max_document_bytes = std::size_t{16} << 20;

class Lines {
  public:
    virtual ~Lines() = default;

    /// The next line without its ending, valid until the next call. After throwing BadInput for a line that
    /// is too long, it goes on with the one after.
    virtual std::optional<std::string_view> line() = 0;
    [[nodiscard]] virtual const std::string& name() const = 0;
    /// "FILE:LINE", for the line last read.
    [[nodiscard]] virtual std::string place() const = 0;
    /// Whether that line was the last, and had no line ending.
    [[nodiscard]] virtual bool cut_off() const = 0;
};

}  // namespace turnspec
