#include "impl/check/remote_port.hpp"

#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "impl/json/codec.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"
#include "impl/transport/scripts.hpp"

namespace turnspec {
namespace {

using namespace std::chrono_literals;

/// How long the true reply may take after lines that were nearly one, if it is not yet known what they are.
constexpr auto near_miss_patience = 1s;
constexpr double a_year = 365 * 86'400.0;

std::string words_of(const json::value& reason) {
    return reason.is_string() ? printable(abridged(reason.get_string(), 1000)) : shown(reason);
}

/// Other keys are the port's own business, or a later release's.
std::vector<std::string> slips_in(const json::object& hello) {
    const auto known = split("protocol name edition stops loads cards rng ids omits omits_empty deals", ' ');
    std::vector<std::string> slips;
    for (const auto& entry : hello) {
        const std::string_view near = nearest(entry.key(), known);
        const bool is_slip = is_slip_of(entry.key(), near) || std::string(entry.key()) + 's' == near;
        if (is_slip && !hello.contains(near) && slips.size() < known.size())
            slips.push_back(printable("The hello has an " + unknown_name("key", entry.key(), known)));
    }
    return slips;
}

Abilities read_abilities(const GameKit& game, const json::object& hello) {
    const auto given = [&](std::string_view key) { return hello.contains(key) && !hello.at(key).is_null(); };
    const auto each_text = [&](std::string_view key, auto take) {
        within(key, [&] {
            for (const json::value& item : as_array(hello.at(key))) take(as_text(item));
        });
    };
    const json::value& protocol = member(hello, "protocol");
    demand(integer_of(protocol) == protocol_version, "protocol",
           fmt::format("is {}, and this release speaks protocol {}", shown(protocol), protocol_version));

    Abilities abilities{read_habits(game, hello)};
    abilities.slips = slips_in(hello);
    if (given("name")) abilities.name = abridged(words_of(hello.at("name")), 80);
    if (given("deals")) abilities.deals = within("deals", [&] { return as_boolean(hello.at("deals")); });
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
    return abilities;
}

}  // namespace

PortGone::PortGone(const PortOptions& options)
    : std::runtime_error(fmt::format(
          "the connection was lost, and {} within --reconnect-timeout, {} s",
          options.listen.empty() ? "the port answered no other" : "the port did not connect and answer again",
          options.reconnect_timeout)) {}

RemotePort::RemotePort(const GameKit& game, const PortOptions& options) : RemotePort(game, options, nullptr) {
    if (options.listen.empty()) return;
    listener_ = std::make_shared<Listener>(Address::parse(options.listen));
    const std::string address = listener_->address().text();
    if (options.is_beside_a_peer) {
        print_error(fmt::format("waiting for the port on {}\n", address));
    } else {
        print_line("listening on " + address);
    }
}

RemotePort::~RemotePort() {
    if (socket_) socket_->hang_up();
}

std::unique_ptr<RemotePort> RemotePort::another() const {
    return std::unique_ptr<RemotePort>(new RemotePort(game_, options_, listener_));
}

void RemotePort::inherit_from(RemotePort& other) {
    if (!bad_exit_) bad_exit_ = std::move(other.bad_exit_);
    if (socket_ || !other.socket_) return;
    socket_ = std::move(other.socket_);
    is_greeted_ = true;
}

void RemotePort::stop() {
    if (!child_) return;
    // A sanitizer takes a while to report. A port that never exits should not cost that each time.
    const std::chrono::duration<double> grace(lingers_ ? 2 : std::clamp(options_.timeout, 2.0, 10.0));
    std::ignore = child_->take_log();
    const auto ending = child_->finish(std::chrono::ceil<Clock::duration>(grace));
    lingers_ = !ending;
    if (is_greeted_ && ending && !ending->is_clean() && !bad_exit_) {
        const std::string errors = child_->take_log();
        child_->log_line(child_->unfinished_line());
        bad_exit_ = {fmt::format("The port answered everything, and then {} when its input was closed.",
                                 ending->text()),
                     child_->take_log() + errors};
    }
    child_.reset();
}

std::optional<BadExit> RemotePort::finish() {
    stop();
    if (socket_) std::exchange(socket_, nullptr)->hang_up();
    return std::exchange(bad_exit_, std::nullopt);
}

void RemotePort::fail(Failure::Kind kind, const std::string& message) {
    left_in_silence_ = kind == Failure::Kind::crash && !channel().has_spoken();
    channel().log_line(channel().unfinished_line());
    last_log_ = channel().take_log();
    if (child_) child_->give_up();
    child_.reset();
    socket_.reset();
    throw PortFault(kind, printable(message));
}

void RemotePort::fail(Channel::Trouble trouble, double seconds) {
    using Trouble = Channel::Trouble;
    if (trouble == Trouble::line_too_long)
        fail(Failure::Kind::protocol, "The port wrote a line that is longer than the limit of 16 MiB.");
    const auto ending = child_ ? child_->fate(trouble == Trouble::timeout ? 0ms : 500ms) : std::nullopt;
    const std::string_view unfinished = channel().unfinished_line();
    if (is_reply_in_utf16(unfinished)) is_reply(unfinished);
    if (ending) {
        const std::string hint = is_greeted_ ? "" : line_ending_hint(options_.command);
        fail(Failure::Kind::crash, fmt::format("The port {} before it replied.{}", ending->text(),
                                               hint.empty() ? "" : " " + hint + '.'));
    }
    if (trouble != Trouble::timeout) {
        const std::string_view stream = trouble == Trouble::closed_input ? "its stdin" : "its stdout";
        fail(Failure::Kind::crash,
             fmt::format("The port closed {} before it replied.", child_ ? stream : "the connection"));
    }
    if (!reader_.near_miss().empty() && near_misses_ != NearMisses::are_its_log) {
        near_misses_ = NearMisses::are_its_replies;
        fail(Failure::Kind::protocol, std::string(reader_.near_miss()));
    }
    const std::string hint = unfinished.empty()
                                 ? fmt::format("If it did write one, it has to flush {} after each.",
                                               child_ ? "stdout" : "the socket")
                                 : "It began a line: a reply ends with a newline, and is then flushed.";
    fail(Failure::Kind::timeout, fmt::format("The port gave no reply within {} s. {}", seconds, hint));
}

void RemotePort::wrong_reply(std::string_view wanted) {
    fail(Failure::Kind::protocol,
         fmt::format("The reply should be {}, and is {}.", wanted, shown(reader_.reply())));
}

bool RemotePort::is_reply(std::string_view line) {
    if (is_reply_in_utf16(line))
        fail(Failure::Kind::protocol, "The port writes UTF-16. The protocol is UTF-8.");
    try {
        if (reader_.read(line)) return true;
    } catch (const BadInput& fault) {
        channel().log_line(line);
        const bool is_cut_short = std::string_view(fault.what()).ends_with("ends too soon");
        fail(Failure::Kind::protocol,
             fmt::format("The reply is broken JSON: {}.{}", fault.what(),
                         is_cut_short ? " A reply is one line, and is not pretty-printed." : ""));
    }
    if (trimmed(line).empty()) return false;
    channel().log_line(trimmed(line));
    if (options_.keeps_transcript)
        transcript_ += json::serialize(json::object{{"log", printable(abridged(line, 1000))}}) + '\n';
    return false;
}

bool RemotePort::is_expected_state(std::string_view line, const IsExpected& is_expected) {
    // A transcript holds the reply as it was understood.
    const Token* state = is_expected && !options_.keeps_transcript ? tokens_.lone_state(line) : nullptr;
    return state != nullptr && is_expected(*state);
}

bool RemotePort::exchange(std::string request, double seconds, const GivesUp& gives_up,
                          const IsExpected& is_expected) {
    request_ = std::move(request);
    ++requests_;
    if (options_.keeps_transcript) transcript_ += fmt::format("{{\"request\":{}}}\n", request_);
    reader_.begin(!is_greeted_);

    auto deadline = seconds_from_now(seconds);
    const auto usual_deadline = seconds_from_now(options_.timeout);
    if (const auto trouble = channel().send(request_ + '\n', deadline)) fail(*trouble, seconds);

    for (std::string_view line;;) {
        const auto trouble = channel().receive(line, std::min(deadline, Clock::now() + 4 * waiting_slice));
        const bool had_near_miss = !reader_.near_miss().empty();
        const bool was_expected = !trouble && is_expected_state(line, is_expected);
        if (was_expected || (!trouble && is_reply(line))) {
            if (had_near_miss) near_misses_ = NearMisses::are_its_log;
            return !was_expected;
        }
        if (trouble && (trouble != Channel::Trouble::timeout || Clock::now() >= deadline))
            fail(*trouble, seconds);
        if (gives_up && gives_up()) fail(Channel::Trouble::timeout, options_.start_timeout);
        // A port that has gone back to reading is not starting slowly: its reply is stuck in a buffer.
        if (trouble && child_ && Clock::now() >= usual_deadline && child_->wants_more_input())
            fail(*trouble, options_.timeout);
        if (!reader_.near_miss().empty() && near_misses_ != NearMisses::are_its_log) {
            const auto patience = near_misses_ == NearMisses::unknown ? near_miss_patience : 0s;
            deadline = std::min(deadline, Clock::now() + patience);
        }
    }
}

const json::object& RemotePort::ask(std::string request, double seconds, const GivesUp& gives_up) {
    exchange(std::move(request), seconds, gives_up, {});
    return accepted_reply();
}

const json::object& RemotePort::accepted_reply() {
    if (options_.keeps_transcript)
        transcript_ += fmt::format("{{\"reply\":{}}}\n", well_encoded(json::serialize(reader_.reply())));

    const json::object& reply = reader_.reply().get_object();
    if (const json::value* why = reason_in(reply, "error"))
        throw PortFault(Failure::Kind::error, "The port replied with an error: " + words_of(*why));
    if (const json::value* why = reason_in(reply, "unsupported")) throw Unsupported(words_of(*why));
    return reply;
}

void RemotePort::greet(double seconds, const GivesUp& gives_up) {
    is_greeted_ = false;
    try {
        const json::object request{{"op", "hello"}, {"protocol", protocol_version}, {"game", game_.name()}};
        abilities_ = read_abilities(game_, ask(json::serialize(request), seconds, gives_up));
    } catch (const BadInput& fault) {
        fail(Failure::Kind::protocol, fmt::format("The reply to hello is wrong: {}.", fault.what()));
    }
    is_greeted_ = was_ever_greeted_ = true;
}

/// False if no connection comes.
bool RemotePort::meet(const GivesUp& gives_up) {
    for (std::exception_ptr silence;; std::this_thread::sleep_for(2 * waiting_slice)) {
        socket_ = listener_ ? listener_->accept(max_document_bytes, gives_up)
                            : Socket::connect(Address::parse(options_.connect), max_document_bytes, gives_up,
                                              why_no_connection_);
        if (!socket_ && silence) std::rethrow_exception(silence);
        if (!socket_) return false;
        const std::size_t written = transcript_.size();
        try {
            left_in_silence_ = false;
            greet(a_year, gives_up);
            return true;
        } catch (const PortFault&) {
            // A probe of our address does so, and a forwarder to a device whose engine is not up yet.
            if (!left_in_silence_ || gives_up()) throw;
            silence = std::current_exception();
            transcript_.resize(written);
        }
    }
}

bool RemotePort::reconnect(const GivesUp& gives_up) {
    for (; !gives_up(); std::this_thread::sleep_for(2 * waiting_slice)) {
        try {
            return meet(gives_up);
        } catch (const PortFault&) {
            socket_.reset();
        } catch (const Unsupported&) {
            socket_.reset();
        }
    }
    return false;
}

const Abilities& RemotePort::hello() {
    if (child_ || socket_) return abilities_;
    if (!options_.is_over_tcp()) {
        child_.emplace(options_.command);
        greet(options_.start_timeout, {});
        child_->note_answer();
    } else if (was_ever_greeted_) {
        show_progress("Waiting for the next connection");
        if (!reconnect(after_seconds(options_.reconnect_timeout))) throw PortGone(options_);
    } else {
        show_progress("Waiting for a connection, and the reply to hello");
        if (meet(after_seconds(options_.start_timeout))) return abilities_;
        throw BadInput(
            fmt::format("{} within --start-timeout, {} s",
                        listener_ ? "nobody connected to " + listener_->address().text()
                                  : fmt::format("cannot connect to {} ({})",
                                                Address::parse(options_.connect).text(), why_no_connection_),
                        options_.start_timeout));
    }
    return abilities_;
}

void RemotePort::load(const Match& match) {
    hello();
    std::string request = R"({"op":"load","state":)";
    json::object cards;
    if (abilities_.edition == latest_edition) {
        cards = match.print_state(request, true);
    } else {
        request += json::serialize(without(match.state(), game_.keys_after(abilities_.edition)));
        cards = match.cards();
    }
    request += fmt::format(R"(,"cards":{}}})", json::serialize(cards));
    const json::value* ok = ask(std::move(request), options_.timeout).if_contains("ok");
    if (ok == nullptr || *ok != true) wrong_reply(R"({"ok":true})");
}

const json::value* RemotePort::input(const json::value& input) {
    const json::object& reply =
        ask(fmt::format(R"({{"op":"input","input":{}}})", json::serialize(input)), options_.timeout);
    const json::value* code = reason_in(reply, "refused");
    if (code != nullptr && *code != false) return code;
    if (!reply.contains("ok") || reply.at("ok") != true) wrong_reply(R"({"ok":true} or {"refused":CODE})");
    return nullptr;
}

const json::value* RemotePort::ask_for_state(std::string request, const IsExpected& is_expected) {
    if (!exchange(std::move(request), options_.timeout, {}, is_expected)) return nullptr;
    const json::value* state = accepted_reply().if_contains("state");
    if (state == nullptr || !state->is_object()) wrong_reply(R"({"state":{…}})");
    return state;
}

const json::value* RemotePort::advance_unless(const IsExpected& is_expected) {
    return ask_for_state(R"({"op":"advance"})", is_expected);
}

const json::value* RemotePort::state_unless(const IsExpected& is_expected) {
    return ask_for_state(R"({"op":"state"})", is_expected);
}

const json::value& RemotePort::deal(const json::object& request) {
    hello();
    return *ask_for_state(json::serialize(request), {});
}

std::string RemotePort::take_log() {
    return std::exchange(last_log_, {}) + (child_ || socket_ ? channel().take_log() : "");
}

}  // namespace turnspec
