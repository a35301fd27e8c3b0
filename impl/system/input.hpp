// Reading text as people save it: UTF-8 or UTF-16, with or without a byte-order mark, whose lines end
// in LF, CRLF or CR.
#pragma once

#include <vector>

#include "impl/support/lines.hpp"
#include "impl/system/decoder.hpp"

namespace turnspec {

/// A file, or stdin for "-", as UTF-8 with LF. Throws BadInput.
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
    std::string_view read_bytes();
    bool fill();

    std::string name_;
    int descriptor_ = 0;
    std::vector<char> chunk_ = std::vector<char>(1 << 16);
    Decoder decoder_{[this] { return read_bytes(); }};
    bool is_after_cr_ = false;
    std::string text_;
    std::size_t start_ = 0;
    std::size_t line_number_ = 0;
    bool skipping_ = false;
    bool cut_off_ = false;
};

}  // namespace turnspec
