// Picking the spec's Markdown apart.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace turnspec::site {

/// A heading, and the text up to the next one of any level.
struct Section {
    int level = 0;  ///< 0 for what comes before the first heading
    std::string_view title;
    std::string_view body;
};

[[nodiscard]] std::vector<Section> sections_of(std::string_view markdown);
/// Its first heading.
[[nodiscard]] std::string_view title_of(std::string_view markdown);
/// What stands between its empty lines: paragraphs, lists and tables.
[[nodiscard]] std::vector<std::string_view> blocks_of(std::string_view markdown);
/// The cells of each row of a table, its header first. None if the block is no table.
[[nodiscard]] std::vector<std::vector<std::string_view>> rows_of(std::string_view block);

/// One line, without a paragraph around it.
[[nodiscard]] std::string inline_html(std::string_view markdown);
/// Its words, on one line.
[[nodiscard]] std::string plain_text(std::string_view markdown);
/// A heading with a link to itself. `content` is markup.
[[nodiscard]] std::string anchored_heading(int level, std::string_view id, std::string_view content);

}  // namespace turnspec::site
