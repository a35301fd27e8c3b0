#include "impl/transport/processes.hpp"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <vector>

#include <fmt/format.h>

namespace turnspec {
namespace {

std::atomic<int> signal_received = 0;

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

}  // namespace

void supervise_children() {
    struct sigaction action {};
    action.sa_handler = [](int signal) { signal_received = signal; };
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        struct sigaction before {};
        sigaction(signal, &action, &before);
        if (signal == SIGHUP && before.sa_handler == SIG_IGN)
            sigaction(signal, &before, nullptr);  // under nohup
    }
    prctl(PR_SET_CHILD_SUBREAPER, 1);
}

int interrupting_signal() { return signal_received; }

void sweep_up_orphans() {
    siginfo_t any{};
    while (waitid(P_ALL, 0, &any, WEXITED | WNOHANG | WNOWAIT) == 0) {
        bool killed_one = false;
        for (const pid_t child : children_of(getpid())) {
            if (kill(child, SIGKILL) == 0) killed_one = waitpid(child, nullptr, 0) == child || killed_one;
        }
        if (!killed_one) return;
    }
}

bool waits_for_input(pid_t process) {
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
