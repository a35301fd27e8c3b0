// What a path leads to, however it is spelt.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <utility>

namespace turnspec {

/// The descriptor of /dev/stdin, /dev/stdout or /dev/stderr. Those names hold on every system.
[[nodiscard]] std::optional<int> standard_stream_named(const std::filesystem::path& path);

/// The file that a path or a descriptor stands for, whether or not it has been made.
struct FileIdentity {
    std::filesystem::path path;  ///< absolute, with every link followed; empty for a descriptor
    std::optional<std::pair<std::uintmax_t, std::uintmax_t>> inode;  ///< with its device, if it exists
    std::optional<int> descriptor;                                   ///< for a name such as /dev/stdout
    bool is_device = false;  ///< or a pipe or a socket: writing to it replaces nothing

    explicit FileIdentity(const std::filesystem::path& given);
    explicit FileIdentity(int open_descriptor);

    /// Never true of a device.
    [[nodiscard]] bool is_same_file(const FileIdentity& other) const;
    [[nodiscard]] bool is_inside(const FileIdentity& folder) const;
    /// Whether it is written by putting a new file in its place.
    [[nodiscard]] bool is_replaceable() const { return !is_device && !descriptor; }
};

}  // namespace turnspec
