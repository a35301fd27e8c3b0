#include "impl/transport/processes.hpp"

#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <tuple>

#include <fmt/format.h>

#include "impl/system/posix/kernel.hpp"

namespace turnspec {
namespace {

std::atomic<int> signal_received = 0;
std::atomic<pid_t> worker = 0;
bool owns_all_children = false;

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
        kernel::die_with_parent();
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
    // Under an inherited SIG_IGN, the system would forget how children ended.
    std::ignore = std::signal(SIGCHLD, SIG_DFL);
    owns_all_children = kernel::can_adopt_orphans() && (!has_children() || leave_inherited_children());
    on_interrupt([](int signal) { signal_received = signal; });
    if (owns_all_children) kernel::adopt_orphans();
}

int interrupting_signal() { return signal_received; }

void sweep_up_orphans() {
    while (owns_all_children && has_children()) {
        bool killed_one = false;
        for (const pid_t child : kernel::children_of(getpid())) {
            if (kill(child, SIGKILL) == 0) killed_one = waitpid(child, nullptr, 0) == child || killed_one;
        }
        if (!killed_one) return;
    }
}

std::string Ending::text() const {
    return is_by_signal ? fmt::format("was killed by signal {} ({})", number, strsignal(number))
                        : fmt::format("exited with code {}", number);
}

}  // namespace turnspec
