// The list of the JSON Schemas.
#include <fmt/format.h>

#include "impl/site/html.hpp"
#include "impl/site/site.hpp"
#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {

void add_schemas_page(Files& files) {
    const Page page(spec_address("spec/schemas/"));
    std::string rows;
    for (const auto& [path, text] : embedded_under("spec/schemas/")) {
        const json::value schema = parse_json(text);
        rows += fmt::format(
            "<tr><td>{}</td><td>{}</td></tr>\n",
            page.link(spec_address(path), fmt::format("<code>{}</code>", split(path, '/').back())),
            markup_escaped(capitalised(text_member(as_object(schema), "title"))));
    }
    page.write(
        files, "Schemas",
        fmt::format(R"(<h1>Schemas</h1><p class="lead">A JSON Schema of every file, and of every message )"
                    R"(of {}. <code>turnspec schemas</code> writes the same files.</p>)"
                    R"(<table class="files">{}</table>)",
                    page.link(spec_address("spec/protocol.md"), "the protocol"), rows));
}

}  // namespace turnspec::site
