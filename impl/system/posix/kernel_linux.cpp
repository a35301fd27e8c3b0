#include <sys/prctl.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <fstream>
#include <string>

#include <fmt/format.h>

#include "impl/system/posix/kernel.hpp"

namespace turnspec::kernel {
namespace {

std::string first_line(const std::filesystem::path& file) {
    std::string line;
    std::getline(std::ifstream(file), line);
    return line;
}

}  // namespace

bool can_adopt_orphans() { return true; }

void adopt_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

void die_with_parent() { prctl(PR_SET_PDEATHSIG, SIGKILL); }

std::vector<int> children_of(int parent) {
    std::vector<int> children;
    std::error_code ignored;
    for (const auto& process : std::filesystem::directory_iterator("/proc", ignored)) {
        const std::string status = first_line(process.path() / "stat");  // "PID (NAME) STATE PARENT …"
        const std::size_t name_end = status.rfind(") ");
        if (name_end != std::string::npos && std::atoi(&status[name_end + 3]) == parent)
            children.push_back(std::stoi(status));
    }
    return children;
}

bool waits_for_input(int process) {
    bool is_reading = false;
    std::error_code ignored;
    for (const auto& thread :
         std::filesystem::directory_iterator(fmt::format("/proc/{}/task", process), ignored)) {
        const std::string sleeps_in = first_line(thread.path() / "wchan");
        // The call's number is followed by its first argument, the descriptor.
        const std::string call = first_line(thread.path() / "syscall");
        const bool reads_stdin =
            sleeps_in.ends_with("pipe_read") && call.find(" 0x0 ") == call.find(' ') && !call.empty();
        if (!reads_stdin && sleeps_in != "do_wait") return false;
        is_reading = is_reading || reads_stdin;
    }
    // Processes end while they are looked at, so a wait counts only if it is seen to lead to a reader.
    const std::vector<int> children = children_of(process);
    return (is_reading || !children.empty()) && std::ranges::all_of(children, waits_for_input);
}

bool lists_own_descriptors(const std::filesystem::path& folder) {
    return folder == fmt::format("/proc/{}/fd", getpid());
}

}  // namespace turnspec::kernel
