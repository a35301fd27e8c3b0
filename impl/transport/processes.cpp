#include "impl/transport/processes.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <tuple>
#include <vector>

#include <fmt/format.h>

namespace turnspec {
namespace {

std::atomic<int> signal_received = 0;
std::atomic<pid_t> worker = 0;
bool owns_all_children = false;

std::string first_line(const std::filesystem::path& file) {
    std::string line;
    std::getline(std::ifstream(file), line);
    return line;
}

std::vector<pid_t> children_of(pid_t parent) {
    std::vector<pid_t> children;
    std::error_code ignored;
    for (const auto& process : std::filesystem::directory_iterator("/proc", ignored)) {
        const std::string status = first_line(process.path() / "stat");  // "PID (NAME) STATE PARENT …"
        const std::size_t name_end = status.rfind(") ");
        if (name_end != std::string::npos && std::atoi(&status[name_end + 3]) == parent)
            children.push_back(std::stoi(status));
    }
    return children;
}

bool has_children() {
    siginfo_t any{};
    return waitid(P_ALL, 0, &any, WEXITED | WNOHANG | WNOWAIT) == 0;
}

void on_interrupt(void (*handler)(int)) {
    struct sigaction action {};
    action.sa_handler = handler;
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction before {};
        sigaction(signal, &action, &before);
        if (signal == SIGHUP && before.sa_handler == SIG_IGN)
            sigaction(signal, &before, nullptr);  // under nohup
    }
}

/// A program can be born with children, such as the gzip of a shell's `> >(gzip)`. Their orphans could not be
/// told from a port's, so the work goes on in a new process, and this one only passes on signals and its end.
/// False if there can be no new process.
bool leave_inherited_children() {
    const pid_t parent = getpid();
    const pid_t made = fork();
    if (made < 0) return false;
    if (made == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        if (getppid() != parent) _exit(EXIT_FAILURE);
        return true;
    }
    worker = made;
    on_interrupt([](int signal) { kill(worker, signal); });
    int status = 0;
    while (waitpid(made, &status, 0) < 0 && errno == EINTR) {
    }
    constexpr int killed_by_signal = 128;  // as a shell would report it
    _exit(WIFSIGNALED(status) ? killed_by_signal + WTERMSIG(status) : WEXITSTATUS(status));
}

}  // namespace

void supervise_children() {
    keep_exit_codes();
    owns_all_children = !has_children() || leave_inherited_children();
    on_interrupt([](int signal) { signal_received = signal; });
    if (owns_all_children) prctl(PR_SET_CHILD_SUBREAPER, 1);
}

int interrupting_signal() { return signal_received; }

void throw_if_interrupted() {
    if (interrupting_signal() != 0) throw Interrupted();
}

void sweep_up_orphans() {
    while (owns_all_children && has_children()) {
        bool killed_one = false;
        for (const pid_t child : children_of(getpid())) {
            if (kill(child, SIGKILL) == 0) killed_one = waitpid(child, nullptr, 0) == child || killed_one;
        }
        if (!killed_one) return;
    }
}

void keep_exit_codes() { std::ignore = std::signal(SIGCHLD, SIG_DFL); }

void restore_ignored_signals() {
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::ignore = std::signal(signal, SIG_DFL);
}

void keep_from_children(int descriptor) { fcntl(descriptor, F_SETFD, FD_CLOEXEC); }

std::string Ending::text() const {
    return is_by_signal ? fmt::format("was killed by signal {} ({})", number, strsignal(number))
                        : fmt::format("exited with code {}", number);
}

std::optional<Ending> ending_of(int child) {
    siginfo_t end{};
    if (waitid(P_PID, static_cast<id_t>(child), &end, WEXITED | WNOHANG | WNOWAIT) != 0 || end.si_pid == 0)
        return std::nullopt;
    return Ending{end.si_code != CLD_EXITED, end.si_status};
}

void ask_group_to_end(int leader) { killpg(leader, SIGTERM); }

bool waits_for_input(int process) {
    std::error_code failure;
    for (const auto& thread :
         std::filesystem::directory_iterator(fmt::format("/proc/{}/task", process), failure)) {
        const std::string sleeps_in = first_line(thread.path() / "wchan");
        // The call's number is followed by its first argument, the descriptor.
        const std::string call = first_line(thread.path() / "syscall");
        const bool reads_stdin =
            sleeps_in.ends_with("pipe_read") && call.find(" 0x0 ") == call.find(' ') && !call.empty();
        if (!reads_stdin && sleeps_in != "do_wait") return false;
    }
    return !failure && std::ranges::all_of(children_of(process), waits_for_input);
}

}  // namespace turnspec
