#include "impl/system/os.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <tuple>

#include "impl/support/text.hpp"

namespace turnspec::os {
namespace {

namespace fs = std::filesystem;

int error_of(int result) { return result == 0 ? 0 : errno; }

}  // namespace

std::vector<std::string> start_up(int count, char** words) {
    // The write then fails, and says why.
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::ignore = std::signal(signal, SIG_IGN);
    return {words, words + count};
}

int process_id() { return getpid(); }

fs::path find_program(const std::string& word) {
    if (fs::path(word).has_parent_path()) return word;
    const char* folders = std::getenv("PATH");
    fs::path not_executable;  // as in a shell, it is the last resort, and then fails with the true cause
    for (const std::string_view folder : split(folders == nullptr ? "/bin:/usr/bin" : folders, ':')) {
        fs::path file = fs::path(folder) / word;
        if (std::error_code ignored; folder.empty() || !fs::is_regular_file(file, ignored)) continue;
        if (access(file.c_str(), X_OK) == 0) return file;
        if (not_executable.empty()) not_executable = file;
    }
    return not_executable;
}

int open_file(const fs::path& path, Opening how) {
    if (how == Opening::to_read) return open(path.c_str(), O_RDONLY | O_CLOEXEC);
    return open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | (how == Opening::as_new ? O_EXCL : O_TRUNC),
                0666);
}

int duplicate(int descriptor) { return fcntl(descriptor, F_DUPFD_CLOEXEC, 0); }

std::ptrdiff_t read_some(int descriptor, std::span<char> into) {
    ssize_t size = 0;
    do {
        size = read(descriptor, into.data(), into.size());
    } while (size < 0 && errno == EINTR);
    return size;
}

int write_all(int descriptor, std::string_view text) {
    while (!text.empty()) {
        const ssize_t written = write(descriptor, text.data(), text.size());
        if (written >= 0) {
            text.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno == EAGAIN) {
            pollfd writable{descriptor, POLLOUT, 0};
            poll(&writable, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

int close_file(int descriptor) { return error_of(close(descriptor)); }

int delete_file(const fs::path& path) { return error_of(unlink(path.c_str())); }

int move_over(const fs::path& from, const fs::path& to) {
    return error_of(std::rename(from.c_str(), to.c_str()));
}

int look_up(const fs::path& path) {
    struct stat status {};
    return error_of(stat(path.c_str(), &status));
}

int ask_to_write(const fs::path& path) { return error_of(access(path.c_str(), W_OK)); }

bool is_open_for_writing(int descriptor) {
    const int flags = fcntl(descriptor, F_GETFL);
    return flags >= 0 && (flags & O_ACCMODE) != O_RDONLY;
}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

bool is_same_name(const fs::path& one, const fs::path& other) { return one == other; }

}  // namespace turnspec::os
