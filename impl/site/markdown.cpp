#include "impl/site/markdown.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include "impl/site/html.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

/// Keeps the indent of the first line, which may make it code.
std::string_view without_empty_lines_around(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of('\n'), text.size()));
    return text.substr(0, text.find_last_not_of('\n') + 1);
}

}  // namespace

std::vector<Section> sections_of(std::string_view markdown) {
    std::vector<Section> sections(1);
    std::size_t body_start = 0;
    const auto end_body_at = [&](std::size_t end) {
        sections.back().body = without_empty_lines_around(markdown.substr(body_start, end - body_start));
    };
    bool is_in_code = false;
    std::size_t offset = 0;
    for (const std::string_view line : split(markdown, '\n')) {
        if (line.starts_with("```")) is_in_code = !is_in_code;
        if (!is_in_code && line.starts_with('#')) {
            end_body_at(offset);
            sections.push_back({static_cast<int>(line.find(' ')), title_of(line), {}});
            body_start = offset + line.size();
        }
        offset += line.size() + 1;
    }
    end_body_at(markdown.size());
    if (sections.front().body.empty()) sections.erase(sections.begin());
    return sections;
}

std::string_view title_of(std::string_view markdown) {
    const std::string_view line = markdown.substr(0, markdown.find('\n'));
    return trimmed(line.substr(line.find(' ') + 1));
}

std::vector<std::string_view> blocks_of(std::string_view markdown) {
    std::vector<std::string_view> blocks;
    while (!(markdown = without_empty_lines_around(markdown)).empty()) {
        blocks.push_back(markdown.substr(0, markdown.find("\n\n")));
        markdown.remove_prefix(blocks.back().size());
    }
    return blocks;
}

std::vector<std::vector<std::string_view>> rows_of(std::string_view block) {
    std::vector<std::vector<std::string_view>> rows;
    for (const std::string_view line : split(block, '\n')) {
        if (!line.starts_with("| ")) continue;
        auto& cells = rows.emplace_back();
        for (const std::string_view cell : split(line.substr(1, line.rfind('|') - 1), '|'))
            cells.push_back(trimmed(cell));
    }
    return rows;
}

std::string inline_html(std::string_view markdown) {
    // As a heading, since a paragraph that begins with "1." would be a list.
    const std::string html = markdown_html(fmt::format("# {}", markdown));
    const std::size_t start = html.find('>') + 1;
    return html.substr(start, html.rfind('<') - start);
}

std::string plain_text(std::string_view markdown) {
    std::string text;
    bool is_in_tag = false;
    for (const char letter : markdown_html(markdown)) {
        const bool is_space = letter == ' ' || letter == '\n';
        if (letter == '<' || letter == '>') {
            is_in_tag = letter == '<';
        } else if (!is_in_tag && !(is_space && text.ends_with(' '))) {
            text += is_space ? ' ' : letter;
        }
    }
    for (const auto& [entity, letter] :
         {std::pair("&lt;", "<"), std::pair("&gt;", ">"), std::pair("&quot;", "\""), std::pair("&amp;", "&")})
        boost::replace_all(text, entity, letter);
    return std::string(trimmed(text));
}

std::string anchored_heading(int level, std::string_view id, std::string_view content) {
    return fmt::format(R"(<h{0} id="{1}">{2}<a class="anchor" href="#{1}" aria-label="Link to this heading">)"
                       "</a></h{0}>\n",
                       level, id, content);
}

}  // namespace turnspec::site
