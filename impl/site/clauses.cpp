// The pages that show clauses: all of a game's, and those of one step.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/site/evidence.hpp"
#include "impl/site/facts.hpp"
#include "impl/site/html.hpp"
#include "impl/site/markdown.hpp"
#include "impl/site/site.hpp"
#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

std::string step_link(const Page& page, std::string_view game, std::string_view step) {
    return page.link(step_address(game, step), fmt::format("<code>{}</code>", step));
}

std::string steps_of(const Page& page, const ClauseText& clause) {
    if (!clause.is_testable()) return "Set-up, which only a port that deals is asked about";
    if (clause.names_step("any")) return "In any step";
    std::vector<std::string> links;
    links.reserve(clause.steps.size());
    for (const std::string_view step : clause.steps) links.push_back(step_link(page, clause.game, step));
    return fmt::format("In {}", fmt::join(links, " "));
}

std::string evidence_html(const Page& page, const ClauseText& clause) {
    const Evidence& evidence = evidence_for(clause);
    Items lines;
    for (const auto& [line, reached] : evidence.lines)
        lines.push_back(code_item(page, line, reached ? watch_link(page, clause, *reached) : ""));
    Items scenarios;
    for (const ScenarioRun* run : evidence.scenarios) {
        const bool fires = run->fired.has(clause.clause);
        const std::string address =
            replay_address(run->game, run->name) + (fires ? fmt::format("?clause={}", clause.id) : "");
        scenarios.push_back(page.link(address, markup_escaped(run->title)) +
                            std::string(fires ? "" : does_not_fire));
    }
    Items invariants;
    for (const Violation& one : evidence.invariants)
        invariants.push_back(
            page.link(invariant_address(one.id), markup_escaped(capitalised(one.invariant))));

    return fact_list("code", lines, "No line of the model notes it.") +
           fact_list(
               "scenarios", scenarios,
               clause.is_testable() ? "None names it." : "None: set-up is tested on the reference alone.") +
           fact_list("invariants", invariants);
}

/// Links from a ruling to its parent, and from a parent to its rulings.
std::string family_html(const Page& page, const ClauseText& clause) {
    if (clause.parent) return fact_list("parent", {clause_link(page, *clause.parent)});
    Items rulings;
    for (const Clause child : children_of(clause.clause)) rulings.push_back(clause_link(page, child));
    return fact_list("rulings", rulings);
}

std::string badges_of(const ClauseText& clause) {
    return provenance_badge(clause.provenance) + edition_badge(clause.edition);
}

/// A clause with its text and all its evidence.
std::string clause_card(const Page& page, const ClauseText& clause) {
    std::string names;
    for (const ScenarioRun* run : evidence_for(clause).scenarios)
        names += run->path + ' ' + full_name(*run) + ' ';
    return fmt::format(
        R"(<article class="clause" id="{}"{}><header><h3>{}</h3> {} )"
        R"(<span class="faint">Source: {}</span> <span class="faint where">{}</span></header>)"
        "\n{}<dl class=\"facts\">{}</dl></article>\n",
        clause.id, facets_of(clause).attributes(names), page.link(clause_address(clause), clause.id),
        badges_of(clause), markup_escaped(clause.source), steps_of(page, clause),
        page.markdown(clause.page, clause.body), family_html(page, clause) + evidence_html(page, clause));
}

constexpr int clause_level = 3;

/// A file of rules, with each clause as a card and whatever stands between them as it is.
std::string chapter_html(const Page& page, const EmbeddedFile& file) {
    std::string html;
    for (const Section& section : sections_of(file.text)) {
        html += section.level == clause_level ? clause_card(page, text_of(clause_named(section.title)))
                                              : text_between_entries(page, file.path, section);
    }
    return html;
}

std::string chapter_link(const Page& page, std::string_view path) {
    return page.link(spec_address(path), markup_escaped(title_of(embedded(path))));
}

/// All that a chapter says outside its clauses, on which they lean.
std::string definitions_html(const Page& page, std::string_view path) {
    std::string html;
    for (const auto& [level, title, body] : sections_of(embedded(path))) {
        if (level == clause_level || body.empty()) continue;
        if (level > 1) html += fmt::format("<h4>{}</h4>", inline_html(title));
        html += page.markdown(path, body);
    }
    if (html.empty()) return "";
    return fmt::format(R"(<div class="prose definitions"><h3>From the chapter {}</h3>{}</div>)",
                       chapter_link(page, path), html);
}

