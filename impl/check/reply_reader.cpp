#include "impl/check/reply_reader.hpp"

#include <algorithm>

#include "impl/support/text.hpp"
#include "impl/system/decoder.hpp"

namespace turnspec {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view reply_keys = "protocol ok refused state unsupported error";
constexpr std::string_view hello_keys = "name edition stops loads cards rng ids omits deals omits_empty";
constexpr std::size_t largest_block = 4 << 20;

/// Whether a line that is no JSON was still meant as a reply: it opens with a reply key in quotes.
bool opens_like_a_reply(std::string_view line) {
    const auto parts = split(line.substr(0, 40), '"');
    return parts.size() > 1 && trimmed(parts[0]) == "{" && has_word(reply_keys, parts[1]);
}

bool has_reply_key(const json::object& object) {
    return std::ranges::any_of(object, [](const auto& entry) { return has_word(reply_keys, entry.key()); });
}

bool has_only_hello_keys(const json::object& object) {
    return std::ranges::all_of(object, [](const auto& entry) { return has_word(hello_keys, entry.key()); });
}

bool speaks_our_protocol(const json::object& object) {
    return object.contains("protocol") && integer_of(object.at("protocol")) == protocol_version;
}

bool says_something(const json::value* value) {
    return value != nullptr && !value->is_null() && *value != false && *value != "";
}

bool is_an_answer(const json::object& reply) {
    const json::value* state = reply.if_contains("state");
    const auto says = [&](std::string_view key) { return says_something(reply.if_contains(key)); };
    return speaks_our_protocol(reply) || (state != nullptr && state->is_object()) ||
           std::ranges::any_of(split("ok refused unsupported error", ' '), says);
}

}  // namespace

const json::value* reason_in(const json::object& reply, std::string_view key) {
    // Serialisers of fixed structs write every key, with null, false or "" for those that do not apply.
    const json::value* reason = reply.if_contains(key);
    if (reason == nullptr || says_something(reason)) return reason;
    return reason->is_null() || is_an_answer(reply) ? nullptr : reason;
}

bool is_reply_in_utf16(std::string_view line) {
    return line.substr(0, 5).find("{\0"sv) != std::string_view::npos && is_utf16(line);
}

void ReplyReader::begin(bool is_hello) {
    is_hello_ = is_hello;
    near_miss_ = {};
    block_bytes_ = 0;
}

bool ReplyReader::read(std::string_view line) {
    line = trimmed(without_mark(line));
    reply_.reset();
    // A resource that is only released doubles its next block for ever.
    memory_.emplace(buffer_.data(), buffer_.size());
    try {
        if (line.starts_with('{')) reply_.emplace(parse_json(line, &*memory_, true));
    } catch (const BadInput&) {
        if (opens_like_a_reply(line)) throw;
    }
    if (reply_ && has_reply_key(reply_->get_object())) return true;

    if (is_hello_ && reply_ && block_bytes_ == 0 && has_only_hello_keys(reply_->get_object()))
        near_miss_ = "The reply to hello is wrong: /protocol: is missing.";
    if (block_bytes_ > 0 || (!reply_ && line.starts_with('{'))) follow_block(line);
    return false;
}

void ReplyReader::follow_block(std::string_view line) {
    if (block_bytes_ == 0) block_.reset();
    block_bytes_ += line.size();
    boost::system::error_code error;
    block_.write_some(line.data(), line.size(), error);
    if (!error && !block_.done() && block_bytes_ <= largest_block) return;

    block_bytes_ = 0;
    if (error || !block_.done()) return;
    const json::value block = block_.release();
    const json::object& object = block.get_object();
    const bool is_echo_of_request = object.contains("op");
    if (!is_echo_of_request && (is_hello_ ? speaks_our_protocol(object) : is_an_answer(object)))
        near_miss_ = "The reply goes over several lines. A reply is one line: turn pretty-printing off.";
}

}  // namespace turnspec
