// The model's source, with a way from each line that notes a clause to that clause and to a replay.
#include <fmt/format.h>

#include "impl/site/evidence.hpp"
#include "impl/site/facts.hpp"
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
        for (const auto& [line, reached] : evidence.lines) {
            if (line.path != path) continue;
            std::string& links = replays[line.number];
            if (reached) links += watch_link(page, clause, *reached);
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
    return fmt::format(
        R"(<div class="listing" tabindex="0" data-language="{}"><div>{}</div></div><script src="{}"></script>)",
        path.ends_with(".js") ? "javascript" : "cpp", html, page.href(highlighter_address));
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
    for (const auto& [path, text] : code_files()) {
        const Page page(code_address(path), game_of_path(path));
        const bool is_of_model = path.starts_with("model/");
        const std::string lead =
            is_of_model
                ? "A shaded line names a clause. Its <i>replay</i> opens a scenario at a move in which "
                  "that very line notes the clause. It has none where no built-in scenario is known to."
                : fmt::format("No part of the model: this file is here for the {}.",
                              page.link("invariants.html", "invariants"));
        page.write(files, path,
                   fmt::format("<h1 class=\"path\">{}</h1><p class=\"lead\">{}</p>\n{}", path, lead,
                               code_listing(page, path, text)));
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
    std::string checks = "<h2>What checks the invariants</h2>";
    for (const auto& [folder, rows] : rows_by_folder) {
        const bool is_of_model = folder.starts_with("model");
        (is_of_model ? html : checks) +=
            fmt::format(R"(<h{0} class="path">{1}</h{0}><table class="files">{2}</table>)",
                        is_of_model ? 2 : 3, folder, rows);
    }
    index.write(files, "The model's code", html + checks);
}

}  // namespace turnspec::site
