// What files and the terminal ask of the operating system. posix/ and windows/ each answer all of it.
// Text is UTF-8 and streams are binary. A failure is one of errno's numbers, so it reads the same everywhere.
#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace turnspec::os {

#ifdef _WIN32
inline constexpr bool is_windows = true;
#else
inline constexpr bool is_windows = false;
#endif

inline constexpr int standard_input = 0;
inline constexpr int standard_output = 1;
inline constexpr int standard_error = 2;

/// The first thing that `main` does: readies the standard streams, and gives the words of the call.
[[nodiscard]] std::vector<std::string> start_up(int count, char** words);
[[nodiscard]] int process_id();
/// The file that a command's first word stands for. Empty if it has to be searched for, and is not found.
[[nodiscard]] std::filesystem::path find_program(const std::string& word);

enum class Opening { to_read, to_overwrite, as_new };

// These give -1 on failure, and set errno. No child inherits a descriptor.
[[nodiscard]] int open_file(const std::filesystem::path& path, Opening how);
[[nodiscard]] int duplicate(int descriptor);
[[nodiscard]] std::ptrdiff_t read_some(int descriptor, std::span<char> into);

// These give zero, or the error's number.
int write_all(int descriptor, std::string_view text);
int close_file(int descriptor);
int delete_file(const std::filesystem::path& path);
[[nodiscard]] int move_over(const std::filesystem::path& from, const std::filesystem::path& to);
[[nodiscard]] int look_up(const std::filesystem::path& path);
[[nodiscard]] int ask_to_write(const std::filesystem::path& path);

[[nodiscard]] bool is_open_for_writing(int descriptor);
/// Whether it is a terminal that takes escape codes.
[[nodiscard]] bool is_terminal(int descriptor);
/// Whether two paths are spelt alike, as far as this system tells spellings apart.
[[nodiscard]] bool is_same_name(const std::filesystem::path& one, const std::filesystem::path& other);

}  // namespace turnspec::os
