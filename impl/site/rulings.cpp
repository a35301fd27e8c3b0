// One page of all that this project decided, and all that it found strange in the sources.
#include <fmt/format.h>

#include "impl/site/html.hpp"
#include "impl/site/site.hpp"
#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

/// The paragraphs that begin with this word. One that ends in a colon keeps the list or table after it.
std::vector<std::string_view> paragraphs_marked(std::string_view text, std::string_view word) {
    std::vector<std::string_view> found;
    for (auto start = text.find(word); start != std::string_view::npos; start = text.find(word, start + 1)) {
        if (start > 0 && text[start - 1] != '\n') continue;
        std::size_t end = text.find("\n\n", start);
        if (end != std::string_view::npos && text[end - 1] == ':') end = text.find("\n\n", end + 2);
        found.push_back(text.substr(start, end - start));
    }
    return found;
}

struct Entries {
    std::string html;
    std::size_t size = 0;

    void add(std::string_view kinds, std::string_view heading, std::string_view content) {
        html += fmt::format("<article class=\"clause\" data-kinds=\"{}\"><header>{}</header>{}</article>\n",
                            kinds, heading, content);
        ++size;
    }
};

/// The clause's source or, for a ruling on a detail, the rule that leaves the detail open.
std::string origin_of(const Page& page, const ClauseText& clause) {
    if (!clause.parent) return "Source: " + markup_escaped(clause.source);
    const ClauseText& parent = text_of(*clause.parent);
    return fmt::format("Decides a detail of {}: {}", page.link(clause_address(parent), parent.id),
                       markup_escaped(parent.summary));
}

/// `kind` is "ruling" or "oddity", and a null game stands for the pages that all games share.
Entries entries_of(const Page& page, const GameKit* game, std::string_view kind) {
    const std::string word = capitalised(kind) + ':';
    Entries entries;
    for (const auto& [path, text] : embedded_under("spec/")) {
        if (!path.ends_with(".md") || game_of_path(path) != game) continue;
        auto loose = paragraphs_marked(text, word);
        for (const ClauseText& clause : all_clauses()) {
            if (clause.page != path) continue;
            std::string content;
            for (const std::string_view paragraph : paragraphs_marked(clause.body, word)) {
                content += page.markdown(path, paragraph);
                std::erase_if(loose,
                              [&](std::string_view other) { return other.data() == paragraph.data(); });
            }
            const bool is_whole = clause.provenance == kind;
            if (!is_whole && content.empty()) continue;
            entries.add(kind,
                        fmt::format(R"(<h3>{}</h3> {} <span class="faint">{}</span>)",
                                    page.link(clause_address(clause), clause.id),
                                    provenance_badge(clause.provenance), origin_of(page, clause)),
                        is_whole ? page.markdown(path, clause.body.substr(0, clause.body.find("\nOddity:")))
                                 : fmt::format("<p>{}</p>{}", markup_escaped(clause.summary), content));
        }
        for (const std::string_view paragraph : loose) {
            entries.add(
                kind,
                fmt::format("<h3>{}</h3>", page.link(spec_address(path), markup_escaped(title_of(text)))),
                page.markdown(path, paragraph));
        }
    }
    return entries;
}

}  // namespace

void add_rulings_page(Files& files) {
    const Page page("rulings.html");
    std::vector<const GameKit*> games = all_games();
    games.push_back(nullptr);
    std::string contents;
    std::string sections;
    for (const auto& [kind, plural] : {std::pair("oddity", "oddities"), std::pair("ruling", "rulings")}) {
        for (const GameKit* game : games) {
            const Entries entries = entries_of(page, game, kind);
            if (entries.size == 0) continue;
            const std::string_view name = game == nullptr ? "shared" : game->name();
            const std::string heading = fmt::format("{}: {}", capitalised(name), plural);
            contents += fmt::format(R"(<a href="#{}-{}">{}</a>)", name, plural, heading);
            sections += fmt::format("<section id=\"{}-{}\"><h2>{}</h2>\n{}</section>\n", name, plural,
                                    heading, entries.html);
        }
    }
    page.write(
        files, "Rulings and oddities",
        fmt::format(
            R"(<h1>Rulings and oddities</h1><p class="lead">The list to take to each game's designers. An )"
            "<b>oddity</b> is something strange in the sources. A <b>ruling</b> is this project's decision, "
            "where the rules are silent or leave room that two ports cannot share: it is not the game's own "
            "rule.</p>"
            R"(<nav class="contents" aria-label="Sections">{}</nav>{}{})",
            contents, filter_bar("rulings and oddities", {}), sections));
}

}  // namespace turnspec::site
