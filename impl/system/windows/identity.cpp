#include <io.h>

#include <algorithm>

#include "impl/system/paths.hpp"
#include "impl/system/windows/api.hpp"

namespace turnspec {
namespace {

constexpr std::wstring_view device_prefix = LR"(\\.\)";

void note_status(FileIdentity& file, HANDLE handle) {
    const DWORD type = GetFileType(handle);
    file.is_device = type == FILE_TYPE_CHAR || type == FILE_TYPE_PIPE;
    BY_HANDLE_FILE_INFORMATION status{};
    if (type != FILE_TYPE_DISK || !GetFileInformationByHandle(handle, &status)) return;
    file.inode.emplace(status.dwVolumeSerialNumber,
                       std::uintmax_t{status.nFileIndexHigh} << 32 | status.nFileIndexLow);
}

/// It asks for no access, so it is in nobody's way. A folder opens too.
windows::Handle open_to_look(const std::wstring& path) {
    return windows::owned(CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                      nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

/// From the \\?\ form, which std::filesystem cannot take apart.
std::wstring in_usual_form(const std::wstring& path) {
    constexpr std::wstring_view share = LR"(\\?\UNC\)";
    constexpr std::wstring_view drive = LR"(\\?\)";
    if (path.starts_with(share)) return LR"(\\)" + path.substr(share.size());
    return path.starts_with(drive) ? path.substr(drive.size()) : path;
}

/// The length of C:\ or of \\server\share.
std::size_t root_length(const std::wstring& path) {
    if (!path.starts_with(LR"(\\)")) return 3;
    return std::min(path.find(L'\\', path.find(L'\\', 2) + 1), path.size());
}

/// The part that exists has its links and junctions followed, and its short names spelt out.
std::wstring followed(const std::wstring& path) {
    if (const windows::Handle handle = open_to_look(path)) {
        const std::wstring name = windows::text_from([&](wchar_t* text, DWORD size) {
            return GetFinalPathNameByHandleW(handle.get(), text, size, 0);
        });
        return name.empty() ? path : in_usual_form(name);
    }
    const std::size_t last = path.rfind(L'\\');
    if (last == std::wstring::npos || last < root_length(path)) return path;
    std::wstring folder = followed(path.substr(0, last));
    if (folder.ends_with(L'\\')) folder.pop_back();
    return folder + path.substr(last);
}

}  // namespace

FileIdentity::FileIdentity(const std::filesystem::path& given) {
    if (const auto stream = standard_stream_named(given)) {
        *this = FileIdentity(*stream);
        return;
    }
    std::wstring full = in_usual_form(windows::text_from([&](wchar_t* text, DWORD size) {
        return GetFullPathNameW(given.empty() ? L"." : given.c_str(), size, text, nullptr);
    }));
    // NUL, CON or a pipe. Even a look at a pipe would use it up.
    is_device = full.starts_with(device_prefix);
    if (is_device || full.empty()) {
        path = given;
        return;
    }
    if (full.size() > root_length(full) && full.ends_with(L'\\')) full.pop_back();
    path = followed(full);
    if (const windows::Handle handle = open_to_look(full)) note_status(*this, handle.get());
}

FileIdentity::FileIdentity(int open_descriptor) : descriptor(open_descriptor) {
    note_status(*this, reinterpret_cast<HANDLE>(_get_osfhandle(open_descriptor)));
}

}  // namespace turnspec
