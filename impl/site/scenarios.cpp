// The list of a game's built-in scenarios.
#include <fmt/format.h>

#include "impl/site/facts.hpp"
#include "impl/site/html.hpp"
#include "impl/site/site.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

/// A scenario has the provenances of the clauses that it lists, and the phases in which they fire.
Facets scenario_facets(const ScenarioRun& run) {
    Facets facets;
    facets.add("game", run.game);
    for (const Clause clause : run.listed) {
        facets.add("provenance", text_of(clause).provenance);
        for (const ScenarioRun::Played& move : run.moves) {
            if (move.noted.has(clause)) facets.add("phase", phase_of(move.step));
        }
    }
    return facets;
}

}  // namespace

void add_scenarios_page(Files& files, SearchIndex& index, const GameKit& game) {
    const Page page(game_address(game.name(), "scenarios"), &game);
    std::map<std::string_view, std::string> rows_by_folder;
    Facets all;
    for (const ScenarioRun& run : scenario_runs()) {
        if (run.game != game.name()) continue;
        const std::string address = replay_address(run.game, run.name);
        const Facets facets = scenario_facets(run);
        all.add(facets);
        std::string links;
        std::string ids;
        for (const Clause clause : run.listed) {
            links += fmt::format("<span>{}{}</span> ", clause_link(page, clause),
                                 run.fired.has(clause) ? "" : does_not_fire);
            ids += fmt::format(" {}", id_of(clause));
        }
        const auto parts = split(run.path, '/');
        rows_by_folder[parts[parts.size() - 2]] += fmt::format(
            "<li id=\"{}\"{}>{} <code class=\"faint\">{}</code> <span class=\"shows\">{}</span></li>\n",
            run.name, facets.attributes(run.path), page.link(address, markup_escaped(run.title)),
            full_name(run), links);
        index.push_back(
            {"scenario", address, run.title, {full_name(run), run.name, run.path}, "Lists" + ids, facets});
    }
    std::string sections;
    for (const auto& [folder, rows] : rows_by_folder)
        sections += fmt::format(R"(<section><h2>{}</h2><ul class="brief">{}</ul></section>)",
                                capitalised(folder), rows);
    const std::string title = capitalised(game.name()) + ": scenarios";
    page.write(
        files, title,
        fmt::format(R"(<h1>{}</h1><p class="lead">Worked examples, which <code>turnspec check</code> runs )"
                    "against every port. Each opens as a replay. A scenario may list a clause to show "
                    "where it takes no effect, and that clause is marked{}.</p>{}{}",
                    title, does_not_fire, filter_bar(page, "scenarios", all), sections));
}

}  // namespace turnspec::site
