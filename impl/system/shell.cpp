#include "impl/system/shell.hpp"

#include <algorithm>
#include <cctype>

#include "impl/support/text.hpp"
#include "impl/system/os.hpp"

namespace turnspec {
namespace {

/// Backslashes stand for themselves, except before a quote.
std::string in_windows_quotes(std::string_view text) {
    std::string quoted = "\"";
    std::size_t backslashes = 0;
    for (const char letter : text) {
        if (letter == '"') quoted.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        quoted += letter;
    }
    return quoted.append(backslashes, '\\') + '"';
}

/// Quotes around %NAME% do not stop its expansion, but %"NAME"% names no variable.
std::string with_bare_percents(std::string_view word) {
    std::string quoted;
    for (const std::string_view part : split(word, '%'))
        quoted += (part.empty() ? "" : in_windows_quotes(part)) + '%';
    quoted.pop_back();
    return quoted;
}

}  // namespace

std::string quoted_for_user(std::string_view word) {
    return os::is_windows ? quoted_for_cmd(word) : shell_quoted(word);
}

std::string quoted_for_windows(std::string_view word) {
    const auto is_plain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("_-./:+\\").find(letter) != std::string_view::npos;
    };
    return !word.empty() && std::ranges::all_of(word, is_plain) ? std::string(word) : in_windows_quotes(word);
}

std::string quoted_for_cmd(std::string_view word) {
    const std::string safe = without_ci_commands(printable(word));
    std::string quoted =
        safe.find('%') == std::string::npos ? quoted_for_windows(safe) : with_bare_percents(safe);
    if (safe.find('"') == std::string::npos) return quoted;

    // cmd.exe would take \" for the end of the quotes, so it is shown no quotes at all.
    std::string escaped;
    for (const char letter : quoted) {
        if (std::string_view("\"^&|<>()").find(letter) != std::string_view::npos) escaped += '^';
        escaped += letter;
    }
    return escaped;
}

}  // namespace turnspec
