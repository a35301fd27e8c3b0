// RapidJSON's streams do the work. ICU and iconv go by the mark alone, and files without one have to open.
#include "impl/system/decoder.hpp"

#include <array>
#include <optional>
#include <utility>

#include <rapidjson/encodedstream.h>

#include "impl/support/errors.hpp"

namespace turnspec {
namespace {

/// A source, in the form that RapidJSON reads.
class Bytes {
  public:
    using Ch = char;

    explicit Bytes(Decoder::Source source) : source_(std::move(source)) {}

    /// RapidJSON expects two ASCII characters and our formats promise one, so it is shown the first twice.
    const char* Peek4() {
        if (!wait_for(2)) return nullptr;
        start_ = {ready()[0], ready()[1], ready()[0], ready()[1]};
        return start_.data();
    }
    char Take() {
        has_run_out_ = !wait_for(1);
        return has_run_out_ ? '\0' : held_[taken_++];
    }

    bool wait_for(std::size_t size) {
        while (ready().size() < size && !has_ended_) {
            const std::string_view more = source_();
            held_.erase(0, std::exchange(taken_, 0)).append(more);
            has_ended_ = more.empty();
        }
        return ready().size() >= size;
    }
    [[nodiscard]] std::string_view ready() const { return std::string_view(held_).substr(taken_); }
    std::string take_ready() {
        wait_for(1);
        return held_.substr(std::exchange(taken_, held_.size()));
    }
    [[nodiscard]] bool has_run_out() const { return has_run_out_; }

  private:
    Decoder::Source source_;
    std::array<char, 4> start_{};
    std::string held_;
    std::size_t taken_ = 0;
    bool has_ended_ = false;
    bool has_run_out_ = false;
};

using UnitStream = rapidjson::AutoUTFInputStream<unsigned, Bytes>;

/// The stream reads one unit ahead, so `serve` would not see the end of a request until the next began.
struct Units {
    using Ch = unsigned;

    explicit Units(Bytes& bytes) : stream(bytes) {}
    Ch Take() {
        if (std::exchange(has_begun, true)) stream.Take();
        return stream.Peek();
    }

    UnitStream stream;
    bool has_begun = false;
};

struct Text {
    using Ch = char;

    void Put(char byte) { bytes += byte; }

    std::string bytes;
};

}  // namespace

bool is_utf16(std::string_view start) {
    Bytes bytes([rest = start.substr(0, 2)]() mutable { return std::exchange(rest, {}); });
    return UnitStream(bytes).GetType() != rapidjson::kUTF8;
}

std::string_view without_mark(std::string_view text) {
    constexpr std::string_view mark = "\xef\xbb\xbf";
    while (text.starts_with(mark)) text.remove_prefix(mark.size());
    return text;
}

struct Decoder::Parts {
    explicit Parts(Source source) : bytes(std::move(source)) {}

    Bytes bytes;
    bool has_begun = false;
    std::optional<Units> utf16;
};

Decoder::Decoder(Source source) : parts_(std::make_unique<Parts>(std::move(source))) {}

Decoder::~Decoder() = default;

std::string Decoder::next() {
    auto& [bytes, has_begun, utf16] = *parts_;
    if (!std::exchange(has_begun, true) && bytes.wait_for(2) && is_utf16(bytes.ready())) utf16.emplace(bytes);
    if (!utf16) return bytes.take_ready();

    Text text;
    do {
        const std::size_t whole = text.bytes.size();
        const bool is_valid =
            rapidjson::Transcoder<rapidjson::UTF16<unsigned>, rapidjson::UTF8<>>::Transcode(*utf16, text);
        if (bytes.has_run_out()) return text.bytes.substr(0, whole);  // a log may be cut off anywhere
        if (!is_valid) throw BadInput("is not valid UTF-16");
    } while (bytes.ready().size() >= 2);
    return std::move(text.bytes);
}

}  // namespace turnspec
