// What every page is made of.
#pragma once

#include <string>
#include <string_view>

#include "impl/json/json.hpp"

namespace turnspec::site {

/// A whole document. `title` is text; the rest is markup.
[[nodiscard]] std::string html_document(std::string_view title, std::string_view head, std::string_view body);
/// Tags in the Markdown come out as text.
[[nodiscard]] std::string markdown_html(std::string_view markdown);
/// JSON that cannot end the script element around it, whatever its strings hold.
[[nodiscard]] std::string script_json(const json::value& value);

/// The assets whose paths begin and end so, one after the other.
[[nodiscard]] std::string joined_assets(std::string_view prefix, std::string_view suffix);

[[nodiscard]] std::string capitalised(std::string_view word);

}  // namespace turnspec::site