std::string edge_list(const Page& page, const GameKit& game, std::string_view step, bool outwards) {
    std::string items;
    for (const auto& [from, to, guard] : game.chart().edges) {
        if ((outwards ? from : to) != step) continue;
        items += fmt::format(
            "<li>{}{}</li>", step_link(page, game.name(), outwards ? to : from),
            guard.empty() ? "" : fmt::format(R"( <span class="faint">if: {}</span>)", markup_escaped(guard)));
    }
    return items.empty()
               ? ""
               : fmt::format("<dt>{}</dt><dd><ul>{}</ul></dd>", outwards ? "Leads to" : "Follows", items);
}

/// In brief, and by chapter.
std::string general_clauses_html(const Page& page, const GameKit& game, std::string_view step) {
    std::map<std::string_view, std::string> rows_by_chapter;
    for (const ClauseText* clause : clauses_of(game.name())) {
        if (clause->names_step(step) || !clause->acts_in(step)) continue;
        rows_by_chapter[clause->page] += fmt::format("<li>{} {} {}</li>\n", clause_link(page, clause->clause),
                                                     badges_of(*clause), markup_escaped(clause->summary));
    }
    std::string html = "<h2>Clauses that can act in any step</h2>";
    for (const auto& [path, rows] : rows_by_chapter)
        html += fmt::format(R"(<h3>{}</h3><ul class="brief">{}</ul>)", chapter_link(page, path), rows);
    return html;
}

void add_step_page(Files& files, const GameKit& game, std::string_view step, std::string_view nature) {
    const Page page(step_address(game.name(), step), &game);
    std::vector<const ClauseText*> own = clauses_of(game.name());
    std::erase_if(own, [&](const ClauseText* clause) { return !clause->names_step(step); });
    // The clause that describes the step as a whole goes first.
    std::ranges::stable_partition(own, [](const ClauseText* clause) { return clause->rank == 0; });

    std::vector<std::string_view> chapters;
    for (const ClauseText* clause : own) {
        if (std::ranges::find(chapters, clause->page) == chapters.end()) chapters.push_back(clause->page);
    }
    std::string cards = own.empty() ? "" : "<h2>Its clauses</h2>";
    for (const std::string_view chapter : chapters) {
        cards += definitions_html(page, chapter);
        for (const ClauseText* clause : own) {
            if (clause->page == chapter) cards += clause_card(page, *clause);
        }
    }
    page.write(files, fmt::format("{} in {}", step, capitalised(game.name())),
               fmt::format(R"(<h1 class="path">{}</h1><p class="lead">{}</p><dl class="facts">{}{}</dl>{}{})",
                           step, nature, edge_list(page, game, step, false),
                           edge_list(page, game, step, true), cards, general_clauses_html(page, game, step)));
}

}  // namespace

void add_clause_pages(Files& files, SearchIndex& index, const GameKit& game) {
    const Page page(game_address(game.name(), "clauses"), &game);
    std::string contents;
    std::string chapters;
    for (const EmbeddedFile& file : embedded_under(fmt::format("spec/{}/rules/", game.name()))) {
        contents += chapter_link(page, file.path);
        chapters += fmt::format("<section id=\"{}\">{}</section>\n",
                                split(spec_address(file.path), '#').back(), chapter_html(page, file));
    }
    Facets all;
    for (const ClauseText* clause : clauses_of(game.name())) {
        Facets facets = facets_of(*clause);
        all.add(facets);
        if (clause->is_ruling()) facets.add("kind", "ruling");
        if (clause->body.find("\nOddity:") != std::string_view::npos) facets.add("kind", "oddity");
        index.push_back({"clause",
                         clause_address(*clause),
                         std::string(clause->id),
                         {},
                         fmt::format("{} Source: {}", plain_text(clause->body), clause->source),
                         facets});
    }
    const std::string title = capitalised(game.name()) + ": clauses";
    page.write(
        files, title,
        fmt::format(
            R"(<h1>{}</h1><p class="lead">{} in the game's own description of its turn loop, {} elsewhere )"
            R"(in its rules, or a {} of this project.</p><nav class="contents" aria-label="Chapters">{}</nav>{}{})",
            title, provenance_badge("stated"), provenance_badge("published"), provenance_badge("ruling"),
            contents, filter_bar(page, "clauses", all), chapters));
}

void add_step_pages(Files& files, const GameKit& game) {
    for (const auto& [step, waits] : game.chart().steps)
        add_step_page(files, game, step, waits ? "This step waits for input." : "This step runs by itself.");
    add_step_page(files, game, game.steps().back(),
                  "The game has ended. Nothing runs, and every input is refused.");
}

}  // namespace turnspec::site
