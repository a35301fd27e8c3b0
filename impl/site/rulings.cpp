// One page of all that this project decided, and all that it found strange in the sources.
#include <fmt/format.h>

#include "impl/reference/card_entry.hpp"
#include "impl/reference/registry.hpp"
#include "impl/site/facts.hpp"
#include "impl/site/html.hpp"
#include "impl/site/markdown.hpp"
#include "impl/site/site.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

/// Each paragraph that begins with this word, with the lists and tables that follow it.
std::vector<std::string> passages_marked(std::string_view text, std::string_view word) {
    std::vector<std::string> passages;
    bool is_open = false;
    for (const std::string_view block : blocks_of(text)) {
        const bool continues = block.starts_with('|') || block.starts_with("- ") || block.starts_with("1. ");
        if (block.starts_with(word)) passages.emplace_back();
        is_open = block.starts_with(word) || (is_open && (continues || passages.back().ends_with(":\n\n")));
        if (is_open) passages.back().append(block) += "\n\n";
    }
    return passages;
}

/// The clause's source or, for a ruling on a detail, the rule that leaves the detail open.
std::string origin_of(const Page& page, const ClauseText& clause) {
    if (!clause.parent) return "Source: " + markup_escaped(clause.source);
    const ClauseText& parent = text_of(*clause.parent);
    return fmt::format("Decides a detail of {}: {}", page.link(clause_address(parent), parent.id),
                       markup_escaped(parent.summary));
}

class RulingList {
  public:
    RulingList(const Page& page, SearchIndex& index) : page_(page), index_(index) {}

    /// `kind` is "ruling" or "oddity", and a null game stands for the pages that all games share.
    void add_from_spec(const GameKit* game, std::string_view kind) {
        const std::string word = capitalised(kind) + ':';
        for (const auto& [path, text] : embedded_under("spec/")) {
            if (!path.ends_with(".md") || game_of_path(path) != game) continue;
            for (const Section& section : sections_of(text)) {
                const auto passages = passages_marked(section.body, word);
                const auto clause = std::ranges::find(all_clauses(), section.title, &ClauseText::id);
                if (clause == all_clauses().end()) {
                    for (const std::string& passage : passages)
                        add_passage(kind, {path, text}, section, passage);
                } else if (clause->provenance == kind || !passages.empty()) {
                    add_clause(kind, *clause);
                }
            }
        }
    }

    void add_from_cards(const GameKit& game) {
        const auto library = game.starter();
        Facets facets;
        facets.add("game", game.name());
        facets.add("provenance", "ruling");
        for (const std::string& card : real_cards(*library)) {
            std::vector<std::string> family = engine_cards_of(*library, card);
            family.insert(family.begin(), card);
            std::string content;
            for (const std::string& one : family) {
                const std::string ruling = card_in_words(*library, one).ruling;
                if (ruling.empty()) continue;
                content +=
                    fmt::format("<p>{}{}</p>", one == card ? "" : fmt::format("<code>{}</code>: ", one),
                                markup_escaped(ruling));
            }
            if (content.empty()) continue;
            const std::string name = markup_escaped(card_name_in(*library, card));
            add("ruling", facets, page_.link(card_address(game.name(), card), name),
                provenance_badge("ruling"), content);
        }
    }

    /// Makes a section of the entries since the last, if there are any.
    void end_section(std::string_view owner, std::string_view plural) {
        if (entries_.empty()) return;
        const std::string heading = fmt::format("{}: {}", capitalised(owner), plural);
        contents_ += fmt::format(R"(<a href="#{}">{}</a>)", slug_of(heading), heading);
        sections_ += fmt::format("<section id=\"{}\"><h2>{}</h2>\n{}</section>\n", slug_of(heading), heading,
                                 entries_);
        entries_.clear();
    }

    [[nodiscard]] std::string html() const {
        return fmt::format(R"(<nav class="contents" aria-label="Sections">{}</nav>{}{})", contents_,
                           filter_bar(page_, "rulings and oddities", facets_), sections_);
    }

  private:
    /// Whole, since what follows an oddity or comes before it is needed to understand it.
    void add_clause(std::string_view kind, const ClauseText& clause) {
        add(kind, facets_of(clause), page_.link(clause_address(clause), clause.id),
            fmt::format(R"({} <span class="faint">{}</span>)", provenance_badge(clause.provenance),
                        origin_of(page_, clause)),
            page_.markdown(clause.page, clause.body));
    }

    void add_passage(std::string_view kind, const EmbeddedFile& file, const Section& section,
                     std::string_view passage) {
        Facets facets;
        // What is shared holds in every game.
        for (const GameKit* game : all_games()) {
            const GameKit* owner = game_of_path(file.path);
            if (owner == nullptr || owner == game) facets.add("game", game->name());
        }
        if (kind == "ruling") facets.add("provenance", kind);
        std::string address = spec_address(file.path);
        if (address.ends_with(".html")) address += '#' + slug_of(section.title);
        std::string title(title_of(file.text));
        if (section.level > 1) title += fmt::format(": {}", section.title);
        add(kind, facets, page_.link(address, markup_escaped(title)), "", page_.markdown(file.path, passage));
        index_.push_back({kind, address, title, {}, plain_text(passage), facets});
    }

    void add(std::string_view kind, Facets facets, std::string_view title, std::string_view beside,
             std::string_view content) {
        facets.add("kind", kind);
        facets_.add(facets);
        entries_ += fmt::format("<article class=\"clause\"{}><header><h3>{}</h3> {}</header>\n{}</article>\n",
                                facets.attributes(), title, beside, content);
    }

    const Page& page_;
    SearchIndex& index_;
    Facets facets_;
    std::string contents_;
    std::string sections_;
    std::string entries_;
};

}  // namespace

void add_rulings_page(Files& files, SearchIndex& index) {
    const Page page("rulings.html");
    RulingList list(page, index);
    std::vector<const GameKit*> games = all_games();
    games.push_back(nullptr);
    for (const auto& [kind, plural] : {std::pair("oddity", "oddities"), std::pair("ruling", "rulings")}) {
        for (const GameKit* game : games) {
            list.add_from_spec(game, kind);
            list.end_section(game == nullptr ? "shared" : game->name(), plural);
        }
    }
    for (const GameKit* game : all_games()) {
        list.add_from_cards(*game);
        list.end_section(game->name(), "rulings on cards");
    }
    page.write(
        files, "Rulings and oddities",
        R"(<h1>Rulings and oddities</h1><p class="lead">The list to take to each game's designers. An )"
        "<b>oddity</b> is something strange in the sources. A <b>ruling</b> is this project's decision, "
        "where the rules are silent or leave room that two ports cannot share: it is not the game's own "
        "rule.</p>" +
            list.html());
}

}  // namespace turnspec::site
