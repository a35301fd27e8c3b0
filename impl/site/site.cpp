#include "impl/site/site.hpp"

#include <fmt/format.h>

#include "impl/game/card_index.hpp"
#include "impl/site/diagram.hpp"
#include "impl/site/html.hpp"
#include "impl/site/markdown.hpp"
#include "impl/site/scripts.hpp"
#include "impl/site/viewer.hpp"
#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec::site {
namespace {

void add_replay(Files& files, const std::string& address, const Recording& recording) {
    const std::string_view game = recording.game->name();
    const Page page(address, recording.game);
    json::object show{{"site", page.href(fmt::format("{}/", game))}};
    show["replays"].emplace_array().emplace_back(recording.replay);
    const std::string assets = page.href(fmt::format("assets/{}", game));
    page.write_framed(files, text_member(recording.replay, "title"),
                      fmt::format(R"(<link rel="stylesheet" href="{}.css">)", assets),
                      fmt::format(R"({}<script src="{}.js"></script>)", viewer_body(show), assets));
}

void add_replays(Files& files, const GameKit& game) {
    files[fmt::format("assets/{}.css", game.name())] = viewer_style(game);
    files[fmt::format("assets/{}.js", game.name())] = viewer_script(game);
    add_replay(files, game_address(game.name(), "game"), record_simulation(game));
    for (const Scenario& scenario : builtin_scenarios(game))
        add_replay(files, replay_address(game.name(), scenario.name), record_scenario(scenario));
}

std::string readme_path(const GameKit& game) { return fmt::format("spec/{}/README.md", game.name()); }

void add_game_page(Files& files, const GameKit& game) {
    const Page page(game_address(game.name(), "index"), &game);
    const std::string path = readme_path(game);
    const std::string_view readme = embedded(path);
    const std::string_view opening = readme.substr(0, readme.find("\n## "));
    const std::string tables = fmt::format("model/{}/machine.cpp", game.name());
    const std::string diagram =
        svg_diagram(game, [&](std::string_view step) { return page.href(step_address(game.name(), step)); });
    page.write(
        files, capitalised(game.name()),
        fmt::format(
            R"(<div class="prose">{}</div><div class="beside"><figure><h2>The turn loop</h2><figcaption>Drawn from the )"
            "{}. Choose a step to see its clauses. A rounded step with a pause mark waits for input, "
            R"(and the words on an arrow are its condition.</figcaption>{}</figure><div>{}</div></div>)",
            page.document(path, opening),
            embedded_under(tables).empty() ? "transition tables"
                                           : page.link(code_address(tables), "transition tables"),
            diagram, page.document(path, readme.substr(opening.size()))));
}

/// The spec's files that have no page made for them: Markdown is rendered, and JSON copied.
void add_other_spec_files(Files& files) {
    for (const auto& [path, text] : embedded_under("spec/")) {
        const std::string address = spec_address(path);
        if (files.contains(address.substr(0, address.find('#')))) continue;
        if (path.ends_with(".md")) {
            const Page page(address, game_of_path(path));
            page.write(files, title_of(text),
                       fmt::format(R"(<div class="prose">{}</div>)", page.document(path, text)));
        } else {
            files[address] = text;
        }
    }
}

std::string game_card(const Page& page, const GameKit& game) {
    const std::string path = readme_path(game);
    const std::string_view text = trimmed(embedded(path).substr(embedded(path).find('\n')));
    const auto clauses = clauses_of(game.name());
    std::string provenances;
    for (const std::string_view provenance : {"stated", "published", "ruling"}) {
        const auto number = std::ranges::count(clauses, provenance, &ClauseText::provenance);
        if (number > 0)
            provenances += fmt::format(R"(<span class="badge {0}">{1} {0}</span> )", provenance, number);
    }
    const auto item = [&](std::string_view name, const std::string& words, std::string_view more = "") {
        return fmt::format("<li>{} {}</li>", page.link(game_address(game.name(), name), words), more);
    };
    const std::size_t scenarios = embedded_under(fmt::format("spec/{}/scenarios/", game.name())).size();
    return fmt::format(
        R"(<article class="card"><h2>{}</h2>{}<ul class="brief">{}{}{}<li>{}</li>{}</ul></article>)",
        page.link(game_address(game.name(), "index"), capitalised(game.name())),
        page.markdown(path, text.substr(0, text.find("\n\n"))),
        item("index", fmt::format("The turn loop: {} in {}", counted(game.chart().steps.size(), "step"),
                                  counted(phases_of(game.chart()).size(), "phase"))),
        item("clauses", counted(clauses.size(), "clause"), provenances),
        item("scenarios", counted(scenarios, "scenario")),
        page.link(fmt::format("cards.html?game={}", game.name()),
                  counted(real_cards(*game.starter()).size(), "card")),
        item("game", "Watch a whole game"));
}

void add_home_page(Files& files) {
    const Page page("index.html");
    std::string games;
    for (const GameKit* game : all_games()) games += game_card(page, *game);
    const auto card = [&](std::string_view address, std::string_view title, std::string_view text) {
        return fmt::format(R"(<article class="card"><h3>{}</h3><p>{}</p></article>)",
                           page.link(address, title), text);
    };
    page.write(
        files, "From rule to code to replay",
        fmt::format(
            R"(<h1>From rule to code to replay</h1><p class="lead">turnspec is an executable specification of )"
            "these games' turn loops. Choose a step in a game's diagram to read its clauses, follow a clause "
            "to "
            "the lines that carry it out, and watch it happen in a scenario.</p>"
            R"(<form class="ask" role="search" action="search.html"><input name="q" type="search" )"
            R"(aria-label="Search the site" placeholder="A clause, a ruling, a card or a scenario">)"
            R"(<button>Search</button></form><div class="cards">{}</div><div class="cards">{}{}{}{}{}{}</div>)"
            R"(<h2>To cite a rule</h2><p class="lead">The heading of each clause, card and invariant links to )"
            "itself, and that address is stable. Give it with the line at the foot of the page, which says "
            "which rules it was made from.</p>",
            games,
            card("invariants.html", "Invariants",
                 "What no move may break: each one's statement, code and tests, and how far it was checked."),
            card("cards.html", "Cards", "Each card in words, with its rulings, clauses and scenarios."),
            card("rulings.html", "Rulings and oddities",
                 "What this project decided, and what is strange in the sources: the list for each game's "
                 "designers."),
            card("spec.html", "The specification",
                 "How to read a clause, the shared arithmetic, and the protocol that a port speaks."),
            card("schemas.html", "Schemas", "A JSON Schema of every message and file."),
            card("model/index.html", "The model's code",
                 "The reference's source, with each noted clause linked to its text and to a replay.")));
}

}  // namespace

