#include "impl/transport/child.hpp"

#include <filesystem>
#include <tuple>
#include <utility>

#include <fmt/format.h>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/write.hpp>

#include "impl/support/errors.hpp"
#include "impl/support/lines.hpp"
#include "impl/system/os.hpp"
#include "impl/transport/process.hpp"
#include "impl/transport/scripts.hpp"

namespace turnspec {
namespace {

namespace asio = boost::asio;
using boost::system::error_code;
using namespace std::chrono_literals;

}  // namespace

struct Child::Parts {
    Parts(const std::filesystem::path& program, const std::vector<std::string>& arguments)
        : process(program, arguments, io, pipes) {}

    std::array<char, 1 << 16> error_chunk{};
    bool may_read_errors = true;  ///< the pipe is open, and no read of it is under way
    bool has_read_errors = false;
    asio::io_context io{1};
    asio::executor_work_guard<asio::io_context::executor_type> keep_running{io.get_executor()};
    Pipes pipes{io};
    Process process;
};

Child::Child(const std::vector<std::string>& command) : Channel(max_document_bytes) {
    const std::filesystem::path program = os::find_program(command.front());
    const auto cannot_start = [&](const std::string& cause) {
        const std::string hint = script_hint(program);
        return BadInput(fmt::format("cannot start \"{}\": {}{}{}", command.front(), cause,
                                    hint.empty() ? "" : ". ", hint));
    };
    if (program.empty()) throw cannot_start(make_error_code(std::errc::no_such_file_or_directory).message());
    try {
        parts_ = std::make_unique<Parts>(program, std::vector(command.begin() + 1, command.end()));
    } catch (const std::system_error& error) {
        throw cannot_start(error.code().message());
    } catch (const boost::system::system_error& error) {
        throw cannot_start(error.code().message());
    } catch (const BadInput& fault) {
        throw cannot_start(fault.what());
    }
}

Child::~Child() {
    if (!finish(2s) && parts_->process.ask_to_end()) std::ignore = fate(200ms);
}

void Child::start_reading(std::span<char> into) {
    parts_->pipes.output.async_read_some(
        asio::buffer(into.data(), into.size()),
        [this](const error_code& error, std::size_t bytes) { has_read(bytes, !error); });
}

void Child::start_writing(std::string_view text) {
    asio::async_write(parts_->pipes.input, asio::buffer(text.data(), text.size()),
                      [this](const error_code& error, std::size_t) { has_written(!error); });
}

void Child::wait(Clock::duration patience) {
    Parts& own = *parts_;
    if (std::exchange(own.may_read_errors, false)) {
        own.pipes.errors.async_read_some(asio::buffer(own.error_chunk),
                                         [this, &own](const error_code& error, std::size_t bytes) {
                                             log({own.error_chunk.data(), bytes});
                                             own.may_read_errors = !error;
                                             own.has_read_errors = true;
                                         });
    }
    // News on stderr must not hide what is ready on stdout.
    own.has_read_errors = false;
    if (own.io.run_one_for(patience) == 0 || own.has_read_errors) own.io.poll();
}

std::string Child::take_log() {
    wait({});  // for the read that is under way
    wait({});  // for what the pipe holds beyond it
    return Channel::take_log();
}

void Child::note_answer() { is_launcher_ = parts_->process.ending().has_value(); }

bool Child::wants_more_input() const { return parts_->process.waits_for_input(); }

bool Child::has_died() const {
    const auto ending = parts_->process.ending();
    return ending && !(is_launcher_ && ending->is_clean());
}

std::optional<Ending> Child::fate(Clock::duration patience) {
    for (const auto deadline = Clock::now() + patience;; pump(Clock::now() + 1ms)) {
        const auto ending = parts_->process.ending();
        if (ending || Clock::now() >= deadline) return ending;
    }
}

std::optional<Ending> Child::finish(Clock::duration grace) {
    error_code ignored;
    parts_->pipes.input.close(ignored);
    if (!std::exchange(has_grace_, false)) return std::nullopt;
    for (const auto deadline = Clock::now() + grace; Clock::now() < deadline && interrupting_signal() == 0;) {
        if (const auto ending = fate(waiting_slice)) return ending;
    }
    return std::nullopt;
}

}  // namespace turnspec
