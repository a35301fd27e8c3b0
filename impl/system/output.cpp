#include "impl/system/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <fmt/format.h>

#include "impl/support/errors.hpp"
#include "impl/support/text.hpp"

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

int create(const fs::path& path) {
    std::error_code ignored;  // open() then says what is wrong
    if (path.has_parent_path()) fs::create_directories(path.parent_path(), ignored);
    return open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
}

bool is_terminal(int descriptor) {
    const char* kind = std::getenv("TERM");
    return isatty(descriptor) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

/// A device or a pipe is not.
bool is_replaceable(const fs::path& path) {
    std::error_code ignored;
    return !path.string().starts_with("/dev/") &&
           (!fs::exists(path, ignored) || fs::is_regular_file(path, ignored));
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

OutputFile::OutputFile(const fs::path& path) : name_(path.string()), descriptor_(create(path)) {
    if (descriptor_ < 0) cannot_write(name_, errno);
}

OutputFile::~OutputFile() { close(descriptor_); }

void OutputFile::write(std::string_view text) const {
    if (const int error = write_all(descriptor_, text)) cannot_write(name_, error);
}

void refuse_overwriting(std::vector<std::string> read,
                        const std::vector<std::pair<std::string_view, std::string>>& written) {
    for (const auto& [option, path] : written) {
        if (path.empty() || !is_replaceable(path)) continue;
        std::error_code ignored;
        const fs::path target = fs::weakly_canonical(fs::absolute(path), ignored);
        for (const std::string& other : read) {
            if (other.empty() || target.empty() ||
                target != fs::weakly_canonical(fs::absolute(other), ignored))
                continue;
            throw BadInput(printable(
                fmt::format("{} {}: it would replace {}, which this call also uses", option, path, other)));
        }
        read.push_back(path);
    }
}

void write_file(const fs::path& path, std::string_view text) {
    if (!is_replaceable(path)) {
        OutputFile(path).write(text);
        return;
    }
    // A link should stay one.
    std::error_code failure;
    const fs::path target = fs::is_symlink(path, failure) ? fs::weakly_canonical(path, failure) : path;
    const fs::path draft = target.parent_path() / fmt::format(".turnspec-{}.part", getpid());
    const int descriptor = create(draft);
    int error = descriptor < 0 ? errno : write_all(descriptor, text);
    if (descriptor >= 0 && close(descriptor) != 0 && error == 0) error = errno;
    if (error == 0 && rename(draft.c_str(), target.c_str()) != 0) error = errno;
    if (error == 0) return;
    unlink(draft.c_str());
    cannot_write(path.string(), error);
}

}  // namespace turnspec
