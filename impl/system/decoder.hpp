// Bytes to text: UTF-8, or UTF-16 in either order, with or without a byte-order mark.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace turnspec {

/// Whether text that begins with a mark or an ASCII character is UTF-16.
[[nodiscard]] bool is_utf16(std::string_view start);
/// UTF-8 text without the mark that it may begin with.
[[nodiscard]] std::string_view without_mark(std::string_view text);

class Decoder {
  public:
    /// Gives the next bytes, which are none at the end.
    using Source = std::function<std::string_view()>;

    explicit Decoder(Source source);
    ~Decoder();

    /// What has come so far as UTF-8, which is nothing at the end. Throws BadInput for invalid UTF-16.
    /// Invalid UTF-8 is left to the reader, which knows its place and whether it matters.
    [[nodiscard]] std::string next();

  private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace turnspec
