// Turns the files and folders of a call into files, each with a name of its own.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace turnspec {

struct FoundFile {
    std::string path;
    /// Its stem. Files that share one are named from the folder that they share, as a/basic and b/basic.
    std::string name;
};

struct FoundFiles {
    std::vector<FoundFile> files;
    std::vector<std::string> left_out;  ///< printable sentences, which name all else that the folders hold
};

/// The paths themselves, with each folder replaced by the files under it, in the order of their paths. It
/// follows links, and takes the extensions (".json", the usual one first) in either case. Throws BadInput
/// for a folder that cannot be read or has no such file.
[[nodiscard]] FoundFiles find_files(const std::vector<std::string>& paths,
                                    const std::vector<std::string_view>& extensions);

}  // namespace turnspec
