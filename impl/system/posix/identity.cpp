#include <sys/stat.h>

#include "impl/support/text.hpp"
#include "impl/system/paths.hpp"
#include "impl/system/posix/kernel.hpp"

namespace turnspec {
namespace {

namespace fs = std::filesystem;

constexpr int most_links = 40;
constexpr std::string_view descriptor_folder = "/dev/fd";

void note_status(FileIdentity& file, const struct stat& status) {
    file.inode.emplace(status.st_dev, status.st_ino);
    file.is_device = !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode);
}

std::optional<int> descriptor_named(const fs::path& path) {
    const fs::path folder = path.parent_path();
    if (folder != descriptor_folder && !kernel::lists_own_descriptors(folder))
        return standard_stream_named(path);
    return whole_number<int>(path.filename().string());
}

/// Unlike weakly_canonical, this follows a link to a file that is yet to be made, and stops at a descriptor.
fs::path followed(fs::path from, const fs::path& path, int& links_left) {
    for (const fs::path& part : path) {
        if (part.empty() || part == ".") continue;
        from = part == ".." ? from.parent_path() : from / part;
        std::error_code not_a_link;
        const fs::path target = fs::read_symlink(from, not_a_link);
        if (!not_a_link && from != descriptor_folder && !descriptor_named(from) && --links_left >= 0)
            from = followed(from.parent_path(), target, links_left);
    }
    return from;
}

}  // namespace

FileIdentity::FileIdentity(const fs::path& given) {
    std::error_code ignored;  // opening it then says what is wrong
    int links_left = most_links;
    path = followed(fs::current_path(ignored), given, links_left);
    struct stat status {};
    if (const auto number = descriptor_named(path)) {
        *this = FileIdentity(*number);
    } else if (stat(path.c_str(), &status) == 0) {
        note_status(*this, status);
    } else if (fs::is_other(given, ignored)) {  // a link to another process's pipe leads to no path
        path = fs::absolute(given, ignored);
        is_device = true;
    }
}

FileIdentity::FileIdentity(int open_descriptor) : descriptor(open_descriptor) {
    struct stat status {};
    if (fstat(open_descriptor, &status) == 0) note_status(*this, status);
}

}  // namespace turnspec
