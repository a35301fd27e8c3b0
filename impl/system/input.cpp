#include "impl/system/input.hpp"

#include <cerrno>
#include <cstring>
#include <utility>

#include <fmt/format.h>

#include "impl/support/errors.hpp"
#include "impl/system/os.hpp"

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
    descriptor_ = os::open_file(name_, os::Opening::to_read);
    if (descriptor_ < 0) fail(name_, fmt::format("cannot be read: {}", std::strerror(errno)));
}

TextInput::~TextInput() {
    if (descriptor_ != os::standard_input) os::close_file(descriptor_);
}

std::string TextInput::place() const { return fmt::format("{}:{}", name_, line_number_); }

std::string_view TextInput::read_bytes() {
    const std::ptrdiff_t size = os::read_some(descriptor_, chunk_);
    if (size < 0) fail(name_, fmt::format("cannot be read: {}", std::strerror(errno)));
    return {chunk_.data(), static_cast<std::size_t>(size)};
}

bool TextInput::fill() {
    const std::string more = from_source(name_, [&] { return decoder_.next(); });
    for (std::string_view rest = more; !rest.empty();) {
        if (is_after_cr_ && rest.starts_with('\n')) rest.remove_prefix(1);
        const std::size_t cr = rest.find('\r');
        is_after_cr_ = cr != std::string_view::npos;
        text_.append(rest.substr(0, cr)).append(is_after_cr_ ? "\n" : "");
        rest.remove_prefix(is_after_cr_ ? cr + 1 : rest.size());
    }
    return !more.empty();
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
    if (found.size() > max_document_bytes) {
        skipping_ = cut_off_;
        fail(place(), "the line is longer than the limit of 16 MiB");
    }
    return without_mark(found);  // on any line, for files that were joined
}

std::string TextInput::rest() {
    while (fill()) {
        if (text_.size() - start_ > max_document_bytes) fail(name_, "is larger than the limit of 16 MiB");
    }
    return std::string(without_mark(std::string_view(text_).substr(std::exchange(start_, text_.size()))));
}

}  // namespace turnspec
