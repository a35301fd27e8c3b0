#include "impl/transport/scripts.hpp"

#include <fstream>

#include <fmt/format.h>

#include "impl/support/text.hpp"
#include "impl/system/os.hpp"

namespace turnspec {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view crlf_hint = "The script's lines end in CRLF or CR: save it with LF";

/// As bytes, since that is how the system reads it.
std::string opening_line(const fs::path& file) {
    std::error_code ignored;
    if (!fs::is_regular_file(file, ignored)) return "";
    std::string start(256, '\0');
    std::ifstream input(file, std::ios::binary);
    input.read(start.data(), static_cast<std::streamsize>(start.size()));
    return start.substr(0, std::min(start.find('\n'), static_cast<std::size_t>(input.gcount())));
}

bool has(std::string_view line, char letter) { return line.find(letter) != std::string_view::npos; }

}  // namespace

bool is_batch_file(const fs::path& program) {
    return os::is_same_name(program.extension(), ".bat") || os::is_same_name(program.extension(), ".cmd");
}

std::string script_hint(const fs::path& program) {
    std::error_code ignored;
    const fs::file_status status = fs::status(program, ignored);
    if (fs::is_directory(status)) return "It is a folder";
    if (!fs::is_regular_file(status)) return "";
    if (os::is_windows) {
        const bool is_program = opening_line(program).starts_with("MZ") || is_batch_file(program);
        return is_program ? ""
                          : "Windows starts only programs and batch files: name its interpreter before it";
    }
    if ((status.permissions() & fs::perms::owner_exec) == fs::perms::none)
        return "Make it executable with chmod +x, or name its interpreter before it";

    const std::string line = opening_line(program);
    if (!line.starts_with("#!")) {
        if (line.find('#') <= 3 && line.find('!') <= 5)
            return "Its #! has to be its first two bytes: save it as UTF-8 without a byte-order mark";
        if (has(line, '\0')) return "";  // a program, and no script
        return "A script needs a first line such as #!/bin/sh, or its interpreter named before it";
    }
    if (has(line, '\r')) return std::string(crlf_hint);
    const std::string_view words = trimmed(std::string_view(line).substr(2));
    const std::string_view interpreter = words.substr(0, words.find_first_of(" \t"));
    if (fs::exists(interpreter, ignored)) return "";
    return fmt::format("Its first line names \"{}\", which does not exist", printable(interpreter));
}

std::string line_ending_hint(const std::vector<std::string>& command) {
    const bool is_shell =
        command.size() > 1 && has_word("sh bash dash ksh zsh", fs::path(command[0]).filename().string());
    const std::string line = opening_line(command[is_shell ? 1 : 0]);
    return (is_shell || line.starts_with("#!")) && has(line, '\r') ? std::string(crlf_hint) : "";
}

}  // namespace turnspec
