// Writing to the terminal and to files, so that no failure goes unnoticed.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace turnspec {

/// Nobody reads stdout any more.
struct OutputClosed : std::exception {};

/// Writes to stdout at once. Throws OutputClosed, or BadInput for any other failure.
void print(std::string_view text);
void print_line(std::string_view text);
/// Writes to stderr, and never fails.
void print_error(std::string_view text);

enum class Colour { red = 31, green = 32, yellow = 33, bold = 1, faint = 2 };
/// The text in colour if stdout is a terminal and NO_COLOR is not set, and otherwise as it is.
[[nodiscard]] std::string coloured(Colour colour, std::string_view text);
/// Rewrites one line of stderr if that is a terminal. An empty text clears it.
void show_progress(std::string_view text);

/// A file that is written bit by bit, such as a log. Each write reaches the system before it returns.
class OutputFile {
  public:
    explicit OutputFile(const std::filesystem::path& path);
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;
    ~OutputFile();

    void write(std::string_view text) const;

  private:
    std::string name_;
    int descriptor_;
};

/// Replaces a file whole or not at all, and makes its folder. Throws BadInput.
void write_file(const std::filesystem::path& path, std::string_view text);
/// Removes the file that write_file would replace. If it cannot, it empties the file and throws BadInput.
void remove_file(const std::filesystem::path& path);

/// By write_file, by an OutputFile, or as a folder of files.
enum class Writing { whole, bit_by_bit, folder };
/// Throws the BadInput that writing there would, and changes nothing.
void demand_writable(const std::filesystem::path& path, Writing how);

}  // namespace turnspec
