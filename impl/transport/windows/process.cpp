// Boost.Process is not used here. It puts a child into its job only once it runs, lets it inherit every
// handle, and does not pass on every argument unchanged.
#include "impl/transport/process.hpp"

#include <array>
#include <atomic>

#include <fmt/format.h>

#include "impl/support/errors.hpp"
#include "impl/support/text.hpp"
#include "impl/system/shell.hpp"
#include "impl/system/windows/api.hpp"
#include "impl/transport/channel.hpp"
#include "impl/transport/scripts.hpp"

namespace turnspec {
namespace {

using windows::Handle;

/// Boost's category has the system's words for it.
void must(bool has_worked) {
    if (!has_worked)
        throw boost::system::system_error(static_cast<int>(GetLastError()), boost::system::system_category());
}

Handle must_own(HANDLE handle) {
    Handle own = windows::owned(handle);
    must(own != nullptr);
    return own;
}

/// Opens our end, and returns the child's. Only a pipe with a name can be waited for with a deadline.
Handle open_pipe(Pipes::Pipe& ours, bool child_reads) {
    static std::atomic<unsigned> pipes_made = 0;
    constexpr DWORD buffer_bytes = 1 << 16;
    // Containers may share their pipes' names and their process ids, but hardly the time too.
    const std::wstring name =
        windows::to_utf16(fmt::format(R"(\\.\pipe\turnspec-{}-{}-{})", GetCurrentProcessId(),
                                      Clock::now().time_since_epoch().count(), pipes_made++));
    const DWORD direction = child_reads ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND;
    Handle end = must_own(
        CreateNamedPipeW(name.c_str(), direction | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
                         PIPE_REJECT_REMOTE_CLIENTS, 1, buffer_bytes, buffer_bytes, 0, nullptr));
    ours.assign(end.get());
    std::ignore = end.release();

    // Runtimes ask about their standard streams, and set their modes.
    const DWORD access =
        child_reads ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
    SECURITY_ATTRIBUTES inherited{sizeof(inherited), nullptr, TRUE};
    return must_own(CreateFileW(name.c_str(), access, 0, &inherited, OPEN_EXISTING, 0, nullptr));
}

/// Its processes die with its last handle, so they go even if this program is killed.
Handle new_job() {
    Handle job = must_own(CreateJobObjectW(nullptr, nullptr));
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    must(SetInformationJobObject(job.get(), JobObjectExtendedLimitInformation, &limits, sizeof(limits)));
    return job;
}

bool is_empty(HANDLE job) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts{};
    QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &counts, sizeof(counts), nullptr);
    return counts.ActiveProcesses == 0;
}

/// The standard streams of a child, which inherits no other handle.
class Startup {
  public:
    Startup(HANDLE input, HANDLE output, HANDLE errors) : handles_{input, output, errors} {
        SIZE_T size = 0;
        InitializeProcThreadAttributeList(nullptr, 1, 0, &size);
        attributes_.resize(size);
        info_.lpAttributeList = reinterpret_cast<LPPROC_THREAD_ATTRIBUTE_LIST>(attributes_.data());
        must(InitializeProcThreadAttributeList(info_.lpAttributeList, 1, 0, &size));
        must(UpdateProcThreadAttribute(info_.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                       handles_.data(), sizeof(handles_), nullptr, nullptr));
        info_.StartupInfo.cb = sizeof(info_);
        info_.StartupInfo.dwFlags = STARTF_USESTDHANDLES;
        info_.StartupInfo.hStdInput = input;
        info_.StartupInfo.hStdOutput = output;
        info_.StartupInfo.hStdError = errors;
    }
    Startup(const Startup&) = delete;
    Startup& operator=(const Startup&) = delete;
    ~Startup() { DeleteProcThreadAttributeList(info_.lpAttributeList); }

    [[nodiscard]] STARTUPINFOW* info() { return &info_.StartupInfo; }

  private:
    std::array<HANDLE, 3> handles_;
    std::vector<std::byte> attributes_;
    STARTUPINFOEXW info_{};
};

struct Launch {
    std::wstring program;
    std::wstring line;
};

Launch launch_of(const std::filesystem::path& program, std::vector<std::string> words) {
    const bool is_batch = is_batch_file(program) && exists(program);
    words.insert(words.begin(), program.string());
    std::string line;
    for (const std::string& word : words) {
        if (is_batch && word.find_first_of("\"%\r\n") != std::string::npos) {
            throw BadInput(fmt::format("a batch file cannot be given a quote, a % or a line break, as in {}",
                                       printable(abridged(word))));
        }
        line += (line.empty() ? "" : " ") + quoted_for_windows(word);
    }
    if (!is_batch) return {program.native(), windows::to_utf16(line)};
    return {windows::text_from(GetSystemDirectoryW) + L"\\cmd.exe",
            windows::to_utf16(fmt::format("cmd.exe /d /v:off /s /c \"{}\"", line))};
}

}  // namespace

struct Process::Parts {
    Handle job = new_job();
    Handle process;
};

Process::Process(const std::filesystem::path& program, const std::vector<std::string>& arguments,
                 boost::asio::io_context&, Pipes& pipes)
    : parts_(std::make_unique<Parts>()) {
    Launch launch = launch_of(program, arguments);
    const Handle input = open_pipe(pipes.input, true);
    const Handle output = open_pipe(pipes.output, false);
    const Handle errors = open_pipe(pipes.errors, false);
    Startup startup(input.get(), output.get(), errors.get());

    // It starts nothing before it is in the job.
    constexpr DWORD flags = CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP | EXTENDED_STARTUPINFO_PRESENT;
    PROCESS_INFORMATION made{};
    must(CreateProcessW(launch.program.c_str(), launch.line.data(), nullptr, nullptr, TRUE, flags, nullptr,
                        nullptr, startup.info(), &made));
    parts_->process.reset(made.hProcess);
    const Handle thread(made.hThread);
    try {
        must(AssignProcessToJobObject(parts_->job.get(), made.hProcess));
    } catch (const boost::system::system_error&) {
        TerminateProcess(made.hProcess, EXIT_FAILURE);
        throw;
    }
    ResumeThread(thread.get());
}

Process::~Process() {
    TerminateJobObject(parts_->job.get(), EXIT_FAILURE);
    // They end in their own time, and until then hold files and ports that the next one may need.
    for (const auto deadline = seconds_from_now(5); !is_empty(parts_->job.get()) && Clock::now() < deadline;)
        Sleep(1);
}

std::optional<Ending> Process::ending() const {
    DWORD code = 0;
    const HANDLE process = parts_->process.get();
    if (WaitForSingleObject(process, 0) != WAIT_OBJECT_0 || !GetExitCodeProcess(process, &code))
        return std::nullopt;
    // The system's errors begin with 0xC, and uncaught exceptions of C++ and .NET with 0xE.
    const DWORD kind = code >> 28;
    return Ending{kind == 0xC || kind == 0xE, static_cast<int>(code)};
}

// Ctrl-Break is the only way, and for a child without a console it can hit everything else on ours.
bool Process::ask_to_end() { return false; }

bool Process::waits_for_input() const { return false; }

}  // namespace turnspec
