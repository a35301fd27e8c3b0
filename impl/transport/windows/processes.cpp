#include "impl/transport/processes.hpp"

#include <atomic>
#include <csignal>

#include <fmt/format.h>

#include "impl/system/windows/api.hpp"

namespace turnspec {
namespace {

std::atomic<int> signal_received = 0;

/// It runs in a thread of its own.
BOOL WINAPI on_console_event(DWORD event) {
    const bool is_key = event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
    signal_received = is_key ? SIGINT : SIGTERM;
    // When the console closes, the process ends as soon as this returns, and the reports are yet to be
    // written.
    if (!is_key) Sleep(INFINITE);
    return TRUE;
}

std::string_view exception_name(DWORD code) {
    switch (code) {
        case STATUS_ACCESS_VIOLATION: return " (access violation)";
        case STATUS_STACK_OVERFLOW: return " (stack overflow)";
        case STATUS_INTEGER_DIVIDE_BY_ZERO: return " (division by zero)";
        case STATUS_ILLEGAL_INSTRUCTION: return " (illegal instruction)";
        case STATUS_STACK_BUFFER_OVERRUN: return " (abort, or a failed check)";
        case STATUS_DLL_NOT_FOUND: return " (a DLL that it needs was not found)";
        case STATUS_CONTROL_C_EXIT: return " (Ctrl-C)";
        default: return "";
    }
}

}  // namespace

void supervise_children() {
    SetConsoleCtrlHandler(on_console_event, TRUE);
    SetConsoleCtrlHandler(nullptr, FALSE);  // a parent may have had Ctrl-C ignored
    // Children inherit this, so that one that crashes ends, and does not wait behind a dialogue.
    SetErrorMode(GetErrorMode() | SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX);
}

int interrupting_signal() { return signal_received; }

void sweep_up_orphans() {}  // nothing can leave a child's job, which has ended with it

std::string Ending::text() const {
    const auto code = static_cast<DWORD>(number);
    return is_by_signal ? fmt::format("was ended by exception 0x{:08X}{}", code, exception_name(code))
                        : fmt::format("exited with code {}", number);
}

}  // namespace turnspec
