#include "impl/support/text.hpp"

#include <algorithm>
#include <cctype>
#include <limits>
#include <numeric>

#include <fmt/format.h>
#include <boost/locale/utf.hpp>

namespace turnspec {
namespace {

bool is_harmless(boost::locale::utf::code_point code) {
    const bool control = code < 0x20 || (code >= 0x7f && code < 0xa0);
    const bool reorders = (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return !control && !reorders && code != 0xfffe && code != 0xffff && code <= 0x10ffff;
}

/// The text, with each byte of a character that `keeps` rejects replaced.
std::string filtered(std::string_view text, auto keeps, auto replacement) {
    std::string safe;
    for (auto next = text.begin(); next != text.end();) {
        auto end = next;
        if (keeps(boost::locale::utf::utf_traits<char>::decode(end, text.end()))) {
            safe.append(next, end);
            next = end;
        } else {
            safe += replacement(static_cast<unsigned char>(*next++));
        }
    }
    return safe;
}

bool is_letter(char letter) { return std::isalpha(static_cast<unsigned char>(letter)) != 0; }

/// Azure, TeamCity and GitHub's older form: anywhere in a line.
bool opens_bracket_command(std::string_view rest) {
    if (!rest.starts_with("##")) return false;
    const auto after_name = std::find_if_not(rest.begin() + 2, rest.end(), is_letter);
    return after_name != rest.end() && *after_name == '[';
}

/// GitHub's, after any kind of space. A C++ name or an IPv6 address stays as it is.
bool opens_colon_command(std::string_view before, std::string_view rest) {
    if (!rest.starts_with("::")) return false;
    const auto is_in_name = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("_>)[]}").find(letter) != std::string_view::npos;
    };
    const auto name = std::find_if_not(before.rbegin(), before.rend(), is_in_name).base();
    // The letters of an escape such as \n are no name. One of our own has already spoilt the command.
    const bool is_escape = name != before.begin() && *(name - 1) == '\\';
    return name == before.end() || (is_escape && !std::string_view(name, before.end()).starts_with("x3a"));
}

}  // namespace

std::string printable(std::string_view text) {
    return filtered(text, is_harmless, [](unsigned char byte) { return fmt::format("\\x{:02x}", byte); });
}

std::string well_encoded(std::string_view text) {
    return filtered(text, boost::locale::utf::is_valid_codepoint, [](unsigned char) { return '?'; });
}

std::string printable_lines(std::string_view text) {
    std::string safe;
    for (const std::string_view line : split(text, '\n')) safe += printable(line) + '\n';
    safe.pop_back();
    return safe;
}

std::string without_ci_commands(std::string_view text) {
    std::string safe;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const std::string_view rest = text.substr(i);
        safe += text[i];
        if (opens_bracket_command(rest) || opens_colon_command(text.substr(0, i), rest))
            safe += fmt::format("\\x{:02x}", static_cast<unsigned char>(text[++i]));
    }
    return safe;
}

std::string markup_escaped(std::string_view text) {
    std::string escaped;
    for (const char letter : printable_lines(text)) {
        switch (letter) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '"': escaped += "&quot;"; break;
            case '\'': escaped += "&#39;"; break;
            default: escaped += letter;
        }
    }
    return escaped;
}

std::string shell_quoted(std::string_view word) {
    const auto is_plain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("_-./=:,+@%").find(letter) != std::string_view::npos;
    };
    // $'…' is the one form of quoting that can spell out a control code.
    const bool has_codes = without_ci_commands(printable(word)) != word;
    if (!has_codes && !word.empty() && std::ranges::all_of(word, is_plain)) return std::string(word);
    std::string quoted;
    for (const char letter : word) {
        if (letter == '\'') {
            quoted += has_codes ? "\\'" : "'\\''";
        } else {
            quoted.append(has_codes && letter == '\\' ? 2 : 1, letter);
        }
    }
    return (has_codes ? "$'" : "'") + without_ci_commands(printable(quoted)) + "'";
}

std::string pointer_segment(std::string_view key) {
    std::string segment;
    for (const char letter : key) {
        if (letter == '~' || letter == '/') {
            segment += letter == '~' ? "~0" : "~1";
        } else {
            segment += letter;
        }
    }
    return segment;
}

std::string abridged(std::string_view text, std::size_t limit) {
    if (text.size() <= limit) return std::string(text);
    while (limit > 0 && boost::locale::utf::utf_traits<char>::is_trail(text[limit])) --limit;
    return std::string(text.substr(0, limit)) + "...";
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view space = " \t\r\n";
    const std::size_t first = text.find_first_not_of(space);
    return first == std::string_view::npos ? ""
                                           : text.substr(first, text.find_last_not_of(space) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos;
         text.remove_prefix(end + 1)) {
        parts.push_back(text.substr(0, end));
    }
    parts.push_back(text);
    return parts;
}

std::string counted(std::size_t number, std::string_view noun) {
    return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    constexpr std::size_t longest = 80;  // no valid name is longer, and the work is quadratic
    a = a.substr(0, longest);
    b = b.substr(0, longest);
    std::vector<std::size_t> before(b.size() + 1);
    std::vector<std::size_t> above(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (std::size_t i = 1; i <= a.size(); ++i) {
        before.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            const bool swapped = i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1];
            if (swapped) row[j] = std::min(row[j], before[j - 2] + 1);
        }
    }
    return row.back();
}

std::string_view nearest(std::string_view name, const std::vector<std::string_view>& valid) {
    std::string lower_case = abridged(name);
    for (char& letter : lower_case)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    std::string_view best;
    std::size_t fewest = std::numeric_limits<std::size_t>::max();
    for (const std::string_view other : valid) {
        // A name that is the start or the end of a valid one is as good as one slip.
        const bool is_part = name.size() > 2 && (other.starts_with(name) || other.ends_with(name));
        std::size_t slips = is_part ? 1 : edit_distance(name, other);
        if (!is_part && lower_case != name) slips = std::min(slips, edit_distance(lower_case, other));
        if (slips > fewest || (slips == fewest && other.size() >= best.size())) continue;
        best = other;
        fewest = slips;
    }
    return best;
}

std::string unknown_name(std::string_view what, std::string_view name,
                         const std::vector<std::string_view>& valid) {
    const std::string problem = fmt::format("unknown {} \"{}\"", what, abridged(name));
    return valid.empty() ? problem : fmt::format("{}; did you mean \"{}\"?", problem, nearest(name, valid));
}

}  // namespace turnspec
