#include "impl/transport/child.hpp"

#include <cstdlib>
#include <filesystem>
#include <mutex>
#include <tuple>
#include <utility>

#include <fmt/format.h>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/write.hpp>

// Only version 1 of Boost.Process has groups. It moved to a folder of its own in Boost 1.86.
#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/async_pipe.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/group.hpp>
#include <boost/process/v1/io.hpp>
#include <boost/process/v1/search_path.hpp>
#else
#include <boost/process/args.hpp>
#include <boost/process/async_pipe.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>
#include <boost/process/search_path.hpp>
#endif

#include "impl/support/errors.hpp"
#include "impl/support/lines.hpp"
#include "impl/transport/scripts.hpp"

namespace turnspec {
namespace {

namespace asio = boost::asio;
namespace process = boost::process;
using boost::system::error_code;
using namespace std::chrono_literals;

/// A child that started while another's pipes were being made would inherit them, and hold them open.
std::mutex starting;

std::filesystem::path program_named(const std::string& name) {
    if (std::filesystem::path(name).has_parent_path()) return name;
    const bool has_path = std::getenv("PATH") != nullptr;
    return has_path ? process::search_path(name) : process::search_path(name, {"/bin", "/usr/bin"});
}

}  // namespace

struct Child::Parts {
    Parts(const std::filesystem::path& program, const std::vector<std::string>& arguments) {
        if (program.empty()) throw std::system_error(make_error_code(std::errc::no_such_file_or_directory));
        keep_exit_codes();
        child = process::child(
            process::exe = program.string(), process::args = arguments, (process::std_in < input),
            (process::std_out > output), (process::std_err > errors), group,
            process::extend::on_exec_setup = [](auto&) { restore_ignored_signals(); });
        keep_from_children(input.native_sink());
        keep_from_children(output.native_source());
        keep_from_children(errors.native_source());
    }

    std::array<char, 1 << 16> error_chunk{};
    bool may_read_errors = true;  ///< the pipe is open, and no read of it is under way
    bool has_read_errors = false;
    asio::io_context io{1};
    asio::executor_work_guard<asio::io_context::executor_type> keep_running{io.get_executor()};
    process::async_pipe input{io};
    process::async_pipe output{io};
    process::async_pipe errors{io};
    process::group group;
    process::child child;
};

Child::Child(const std::vector<std::string>& command) : Channel(max_document_bytes) {
    const std::filesystem::path program = program_named(command.front());
    const auto cannot_start = [&](const std::string& cause) {
        const std::string hint = script_hint(program);
        return BadInput(fmt::format("cannot start \"{}\": {}{}{}", command.front(), cause,
                                    hint.empty() ? "" : ". ", hint));
    };
    try {
        const std::lock_guard lock(starting);
        parts_ = std::make_unique<Parts>(program, std::vector(command.begin() + 1, command.end()));
    } catch (const std::system_error& error) {
        throw cannot_start(error.code().message());
    } catch (const boost::system::system_error& error) {
        throw cannot_start(error.code().message());
    }
}

Child::~Child() {
    if (!finish(2s)) {
        ask_group_to_end(parts_->child.id());
        std::ignore = fate(200ms);
    }
    // The leader is not collected yet, so its group's id cannot have been reused.
    std::error_code ignored;
    parts_->group.terminate(ignored);
    parts_->child.terminate(ignored);
}

void Child::start_reading(std::span<char> into) {
    parts_->output.async_read_some(
        asio::buffer(into.data(), into.size()),
        [this](const error_code& error, std::size_t bytes) { has_read(bytes, !error); });
}

void Child::start_writing(std::string_view text) {
    asio::async_write(parts_->input, asio::buffer(text.data(), text.size()),
                      [this](const error_code& error, std::size_t) { has_written(!error); });
}

void Child::wait(Clock::duration patience) {
    Parts& own = *parts_;
    if (std::exchange(own.may_read_errors, false)) {
        own.errors.async_read_some(asio::buffer(own.error_chunk),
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

void Child::note_answer() { is_launcher_ = ending_of(parts_->child.id()).has_value(); }

bool Child::wants_more_input() const { return waits_for_input(parts_->child.id()); }

bool Child::has_died() const {
    const auto ending = ending_of(parts_->child.id());
    return ending && !(is_launcher_ && ending->is_clean());
}

std::optional<Ending> Child::fate(Clock::duration patience) {
    for (const auto deadline = Clock::now() + patience;; pump(Clock::now() + 1ms)) {
        const auto ending = ending_of(parts_->child.id());
        if (ending || Clock::now() >= deadline) return ending;
    }
}

std::optional<Ending> Child::finish(Clock::duration grace) {
    error_code ignored;
    parts_->input.close(ignored);
    if (!std::exchange(has_grace_, false)) return std::nullopt;
    for (const auto deadline = Clock::now() + grace; Clock::now() < deadline && interrupting_signal() == 0;) {
        if (const auto ending = fate(waiting_slice)) return ending;
    }
    return std::nullopt;
}

}  // namespace turnspec