Files build_site() {
    Files files{{std::string(style_address),
                 joined_assets("site/assets/base", ".css") + joined_assets("site/assets/site/", ".css")},
                {"assets/site.js", built_script("site.js").value()}};
    add_home_page(files);
    SearchIndex index;
    add_schemas_page(files);
    add_code_pages(files);
    for (const GameKit* game : all_games()) {
        add_game_page(files, *game);
        add_clause_pages(files, index, *game);
        add_step_pages(files, *game);
        add_replays(files, *game);
    }
    add_invariants_page(files, index);
    add_rulings_page(files, index);
    add_cards_page(files, index);
    for (const GameKit* game : all_games()) add_scenarios_page(files, index, *game);
    add_search_page(files, index);
    add_other_spec_files(files);
    return files;
}

void write_site(const std::filesystem::path& folder, const Files& files) {
    // However this ends, the first page is there only when all are, and until then the others say so.
    const std::string first_page = "index.html";
    const std::string style(style_address);
    remove_file(folder / first_page);
    write_file(folder / style, files.at(style) + joined_assets("site/assets/unfinished", ".css"));
    for (const auto& [name, text] : files) {
        if (name != first_page && name != style) write_file(folder / name, text);
    }
    write_file(folder / style, files.at(style));
    write_file(folder / first_page, files.at(first_page));
}

}  // namespace turnspec::site
