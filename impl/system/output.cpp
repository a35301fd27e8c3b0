#include "impl/system/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <fmt/format.h>

#include "impl/support/errors.hpp"
#include "impl/system/paths.hpp"

namespace turnspec {
namespace {

namespace fs = std::filesystem;

/// Zero, or the error number.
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

[[noreturn]] void cannot_write(std::string_view name, int error) {
    throw BadInput(fmt::format("{}: cannot be written: {}", name, std::strerror(error)));
}

void make_folder_of(const FileIdentity& file, const fs::path& name) {
    std::error_code failure;
    fs::create_directories(file.path.parent_path(), failure);
    if (failure) cannot_write(name.string(), failure == std::errc::file_exists ? ENOTDIR : failure.value());
}

int open_in_place(const fs::path& path) {
    const FileIdentity file(path);
    // Opened anew, a redirected stdout would be emptied, and then written from two places at once.
    if (file.descriptor) return fcntl(*file.descriptor, F_DUPFD_CLOEXEC, 0);
    make_folder_of(file, path);
    return open(file.path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
}

/// A new file in the folder, which holds the whole text. A failure is blamed on `name`, and leaves nothing.
fs::path write_draft(const fs::path& folder, std::string_view text, const fs::path& name) {
    for (int attempt = 0;; ++attempt) {  // containers that share a folder may share a process id too
        fs::path draft = folder / fmt::format(".turnspec-{}-{}.part", getpid(), attempt);
        const int descriptor = open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (descriptor < 0 && errno == EEXIST) continue;
        if (descriptor < 0) cannot_write(name.string(), errno);
        int error = write_all(descriptor, text);
        if (close(descriptor) != 0 && error == 0) error = errno;
        if (error == 0) return draft;
        unlink(draft.c_str());
        cannot_write(name.string(), error);
    }
}

/// Only a real write shows a full disk, or a file system that makes no files.
void try_writing_under(fs::path folder, const fs::path& name) {
    struct stat status {};
    while (stat(folder.c_str(), &status) != 0 && errno == ENOENT && folder.has_relative_path())
        folder = folder.parent_path();
    unlink(write_draft(folder, "\n", name).c_str());
}

bool is_terminal(int descriptor) {
    const char* kind = std::getenv("TERM");
    return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace

void print(std::string_view text) {
    const int error = write_all(STDOUT_FILENO, text);
    if (error == EPIPE) throw OutputClosed();
    if (error != 0) cannot_write("stdout", error);
}

void print_line(std::string_view text) { print(std::string(text) + '\n'); }

void print_error(std::string_view text) { write_all(STDERR_FILENO, text); }

std::string coloured(Colour colour, std::string_view text) {
    const char* no_colour = std::getenv("NO_COLOR");
    if (!is_terminal(STDOUT_FILENO) || (no_colour != nullptr && *no_colour != '\0')) return std::string(text);
    return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text);
}

void show_progress(std::string_view text) {
    static const bool shown = is_terminal(STDERR_FILENO);
    constexpr int width = 60;  // spaces wipe the old line, so that no escape code is needed
    if (shown) print_error(fmt::format("\r{:<{}}\r", text, width));
}

OutputFile::OutputFile(const fs::path& path) : name_(path.string()), descriptor_(open_in_place(path)) {
    if (descriptor_ < 0) cannot_write(name_, errno);
}

OutputFile::~OutputFile() { close(descriptor_); }

void OutputFile::write(std::string_view text) const {
    if (const int error = write_all(descriptor_, text)) cannot_write(name_, error);
}

void write_file(const fs::path& path, std::string_view text) {
    const FileIdentity file(path);  // a link stays one
    if (!file.is_replaceable()) {
        OutputFile(path).write(text);
        return;
    }
    make_folder_of(file, path);
    const fs::path draft = write_draft(file.path.parent_path(), text, path);
    if (rename(draft.c_str(), file.path.c_str()) == 0) return;
    const int error = errno;
    unlink(draft.c_str());
    cannot_write(path.string(), error);
}

void remove_file(const fs::path& path) {
    const FileIdentity file(path);
    if (!file.is_replaceable() || !file.inode || unlink(file.path.c_str()) == 0) return;
    const int error = errno;
    std::error_code ignored;
    fs::resize_file(file.path, 0, ignored);
    cannot_write(path.string(), error);
}

void demand_writable(const fs::path& path, Writing how) {
    const FileIdentity file(path);
    const std::string name = path.string();
    if (how == Writing::folder) {
        try_writing_under(file.path, path);
        return;
    }
    if (file.descriptor) {
        const int flags = fcntl(*file.descriptor, F_GETFL);
        if (flags < 0 || (flags & O_ACCMODE) == O_RDONLY) cannot_write(name, EBADF);
        return;
    }
    struct stat status {};
    if (stat(file.path.c_str(), &status) != 0 && errno != ENOENT) cannot_write(name, errno);
    if (S_ISDIR(status.st_mode) || !path.has_filename()) cannot_write(name, EISDIR);
    if (!file.is_device && (!file.inode || how == Writing::whole)) {
        try_writing_under(file.path.parent_path(), path);
    } else if (access(file.path.c_str(), W_OK) != 0) {
        cannot_write(name, errno);
    }
}

}  // namespace turnspec
