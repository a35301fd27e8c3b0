#include "impl/system/os.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <algorithm>
#include <cerrno>

#include "impl/support/text.hpp"
#include "impl/system/paths.hpp"
#include "impl/system/windows/api.hpp"

// How the C runtime splits the command line for a wmain.
extern "C" int __wgetmainargs(int* count, wchar_t*** words, wchar_t*** environment, int expands_wildcards,
                              int* new_mode);

namespace turnspec::os {
namespace {

namespace fs = std::filesystem;

/// An old console refuses more at once.
constexpr std::size_t longest_write = 16'000;

int last_error_number() {
    switch (GetLastError()) {
        case ERROR_FILE_NOT_FOUND:
        case ERROR_PATH_NOT_FOUND:
        case ERROR_INVALID_DRIVE:
        case ERROR_BAD_NETPATH:
        case ERROR_BAD_NET_NAME: return ENOENT;
        case ERROR_DIRECTORY: return ENOTDIR;
        case ERROR_ACCESS_DENIED: return EACCES;
        case ERROR_SHARING_VIOLATION:
        case ERROR_LOCK_VIOLATION: return EBUSY;
        case ERROR_WRITE_PROTECT: return EROFS;
        case ERROR_DISK_FULL:
        case ERROR_HANDLE_DISK_FULL: return ENOSPC;
        case ERROR_BROKEN_PIPE:
        case ERROR_NO_DATA:
        case ERROR_PIPE_NOT_CONNECTED: return EPIPE;
        case ERROR_INVALID_HANDLE: return EBADF;
        case ERROR_INVALID_NAME:
        case ERROR_BAD_PATHNAME: return EINVAL;
        case ERROR_FILENAME_EXCED_RANGE: return ENAMETOOLONG;
        default: return EIO;
    }
}

/// A virus scanner or an indexer holds a new file for a moment, and nobody may move it meanwhile.
template <class Call>
int patiently(Call call) {
    for (int attempts_left = 20;; --attempts_left) {
        if (call()) return 0;
        const int error = last_error_number();
        if ((error != EBUSY && error != EACCES) || attempts_left == 0) return error;
        Sleep(25);
    }
}

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

/// A console takes UTF-16 whatever its code page is.
int write_to_console(HANDLE console, std::string_view text) {
    const std::wstring wide = windows::to_utf16(text);
    for (std::wstring_view rest = wide; !rest.empty();) {
        auto size = static_cast<DWORD>(std::min(rest.size(), longest_write));
        if (size < rest.size() && IS_HIGH_SURROGATE(rest[size - 1])) --size;
        if (!WriteConsoleW(console, rest.data(), size, &size, nullptr)) return last_error_number();
        rest.remove_prefix(size);
    }
    return 0;
}

/// The file of this name, or else with the first of the extensions that Windows can start. Empty if there is
/// none.
fs::path with_extension_found(const fs::path& file) {
    std::error_code ignored;
    if (file.has_extension() && fs::is_regular_file(file, ignored)) return file;
    for (const char* extension : {".com", ".exe", ".bat", ".cmd"}) {
        if (fs::path longer = fs::path(file).concat(extension); fs::is_regular_file(longer, ignored))
            return longer;
    }
    return {};
}

}  // namespace

std::vector<std::string> start_up(int count, char**) {
    for (const int stream : {standard_input, standard_output, standard_error}) _setmode(stream, _O_BINARY);

    wchar_t** wide = nullptr;
    wchar_t** environment = nullptr;
    int new_mode = 0;
    __wgetmainargs(&count, &wide, &environment, 0, &new_mode);
    std::vector<std::string> words;
    for (const wchar_t* word : std::span(wide, count)) words.push_back(windows::to_utf8(word));
    return words;
}

int process_id() { return static_cast<int>(GetCurrentProcessId()); }

fs::path find_program(const std::string& word) {
    const fs::path name = fs::path(word).make_preferred();
    // Like cmd.exe, it tries the current folder first.
    if (name.has_parent_path() || NeedCurrentDirectoryForExePathW(name.c_str())) {
        if (fs::path file = with_extension_found(name); !file.empty()) return file;
    }
    if (name.has_parent_path()) return name;

    std::string folders = windows::to_utf8(windows::text_from(
        [](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(L"PATH", text, size); }));
    std::erase(folders, '"');
    for (const std::string_view folder : split(folders, ';')) {
        if (folder.empty()) continue;
        if (fs::path file = with_extension_found(folder / name); !file.empty()) return file;
    }
    return {};
}

int open_file(const fs::path& path, Opening how) {
    if (const auto stream = standard_stream_named(path)) return duplicate(*stream);
    const int writing = _O_WRONLY | _O_CREAT | (how == Opening::as_new ? _O_EXCL : _O_TRUNC);
    const int flags = _O_BINARY | _O_NOINHERIT | (how == Opening::to_read ? _O_RDONLY : writing);
    const int descriptor = _wopen(path.c_str(), flags, _S_IREAD | _S_IWRITE);
    if (descriptor < 0 && errno == EACCES) {
        std::error_code ignored;
        errno = fs::is_directory(path, ignored) ? EISDIR : EACCES;
    }
    return descriptor;
}

int duplicate(int descriptor) {
    return _dup(descriptor);
}  // a child gets only the handles that are listed for it

std::ptrdiff_t read_some(int descriptor, std::span<char> into) {
    DWORD size = 0;
    if (ReadFile(handle_of(descriptor), into.data(), static_cast<DWORD>(into.size()), &size, nullptr))
        return size;
    errno = last_error_number();
    return errno == EPIPE ? 0 : -1;  // a pipe ends by breaking
}

int write_all(int descriptor, std::string_view text) {
    const HANDLE handle = handle_of(descriptor);
    if (DWORD mode = 0; GetFileType(handle) == FILE_TYPE_CHAR && GetConsoleMode(handle, &mode))
        return write_to_console(handle, text);
    for (DWORD size = 0; !text.empty(); text.remove_prefix(size)) {
        size = static_cast<DWORD>(std::min<std::size_t>(text.size(), MAXLONG));
        if (!WriteFile(handle, text.data(), size, &size, nullptr)) return last_error_number();
    }
    return 0;
}

int close_file(int descriptor) { return _close(descriptor) == 0 ? 0 : errno; }

int delete_file(const fs::path& path) {
    return patiently([&] { return DeleteFileW(path.c_str()); });
}

int move_over(const fs::path& from, const fs::path& to) {
    return patiently([&] { return MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING); });
}

int look_up(const fs::path& path) {
    if (FileIdentity(path).is_device) return 0;
    // Under a folder that is yet to be made, the system would not mind the name. A colon opens a hidden
    // stream.
    if (path.relative_path().native().find_first_of(L"<>:\"|?*") != std::wstring::npos) return EINVAL;
    return GetFileAttributesW(path.c_str()) == INVALID_FILE_ATTRIBUTES ? last_error_number() : 0;
}

int ask_to_write(const fs::path& path) {
    return FileIdentity(path).is_device || _waccess(path.c_str(), W_OK) == 0 ? 0 : errno;
}

bool is_open_for_writing(int descriptor) {
    return descriptor != standard_input && GetFileType(handle_of(descriptor)) != FILE_TYPE_UNKNOWN;
}

bool is_terminal(int descriptor) {
    const HANDLE console = handle_of(descriptor);
    DWORD mode = 0;
    return GetConsoleMode(console, &mode) &&
           SetConsoleMode(console, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool is_same_name(const fs::path& one, const fs::path& other) {
    return CompareStringOrdinal(one.c_str(), -1, other.c_str(), -1, TRUE) == CSTR_EQUAL;
}

}  // namespace turnspec::os
