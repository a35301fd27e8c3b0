// The pages that show clauses: all of a game's, and those of one step.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/site/html.hpp"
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

/// The first few items, and the rest folded away.
std::string evidence_list(std::string_view name, const std::vector<std::string>& items,
                          std::string_view if_none) {
    constexpr std::size_t most_shown = 4;
    const std::size_t shown = items.size() > most_shown + 1 ? most_shown : items.size();
    const auto list = [](std::span<const std::string> part) {
        return fmt::format("<ul><li>{}</li></ul>", fmt::join(part, "</li><li>"));
    };
    std::string html = items.empty() ? fmt::format(R"(<p class="faint">{}</p>)", if_none)
                                     : list(std::span(items).first(shown));
    if (shown < items.size()) {
        html += fmt::format("<details><summary>{} more</summary>{}</details>", items.size() - shown,
                            list(std::span(items).subspan(shown)));
    }
    return fmt::format(R"(<dt>{}</dt><dd class="{}-list">{}</dd>)", capitalised(name), name, html);
}

std::string evidence_html(const Page& page, const ClauseText& clause) {
    const Evidence& evidence = evidence_for(clause);
    std::vector<std::string> lines;
    lines.reserve(evidence.lines.size());
    for (const auto& [path, number, text] : evidence.lines) {
        lines.push_back(fmt::format("{}<code>{}</code>",
                                    page.link(code_address(path, number), fmt::format("{}:{}", path, number)),
                                    markup_escaped(text)));
    }
    std::vector<std::string> scenarios;
    scenarios.reserve(evidence.scenarios.size());
    for (const Example& scenario : evidence.scenarios)
        scenarios.push_back(page.link(example_address(clause, scenario), markup_escaped(scenario.title)));
    std::vector<std::string> invariants;
    invariants.reserve(evidence.invariants.size());
    for (const std::string_view name : evidence.invariants)
        invariants.push_back(markup_escaped(capitalised(name)));

    return evidence_list("code", lines, "No line of the model notes it.") +
           evidence_list(
               "scenarios", scenarios,
               clause.is_testable() ? "None names it." : "None: set-up is tested on the reference alone.") +
           (invariants.empty() ? "" : evidence_list("invariants", invariants, ""));
}

/// Links from a ruling to its parent, and from a parent to its rulings.
std::string family_html(const Page& page, const ClauseText& clause) {
    const auto link = [&](Clause other) { return page.link(clause_address(text_of(other)), id_of(other)); };
    if (clause.parent) return evidence_list("parent", {link(*clause.parent)}, "");
    std::vector<std::string> rulings;
    for (const Clause child : children_of(clause.clause)) rulings.push_back(link(child));
    return rulings.empty() ? "" : evidence_list("rulings", rulings, "");
}

std::string badges_of(const ClauseText& clause) {
    return provenance_badge(clause.provenance) +
           (clause.edition == first_edition
                ? ""
                : fmt::format(R"( <span class="badge edition">edition {}</span>)", clause.edition));
}

/// A clause with its text and all its evidence.
std::string clause_card(const Page& page, const ClauseText& clause) {
    return fmt::format(
        R"(<article class="clause" id="{0}" data-kinds="{1}"><header><h3>{2}</h3> {3} )"
        R"(<span class="faint">Source: {4}</span> <span class="faint where">{5}</span></header>)"
        "\n{6}<dl class=\"facts\">{7}</dl></article>\n",
        clause.id, clause.provenance, page.link(clause_address(clause), clause.id), badges_of(clause),
        markup_escaped(clause.source), steps_of(page, clause), page.markdown(clause.page, clause.body),
        family_html(page, clause) + evidence_html(page, clause));
}

/// A file of rules, with each clause as a card and whatever stands between them as it is.
std::string chapter_html(const Page& page, const EmbeddedFile& file) {
    std::string html;
    for (std::string_view rest = file.text; !rest.empty();) {
        const std::string_view part = rest.substr(0, std::min(rest.find("\n#"), rest.size() - 1) + 1);
        rest.remove_prefix(part.size());
        if (part.starts_with("### ")) {
            html += clause_card(page, text_of(clause_named(title_of(part))));
        } else {
            html +=
                page.markdown(file.path, "#" + std::string(part));  // a level down, under the page's title
        }
    }
    return html;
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

void add_step_page(Files& files, const GameKit& game, std::string_view step, std::string_view nature) {
    const Page page(step_address(game.name(), step), &game);
    std::string cards;
    std::string general;
    for (const ClauseText* clause : clauses_of(game.name())) {
        if (clause->names_step(step)) {
            // The clause that describes the step as a whole goes first.
            cards.insert(clause->rank == 0 ? 0 : cards.size(), clause_card(page, *clause));
        } else if (clause->acts_in(step)) {
            general +=
                fmt::format("<li>{} {} {}</li>\n",
                            page.link(clause_address(*clause), fmt::format("<code>{}</code>", clause->id)),
                            badges_of(*clause), markup_escaped(clause->summary));
        }
    }
    page.write(
        files, fmt::format("{} in {}", step, capitalised(game.name())),
        fmt::format(R"(<h1 class="path">{}</h1><p class="lead">{}</p><dl class="facts">{}{}</dl>{})"
                    R"(<h2>Clauses that can act in any step</h2><ul class="brief">{}</ul>)",
                    step, nature, edge_list(page, game, step, false), edge_list(page, game, step, true),
                    cards.empty() ? "" : "<h2>Its clauses</h2>" + cards, general));
}

}  // namespace

std::string example_address(const ClauseText& clause, const Example& scenario) {
    return fmt::format("{}?clause={}", replay_address(clause.game, scenario.name), clause.id);
}

void add_clause_pages(Files& files, const GameKit& game) {
    const Page page(game_address(game.name(), "clauses"), &game);
    std::string contents;
    std::string chapters;
    for (const EmbeddedFile& file : embedded_under(fmt::format("spec/{}/rules/", game.name()))) {
        const std::string address = spec_address(file.path);
        contents += page.link(address, markup_escaped(title_of(file.text)));
        chapters += fmt::format("<section id=\"{}\">{}</section>\n", split(address, '#').back(),
                                chapter_html(page, file));
    }
    const std::string title = capitalised(game.name()) + ": clauses";
    page.write(
        files, title,
        fmt::format(
            R"(<h1>{}</h1><p class="lead">{} in the game's own description of its turn loop, {} elsewhere )"
            R"(in its rules, or a {} of this project.</p><nav class="contents" aria-label="Chapters">{}</nav>{}{})",
            title, provenance_badge("stated"), provenance_badge("published"), provenance_badge("ruling"),
            contents, filter_bar("clauses", {"stated", "published", "ruling"}), chapters));
}

void add_step_pages(Files& files, const GameKit& game) {
    for (const auto& [step, waits] : game.chart().steps)
        add_step_page(files, game, step, waits ? "This step waits for input." : "This step runs by itself.");
    add_step_page(files, game, game.steps().back(),
                  "The game has ended. Nothing runs, and every input is refused.");
}

}  // namespace turnspec::site
