#include "impl/system/input.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <utility>

#include <fmt/format.h>
#include <boost/locale/encoding_utf.hpp>

#include "impl/support/errors.hpp"

namespace turnspec {
namespace {

[[noreturn]] void fail(std::string_view source, const std::string& problem) {
    BadInput fault(problem);
    fault.set_source(source);
    throw BadInput(fault);
}

}  // namespace

TextInput::TextInput(std::string path) : name_(std::move(path)) {
    if (name_ == "-") {
        name_ = "stdin";
        return;
    }
    descriptor_ = open(name_.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor_ < 0) fail(name_, fmt::format("cannot be read: {}", std::strerror(errno)));
}

TextInput::~TextInput() {
    if (descriptor_ != STDIN_FILENO) close(descriptor_);
}

std::string TextInput::place() const { return fmt::format("{}:{}", name_, line_number_); }

void TextInput::detect_encoding() {
    // Without a mark, UTF-16 still shows: our formats begin with an ASCII character.
    const bool little = raw_.starts_with("\xff\xfe");
    const bool big = raw_.starts_with("\xfe\xff");
    encoding_ = Encoding::utf8;
    if (little || (raw_.size() > 1 && raw_[0] != 0 && raw_[1] == 0)) encoding_ = Encoding::utf16_little;
    if (big || (raw_.size() > 1 && raw_[0] == 0 && raw_[1] != 0)) encoding_ = Encoding::utf16_big;
    if (little || big) raw_.erase(0, 2);
    if (raw_.starts_with(utf8_mark)) raw_.erase(0, utf8_mark.size());
}

void TextInput::convert_utf16() {
    const std::size_t low = encoding_ == Encoding::utf16_little ? 0 : 1;
    std::u16string units;
    for (std::size_t i = 0; i + 1 < raw_.size(); i += 2) {
        units += static_cast<char16_t>(static_cast<unsigned char>(raw_[i + low]) |
                                       static_cast<unsigned char>(raw_[i + 1 - low]) << 8);
    }
    const bool ends_in_half_a_pair = !units.empty() && (units.back() & 0xfc00) == 0xd800;
    if (ends_in_half_a_pair) units.pop_back();
    raw_.erase(0, 2 * units.size());
    try {
        text_ += boost::locale::conv::utf_to_utf<char>(units, boost::locale::conv::stop);
    } catch (const boost::locale::conv::conversion_error&) {
        fail(name_, "is not valid UTF-16");
    }
}

bool TextInput::fill() {
    std::array<char, 1 << 16> chunk;
    ssize_t size = 0;
    do {
        size = read(descriptor_, chunk.data(), chunk.size());
    } while (size < 0 && errno == EINTR);
    if (size < 0) fail(name_, fmt::format("cannot be read: {}", std::strerror(errno)));

    raw_.append(chunk.data(), static_cast<std::size_t>(size));
    if (encoding_ == Encoding::unknown) {
        if (size > 0 && raw_.size() < utf8_mark.size()) return true;
        detect_encoding();
    }
    const std::size_t had = text_.size();
    if (encoding_ == Encoding::utf8) {
        text_ += raw_;
        raw_.clear();
    } else {
        convert_utf16();
    }
    return size > 0 || text_.size() > had;
}

std::optional<std::string_view> TextInput::line() {
    std::size_t end = text_.find('\n', start_);
    while (end == std::string::npos || skipping_) {
        const bool skipped = skipping_ && end != std::string::npos;
        if (skipping_) start_ = skipped ? end + 1 : text_.size();
        skipping_ = skipping_ && !skipped;
        text_.erase(0, start_);
        start_ = 0;

        const std::size_t searched = skipped ? 0 : text_.size();
        if (searched > max_document_bytes || (!skipped && !fill())) break;
        end = text_.find('\n', searched);
    }

    cut_off_ = end == std::string::npos;
    if (cut_off_ && start_ == text_.size()) return std::nullopt;
    ++line_number_;
    std::string_view found = std::string_view(text_).substr(start_, end - start_);
    start_ = cut_off_ ? text_.size() : end + 1;
    if (found.ends_with('\r')) found.remove_suffix(1);
    if (found.size() > max_document_bytes) {
        skipping_ = cut_off_;
        fail(place(), "the line is longer than the limit of 16 MiB");
    }
    if (found.starts_with(utf8_mark)) found.remove_prefix(utf8_mark.size());  // files that were joined
    return found;
}

std::string TextInput::rest() {
    while (fill()) {
        if (text_.size() - start_ > max_document_bytes) fail(name_, "is larger than the limit of 16 MiB");
    }
    return text_.substr(std::exchange(start_, text_.size()));
}

}  // namespace turnspec
