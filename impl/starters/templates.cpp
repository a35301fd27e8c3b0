#include "impl/starters/templates.hpp"

#include <algorithm>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/support/text.hpp"

namespace turnspec::starters {
namespace {

std::string_view included(std::string_view what) {
    constexpr std::string_view from = " FROM ";
    const std::size_t gap = what.find(from);
    const std::string_view text = template_file(what.substr(0, gap));
    return gap == std::string_view::npos ? text : text.substr(text.find(what.substr(gap + from.size())));
}

void fill_blank(std::string& text, std::string_view name, std::string_view value) {
    const std::string blank = fmt::format("@{}@", name);
    for (std::size_t at = 0; (at = text.find(blank, at)) != std::string::npos;) {
        const std::size_t line = text.rfind('\n', at) + 1;
        const std::string line_break = '\n' + text.substr(line, text.find_first_not_of(' ', line) - line);
        const std::string indented = fmt::to_string(fmt::join(split(value, '\n'), line_break));
        text.replace(at, blank.size(), indented);
        at += indented.size();
    }
}

}  // namespace

std::string_view template_file(std::string_view path) {
    const auto files = template_files();
    const auto found = std::ranges::find(files, path, &EmbeddedFile::path);
    if (found == files.end()) throw std::logic_error(fmt::format("not compiled in: {}", path));
    return found->text;
}

std::string filled_in(std::string_view text, const Blanks& blanks) {
    constexpr std::string_view include = "@INCLUDE ";
    std::string result(text);
    for (std::size_t at = 0; (at = result.find(include)) != std::string::npos;) {
        const std::size_t start = at + include.size();
        const std::size_t end = result.find('@', start);
        result.replace(at, end + 1 - at, included(result.substr(start, end - start)));
    }
    for (const auto& [name, value] : blanks) fill_blank(result, name, value);
    return std::string(trimmed(result)) + '\n';
}

}  // namespace turnspec::starters
