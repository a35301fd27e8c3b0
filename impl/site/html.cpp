#include "impl/site/html.hpp"

#include <fmt/format.h>
#include <md4c-html.h>
#include <boost/algorithm/string/replace.hpp>

#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {

std::string html_document(std::string_view title, std::string_view head, std::string_view body) {
    return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{} · turnspec</title>
{}
</head>
<body>
{}
</body>
</html>
)",
                       markup_escaped(title), head, body);
}

std::string markdown_html(std::string_view markdown) {
    std::string html;
    const auto append = [](const MD_CHAR* text, MD_SIZE size, void* out) {
        static_cast<std::string*>(out)->append(text, size);
    };
    if (md_html(markdown.data(), static_cast<MD_SIZE>(markdown.size()), append, &html,
                MD_FLAG_TABLES | MD_FLAG_NOHTML, 0) != 0) {
        throw std::runtime_error("md4c cannot render a page of the spec");
    }
    return html;
}

std::string script_json(const json::value& value) {
    return boost::replace_all_copy(well_encoded(json::serialize(value)), "<", "\\u003c");
}

std::string joined_assets(std::string_view prefix, std::string_view suffix) {
    std::string text;
    for (const EmbeddedFile& file : embedded_under(fmt::format("impl/{}", prefix))) {
        if (file.path.ends_with(suffix)) text += file.text;
    }
    return text;
}

std::string capitalised(std::string_view word) {
    std::string text(word);
    if (!text.empty()) text[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(text[0])));
    return text;
}

}  // namespace turnspec::site
