#include "impl/check/remote_port.hpp"

#include <fmt/format.h>

#include "impl/json/codec.hpp"
#include "impl/support/text.hpp"
#include "impl/system/input.hpp"

namespace turnspec {
namespace {

using namespace std::chrono_literals;
using namespace std::string_view_literals;

constexpr std::string_view reply_keys = "protocol ok refused state unsupported error";

bool is_utf16(std::string_view text) {
    return text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff") || text.starts_with("{\0\"\0"sv) ||
           text.starts_with("\0{\0\""sv);
}

/// Whether a line that is no JSON was still meant as a reply: it opens with a reply key in quotes.
bool opens_like_a_reply(std::string_view line) {
    const auto parts = split(line.substr(0, 40), '"');
    return parts.size() > 1 && trimmed(parts[0]) == "{" && has_word(reply_keys, parts[1]);
}

std::string words_of(const json::value& reason) {
    return reason.is_string() ? printable(abridged(reason.get_string(), 1000)) : shown(reason);
}

Abilities read_abilities(const GameKit& game, const json::object& hello) {
    const auto given = [&](std::string_view key) { return hello.contains(key) && !hello.at(key).is_null(); };
    const auto each_text = [&](std::string_view key, auto take) {
        within(key, [&] {
            for (const json::value& item : as_array(hello.at(key))) take(as_text(item));
        });
    };
    demand(integer_of(member(hello, "protocol")) == protocol_version, "protocol",
           fmt::format("is {}, and this release speaks protocol {}", shown(hello.at("protocol")),
                       protocol_version));

    Abilities abilities{given("name") ? abridged(words_of(hello.at("name")), 80) : "the port"};
    if (given("stops")) {
        const std::string_view name = text_member(hello, "stops");
        abilities.stops = within("stops", [&] { return enum_named<Abilities::Stops>(name); });
    }
    if (given("loads"))
        each_text("loads", [&, &loads = abilities.loads.emplace()](std::string_view step) {
            loads.push_back(game.step_named(step));
        });
    if (given("cards"))
        each_text("cards",
                  [&cards = abilities.cards.emplace()](std::string_view card) { cards.emplace_back(card); });
    if (given("rng")) demand(text_member(hello, "rng") == "own", "rng", "is \"own\", or is left out");
    abilities.own_rng = given("rng");
    return abilities;
}

}  // namespace

void RemotePort::fail(Failure::Kind kind, const std::string& message) {
    child_->log(child_->unfinished_line());
    last_log_ = child_->take_log();
    child_->give_up();
    stop();
    throw PortFault(kind, message);
}

void RemotePort::fail(Child::Trouble trouble, double seconds) {
    using Trouble = Child::Trouble;
    if (trouble == Trouble::line_too_long)
        fail(Failure::Kind::protocol, "The port wrote a line that is longer than the limit of 16 MiB.");
    const auto fate = child_->fate(trouble == Trouble::timeout ? 0ms : 500ms);
    const std::string_view unfinished = child_->unfinished_line();
    if (is_utf16(unfinished)) read_reply(unfinished);
    if (fate) fail(Failure::Kind::crash, fmt::format("The port {} before it replied.", fate->text()));
    if (trouble != Trouble::timeout) {
        fail(Failure::Kind::crash, fmt::format("The port closed its {} before it replied.",
                                               trouble == Trouble::closed_input ? "stdin" : "stdout"));
    }
    fail(Failure::Kind::timeout,
         fmt::format("The port gave no reply within {} s. {}", seconds,
                     unfinished.empty()
                         ? "If it did write one, it has to flush stdout after each."
                         : "It began a line: a reply ends with a newline, and is then flushed."));
}

void RemotePort::wrong_reply(std::string_view wanted) {
    fail(Failure::Kind::protocol, fmt::format("The reply should be {}, and is {}.", wanted, shown(*reply_)));
}

bool RemotePort::read_reply(std::string_view line) {
    if (is_utf16(line)) fail(Failure::Kind::protocol, "The port writes UTF-16. The protocol is UTF-8.");
    if (line.starts_with(utf8_mark)) line.remove_prefix(utf8_mark.size());
    line = trimmed(line);
    reply_.reset();
    memory_.release();
    try {
        if (line.starts_with('{')) reply_.emplace(parse_json(line, &memory_, true));
    } catch (const BadInput& fault) {
        if (!opens_like_a_reply(line)) return false;
        child_->log(line);
        fail(Failure::Kind::protocol, fmt::format("The reply is broken JSON: {}.", fault.what()));
    }
    return reply_ && std::ranges::any_of(reply_->get_object(),
                                         [](const auto& entry) { return has_word(reply_keys, entry.key()); });
}

const json::object& RemotePort::ask(std::string request, double seconds) {
    request_ = std::move(request);
    ++requests_;
    if (options_.keeps_transcript) transcript_ += fmt::format("{{\"request\":{}}}\n", request_);
    const auto after = [](double delay) {
        return Clock::now() +
               std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(delay));
    };
    const auto deadline = after(seconds);
    if (const auto trouble = child_->send(request_ + '\n', deadline)) fail(*trouble, seconds);

