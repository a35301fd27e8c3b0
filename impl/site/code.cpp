// The model's source, with a way from each line that notes a clause to that clause and to a replay.
#include <fmt/format.h>

#include "impl/site/scripts.hpp"
#include "impl/site/site.hpp"
#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

constexpr std::string_view highlighter_address = "assets/highlight.js";

/// Code as markup, with a link from each clause that it names. The browser colours it.
std::string linked(const Page& page, const GameKit* game, std::string_view line) {
    std::string html;
    for (auto at = line.find(clause_qualifier); at != std::string_view::npos;
         at = line.find(clause_qualifier)) {
        const std::string_view name = leading_name(line.substr(at));
        const ClauseText* clause = clause_of_name(name, game);
        html += markup_escaped(line.substr(0, at));
        html += clause == nullptr
                    ? std::string(name)
                    : fmt::format(R"(<a href="{}" title="{}">{}</a>)", page.href(clause_address(*clause)),
                                  markup_escaped(clause->summary), name);
        line.remove_prefix(at + name.size());
    }
    return html + markup_escaped(line);
}

std::string code_listing(const Page& page, std::string_view path, std::string_view text) {
    std::map<std::size_t, std::string> replays;
    for (const ClauseText& clause : all_clauses()) {
        const Evidence& evidence = evidence_for(clause);
        for (const CodeLine& line : evidence.lines) {
            if (line.path != path) continue;
            std::string& links = replays[line.number];
            if (evidence.scenarios.empty()) continue;
            links += fmt::format(R"(<a class="watch" href="{}" title="Watch {}: {}">replay</a>)",
                                 page.href(example_address(clause, evidence.scenarios.front())), clause.id,
                                 markup_escaped(evidence.scenarios.front().title));
        }
    }
    std::string html;
    std::size_t number = 0;
    for (const std::string_view line : split(trimmed(text), '\n')) {
        const auto noted = replays.find(++number);
        html +=
            fmt::format(R"(<div id="L{0}"{1}><a class="number" href="#L{0}">{0}</a><code>{2}</code>{3}</div>)"
                        "\n",
                        number, noted == replays.end() ? "" : R"( class="noted")",
                        linked(page, game_of_path(path), line), noted == replays.end() ? "" : noted->second);
    }
    return fmt::format(R"(<div class="listing"><div>{}</div></div><script src="{}"></script>)", html,
                       page.href(highlighter_address));
}

/// What the file's opening comment says of it.
std::string purpose_of(std::string_view text) {
    std::string purpose;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.starts_with("// ")) break;
        purpose += line.substr(2);
    }
    return purpose;
}

}  // namespace

void add_code_pages(Files& files) {
    files[std::string(highlighter_address)] = highlighter_script();
    const Page index("model/index.html");
    std::map<std::string_view, std::string> rows_by_folder;
    for (const auto& [path, text] : embedded_under("model/")) {
        const Page page(code_address(path), game_of_path(path));
        page.write(
            files, path,
            fmt::format(
                R"(<h1 class="path">{}</h1><p class="lead">A shaded line notes a clause: it records that )"
                "the rule took effect there.</p>\n{}",
                path, code_listing(page, path, text)));
        const std::size_t slash = path.rfind('/');
        rows_by_folder[path.substr(0, slash)] += fmt::format(
            "<tr><td>{}</td><td>{}</td></tr>\n",
            index.link(code_address(path), fmt::format("<code>{}</code>", path.substr(slash + 1))),
            markup_escaped(purpose_of(text)));
    }
    std::string html =
        R"(<h1>The model's code</h1><p class="lead">The reference that every port is compared with. In each )"
        "game, <code>machine.cpp</code> decides which step comes next, and the other files are what the "
        "steps do.</p>";
    for (const auto& [folder, rows] : rows_by_folder)
        html += fmt::format(R"(<h2 class="path">{}</h2><table class="files">{}</table>)", folder, rows);
    index.write(files, "The model's code", html);
}

}  // namespace turnspec::site
