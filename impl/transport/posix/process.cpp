#include "impl/transport/process.hpp"

#include <fcntl.h>
#include <sys/wait.h>

#include <csignal>
#include <mutex>
#include <tuple>

// Only version 1 of Boost.Process has groups. It moved to a folder of its own in Boost 1.86.
#if __has_include(<boost/process/v1/child.hpp>)
#include <boost/process/v1/args.hpp>
#include <boost/process/v1/async_pipe.hpp>
#include <boost/process/v1/child.hpp>
#include <boost/process/v1/exe.hpp>
#include <boost/process/v1/extend.hpp>
#include <boost/process/v1/group.hpp>
#include <boost/process/v1/io.hpp>
#else
#include <boost/process/args.hpp>
#include <boost/process/async_pipe.hpp>
#include <boost/process/child.hpp>
#include <boost/process/exe.hpp>
#include <boost/process/extend.hpp>
#include <boost/process/group.hpp>
#include <boost/process/io.hpp>
#endif

#include "impl/system/posix/kernel.hpp"

namespace turnspec {
namespace {

namespace process = boost::process;

/// A child that started while another's pipes were being made would inherit them, and hold them open.
std::mutex starting;

/// For a child that is about to exec: it should not ignore what this program does.
void restore_ignored_signals() {
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::ignore = std::signal(signal, SIG_DFL);
}

}  // namespace

struct Process::Parts {
    process::group group;
    process::child child;
};

Process::Process(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                 boost::asio::io_context& io, Pipes& pipes)
    : parts_(std::make_unique<Parts>()) {
    const std::lock_guard lock(starting);
    std::ignore = std::signal(SIGCHLD, SIG_DFL);  // as in supervise_children, which a caller may do without
    process::async_pipe input(io);
    process::async_pipe output(io);
    process::async_pipe errors(io);
    // Boost.Process takes the front of each, which an empty string lacks. The port sees no difference.
    std::vector<std::string> terminated = arguments;
    for (std::string& argument : terminated) argument += '\0';
    parts_->child = process::child(
        process::exe = program.string(), process::args = terminated, (process::std_in < input),
        (process::std_out > output), (process::std_err > errors), parts_->group,
        process::extend::on_exec_setup = [](auto&) { restore_ignored_signals(); });
    pipes.input = std::move(input).sink();
    pipes.output = std::move(output).source();
    pipes.errors = std::move(errors).source();
    for (Pipes::Pipe* pipe : {&pipes.input, &pipes.output, &pipes.errors})
        fcntl(pipe->native_handle(), F_SETFD, FD_CLOEXEC);
}

Process::~Process() {
    // The leader is not collected yet, so its group's id cannot have been reused.
    std::error_code ignored;
    parts_->group.terminate(ignored);
    parts_->child.terminate(ignored);
}

std::optional<Ending> Process::ending() const {
    // Boost.Process would collect it, and its id, which is its group's too, could then pass to a stranger.
    siginfo_t end{};
    const auto id = static_cast<id_t>(parts_->child.id());
    if (waitid(P_PID, id, &end, WEXITED | WNOHANG | WNOWAIT) != 0 || end.si_pid == 0) return std::nullopt;
    return Ending{end.si_code != CLD_EXITED, end.si_status};
}

bool Process::ask_to_end() {
    killpg(parts_->child.id(), SIGTERM);
    return true;
}

bool Process::waits_for_input() const { return kernel::waits_for_input(parts_->child.id()); }

}  // namespace turnspec