    for (std::string_view line;;) {
        const auto trouble = child_->receive(line, std::min(deadline, after(options_.timeout)));
        if (trouble == Child::Trouble::timeout && Clock::now() < deadline) {
            // A port that has gone back to reading is not starting slowly: its reply is stuck in a buffer.
            if (child_->wants_more_input()) fail(*trouble, options_.timeout);
            continue;
        }
        if (trouble) fail(*trouble, seconds);
        if (read_reply(line)) break;
        if (trimmed(line).empty()) continue;
        child_->log(std::string(trimmed(line)) + '\n');
        if (options_.keeps_transcript)
            transcript_ += json::serialize(json::object{{"log", printable(abridged(line, 1000))}}) + '\n';
    }
    if (options_.keeps_transcript)
        transcript_ += fmt::format("{{\"reply\":{}}}\n", well_encoded(json::serialize(*reply_)));

    // Serialisers of fixed structs write every key, and null for those that do not apply.
    const json::object& reply = reply_->get_object();
    const auto reason = [&](std::string_view key) {
        return reply.contains(key) && !reply.at(key).is_null() ? &reply.at(key) : nullptr;
    };
    if (const json::value* why = reason("error"))
        throw PortFault(Failure::Kind::error, "The port replied with an error: " + words_of(*why));
    if (const json::value* why = reason("unsupported")) throw Unsupported(words_of(*why));
    return reply;
}

const Abilities& RemotePort::hello() {
    if (child_) return abilities_;
    child_.emplace(options_.command);
    try {
        const json::object request{{"op", "hello"}, {"protocol", protocol_version}, {"game", game_.name()}};
        abilities_ = read_abilities(game_, ask(json::serialize(request), options_.start_timeout));
        child_->note_answer();
    } catch (const BadInput& fault) {
        fail(Failure::Kind::protocol, fmt::format("The reply to hello is wrong: {}.", fault.what()));
    }
    return abilities_;
}

void RemotePort::load(const Match& match) {
    hello();
    const std::string request = fmt::format(R"({{"op":"load","state":{},"cards":{}}})",
                                            json::serialize(match.state()), json::serialize(match.cards()));
    const json::value* ok = ask(request, options_.timeout).if_contains("ok");
    if (ok == nullptr || *ok != true) wrong_reply(R"({"ok":true})");
}

const json::value* RemotePort::input(const json::value& input) {
    const json::object& reply =
        ask(fmt::format(R"({{"op":"input","input":{}}})", json::serialize(input)), options_.timeout);
    const json::value* code = reply.if_contains("refused");
    if (code != nullptr && !code->is_null() && *code != false) return code;
    if (!reply.contains("ok") || reply.at("ok") != true) wrong_reply(R"({"ok":true} or {"refused":CODE})");
    return nullptr;
}

const json::value& RemotePort::ask_for_state(std::string_view request) {
    const json::value* state = ask(std::string(request), options_.timeout).if_contains("state");
    if (state == nullptr || !state->is_object()) wrong_reply(R"({"state":{…}})");
    return *state;
}

const json::value& RemotePort::advance() { return ask_for_state(R"({"op":"advance"})"); }
const json::value& RemotePort::state() { return ask_for_state(R"({"op":"state"})"); }

std::string RemotePort::take_log() {
    return std::exchange(last_log_, {}) + (child_ ? child_->take_log() : "");
}

}  // namespace turnspec
