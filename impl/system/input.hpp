// Reading text as people save it: UTF-8 or UTF-16, with or without a byte-order mark, LF or CRLF.
#pragma once

#include "impl/support/lines.hpp"

namespace turnspec {

inline constexpr std::string_view utf8_mark = "\xef\xbb\xbf";

/// A file, or stdin for "-", as UTF-8. Throws BadInput.
class TextInput final : public Lines {
  public:
    explicit TextInput(std::string path);
    TextInput(const TextInput&) = delete;
    TextInput& operator=(const TextInput&) = delete;
    ~TextInput() override;

    std::optional<std::string_view> line() override;
    /// All that is left.
    std::string rest();

    [[nodiscard]] const std::string& name() const override { return name_; }
    [[nodiscard]] std::string place() const override;
    [[nodiscard]] bool cut_off() const override { return cut_off_; }

  private:
    enum class Encoding { unknown, utf8, utf16_little, utf16_big };

    bool fill();
    void detect_encoding();
    void convert_utf16();

    std::string name_;
    int descriptor_ = 0;
    Encoding encoding_ = Encoding::unknown;
    std::string raw_;
    std::string text_;
    std::size_t start_ = 0;
    std::size_t line_number_ = 0;
    bool skipping_ = false;
    bool cut_off_ = false;
};

}  // namespace turnspec
