#include "impl/system/output.hpp"

#include <cerrno>
#include <cstdlib>
#include <cstring>

#include <fmt/format.h>

#include "impl/support/errors.hpp"
#include "impl/system/os.hpp"
#include "impl/system/paths.hpp"

namespace turnspec {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void cannot_write(std::string_view name, int error) {
    throw BadInput(fmt::format("{}: cannot be written: {}", name, std::strerror(error)));
}

void make_folder_of(const FileIdentity& file, const fs::path& name) {
    if (file.is_device) return;
    std::error_code failure;
    fs::create_directories(file.path.parent_path(), failure);
    if (failure) cannot_write(name.string(), failure == std::errc::file_exists ? ENOTDIR : failure.value());
}

int open_in_place(const fs::path& path) {
    const FileIdentity file(path);
    // Opened anew, a redirected stdout would be emptied, and then written from two places at once.
    if (file.descriptor) return os::duplicate(*file.descriptor);
    make_folder_of(file, path);
    return os::open_file(file.path, os::Opening::to_overwrite);
}

/// A new file in the folder, which holds the whole text. A failure is blamed on `name`, and leaves nothing.
fs::path write_draft(const fs::path& folder, std::string_view text, const fs::path& name) {
    for (int attempt = 0;; ++attempt) {  // containers that share a folder may share a process id too
        fs::path draft = folder / fmt::format(".turnspec-{}-{}.part", os::process_id(), attempt);
        const int descriptor = os::open_file(draft, os::Opening::as_new);
        if (descriptor < 0 && errno == EEXIST) continue;
        if (descriptor < 0) cannot_write(name.string(), errno);
        int error = os::write_all(descriptor, text);
        if (const int closing = os::close_file(descriptor); error == 0) error = closing;
        if (error == 0) return draft;
        os::delete_file(draft);
        cannot_write(name.string(), error);
    }
}

/// Only a real write shows a full disk, or a file system that makes no files.
void try_writing_under(fs::path folder, const fs::path& name) {
    while (os::look_up(folder) == ENOENT && folder.has_relative_path()) folder = folder.parent_path();
    if (const int error = os::look_up(folder)) cannot_write(name.string(), error);
    if (std::error_code ignored; fs::is_regular_file(folder, ignored)) cannot_write(name.string(), ENOTDIR);
    os::delete_file(write_draft(folder, "\n", name));
}

bool is_terminal(int descriptor) {
    const char* kind = std::getenv("TERM");
    return os::is_terminal(descriptor) && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace

void print(std::string_view text) {
    const int error = os::write_all(os::standard_output, text);
    if (error == EPIPE) throw OutputClosed();
    if (error != 0) cannot_write("stdout", error);
}

void print_line(std::string_view text) { print(std::string(text) + '\n'); }

void print_error(std::string_view text) { os::write_all(os::standard_error, text); }

std::string coloured(Colour colour, std::string_view text) {
    const char* no_colour = std::getenv("NO_COLOR");
    if (!is_terminal(os::standard_output) || (no_colour != nullptr && *no_colour != '\0'))
        return std::string(text);
    return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(colour), text);
}

void show_progress(std::string_view text) {
    static const bool shown = is_terminal(os::standard_error);
    constexpr int width = 60;  // spaces wipe the old line, so that no escape code is needed
    if (shown) print_error(fmt::format("\r{:<{}}\r", text, width));
}

OutputFile::OutputFile(const fs::path& path) : name_(path.string()), descriptor_(open_in_place(path)) {
    if (descriptor_ < 0) cannot_write(name_, errno);
}

OutputFile::~OutputFile() { os::close_file(descriptor_); }

void OutputFile::write(std::string_view text) const {
    if (const int error = os::write_all(descriptor_, text)) cannot_write(name_, error);
}

void write_file(const fs::path& path, std::string_view text) {
    const FileIdentity file(path);  // a link stays one
    if (!file.is_replaceable()) {
        OutputFile(path).write(text);
        return;
    }
    make_folder_of(file, path);
    const fs::path draft = write_draft(file.path.parent_path(), text, path);
    const int error = os::move_over(draft, file.path);
    if (error == 0) return;
    os::delete_file(draft);
    cannot_write(path.string(), error);
}

void remove_file(const fs::path& path) {
    const FileIdentity file(path);
    if (!file.is_replaceable() || !file.inode) return;
    const int error = os::delete_file(file.path);
    if (error == 0) return;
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
        if (!os::is_open_for_writing(*file.descriptor)) cannot_write(name, EBADF);
        return;
    }
    if (const int error = os::look_up(file.path); error != 0 && error != ENOENT) cannot_write(name, error);
    std::error_code ignored;
    if ((!file.is_device && fs::is_directory(file.path, ignored)) || !path.has_filename())
        cannot_write(name, EISDIR);
    if (!file.is_device && (!file.inode || how == Writing::whole)) {
        try_writing_under(file.path.parent_path(), path);
    } else if (const int error = os::ask_to_write(file.path)) {
        cannot_write(name, error);
    }
}

}  // namespace turnspec
