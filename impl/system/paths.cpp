#include "impl/system/paths.hpp"

#include <algorithm>

#include "impl/system/os.hpp"

namespace turnspec {

std::optional<int> standard_stream_named(const std::filesystem::path& path) {
    if (path == "/dev/stdin") return os::standard_input;
    if (path == "/dev/stdout") return os::standard_output;
    if (path == "/dev/stderr") return os::standard_error;
    return std::nullopt;
}

bool FileIdentity::is_same_file(const FileIdentity& other) const {
    return !is_device &&
           ((inode && inode == other.inode) || (!path.empty() && os::is_same_name(path, other.path)));
}

bool FileIdentity::is_inside(const FileIdentity& folder) const {
    const auto [in_folder, in_path] =
        std::mismatch(folder.path.begin(), folder.path.end(), path.begin(), path.end(), os::is_same_name);
    return !folder.path.empty() && in_folder == folder.path.end() && in_path != path.end();
}

}  // namespace turnspec
