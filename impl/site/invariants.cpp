// One page of every invariant, and of how far each was checked.
#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include "impl/reference/registry.hpp"
#include "impl/site/facts.hpp"
#include "impl/site/html.hpp"
#include "impl/site/invariant_evidence.hpp"
#include "impl/site/site.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

constexpr int invariant_level = 3;

std::string statements_path(const GameKit& game) { return fmt::format("spec/{}/invariants.md", game.name()); }

Facets invariant_facets(const GameKit& game) {
    Facets facets;
    facets.add("game", game.name());
    return facets;
}

/// The table of spec/README.md: a promise, and the ids of the invariants that state it.
std::vector<std::vector<std::string_view>> leading_promises() {
    for (const Section& section : sections_of(embedded("spec/README.md"))) {
        if (section.title != "Invariants") continue;
        auto rows = rows_of(section.body);
        rows.erase(rows.begin());
        return rows;
    }
    throw std::logic_error("spec/README.md has no section on the invariants");
}

/// Part of docs/evidence.md. Its links to the sections that this page has are kept.
std::string evidence_markdown(const Page& page, std::string text) {
    for (const Section& section : sections_on_checking()) {
        const std::string id = slug_of(section.title);
        boost::replace_all(
            text, fmt::format("](#{})", id),
            fmt::format("](/{})", invariant_address(section.title == "Invariants" ? "bounds" : id)));
    }
    return page.markdown(evidence_path, text);
}

std::string invariant_facts(const Page& page, const InvariantEvidence& evidence) {
    Items code;
    for (const CodeLine& line : evidence.code) code.push_back(code_item(page, line));
    Items tests;
    for (const auto& [name, line] : evidence.tests)
        tests.push_back(page.link(code_address(line.path, line.number),
                                  boost::replace_all_copy(markup_escaped(name), "_", "_<wbr>")));
    Items faults;
    for (const auto& [words, size, path, line] : evidence.faults) {
        const std::string text = markup_escaped(capitalised(words));
        faults.push_back(fmt::format(R"({} <span class="faint">{}</span>)",
                                     line == 0 ? text : page.link(code_address(path, line), text),
                                     markup_escaped(size)));
    }
    Items bounds;
    for (const std::string& text : evidence.bounds) bounds.push_back(evidence_markdown(page, text));
    return (evidence.clause ? fact_list("clause", {clause_link(page, *evidence.clause)}) : "") +
           fact_list("code", code, "None names it.") +
           fact_list("tests", tests, "None names it.", tests.size()) +
           fact_list("bounds", bounds, "None are stated.", bounds.size()) +
           fact_list("planted faults", faults, "None.", faults.size());
}

std::string invariant_card(const Page& page, SearchIndex& index, const GameKit& game,
                           const Section& statement) {
    const std::string id(statement.title);
    index.push_back(
        {"invariant", invariant_address(id), id, {}, plain_text(statement.body), invariant_facets(game)});
    return fmt::format(
        R"(<article class="clause invariant" id="{}"{}><header><h3>{}</h3> <span class="faint">{}</span>)"
        "</header>\n{}<dl class=\"facts\">{}</dl></article>\n",
        id, invariant_facets(game).attributes(), page.link(invariant_address(id), id),
        capitalised(game.name()), page.markdown(statements_path(game), statement.body),
        invariant_facts(page, invariant_evidence(game, id)));
}

std::string checking_html(const Page& page) {
    std::string html;
    for (const auto& [level, title, body] : sections_on_checking()) {
        std::string text;
        for (const std::string_view block : blocks_of(body)) {
            if (!is_table_of_invariants(block)) text.append(block) += "\n\n";
        }
        if (title != "Invariants") html += anchored_heading(3, slug_of(title), inline_html(title));
        html += evidence_markdown(page, text);
    }
    return fmt::format(R"(<div class="prose">{}{}</div>)",
                       anchored_heading(2, "bounds", "How they are checked, and how far"), html);
}

}  // namespace

void add_invariants_page(Files& files, SearchIndex& index) {
    const Page page("invariants.html");
    const auto promises = leading_promises();
    std::vector<std::string> cards_by_promise(promises.size());
    std::string games;
    Facets all;
    for (const GameKit* game : all_games()) {
        all.add(invariant_facets(*game));
        const std::string path = statements_path(*game);
        std::string html;
        for (const Section& section : sections_of(embedded(path))) {
            if (section.level != invariant_level) {
                html += text_between_entries(page, path, section);
                continue;
            }
            const auto promise = std::ranges::find_if(promises, [&](const auto& row) {
                return row.back().find(fmt::format("`{}`", section.title)) != std::string_view::npos;
            });
            (promise == promises.end() ? html : cards_by_promise[promise - promises.begin()]) +=
                invariant_card(page, index, *game, section);
        }
        games += fmt::format("<section id=\"{}\">{}</section>\n", game->name(), html);
    }

    std::string contents;
    std::string leading;
    for (std::size_t at = 0; at < promises.size(); ++at) {
        const std::string_view title = promises[at].front();
        contents += fmt::format(R"(<a href="#{}">{}</a>)", slug_of(title), inline_html(title));
        leading += fmt::format("<section id=\"{}\"><h2>{}</h2>{}</section>\n", slug_of(title),
                               inline_html(title), cards_by_promise[at]);
    }
    for (const GameKit* game : all_games())
        contents +=
            fmt::format(R"(<a href="#{}">{}: the others</a>)", game->name(), capitalised(game->name()));
    page.write(
        files, "Invariants",
        fmt::format(
            R"(<h1>Invariants</h1><p class="lead">What no move of the reference may break. They are )"
            R"(tested and searched within <a href="#bounds">stated bounds</a>, and not proved. A planted )"
            "fault is an error that is put into a copy of the code, and that this invariant has to "
            R"(catch alone.</p><nav class="contents" aria-label="Sections">{}<a href="#bounds">Bounds</a>)"
            "</nav>{}{}{}{}",
            contents, filter_bar(page, "invariants", all), leading, games, checking_html(page)));
}

}  // namespace turnspec::site
