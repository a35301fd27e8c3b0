#include "impl/site/facts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/site/html.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {

std::string provenance_badge(std::string_view provenance) {
    return fmt::format(R"(<span class="badge {0}">{0}</span>)", provenance);
}

std::string edition_badge(int edition) {
    if (edition == first_edition) return "";
    return fmt::format(R"( <span class="badge edition">edition {}</span>)", edition);
}

std::string clause_link(const Page& page, Clause clause) {
    return page.link(clause_address(text_of(clause)), fmt::format("<code>{}</code>", id_of(clause)));
}

std::string full_name(const ScenarioRun& run) { return fmt::format("{}/{}", run.game, run.name); }

std::string code_item(const Page& page, const CodeLine& line, std::string_view more) {
    return fmt::format(
        "{} {} <code>{}</code>",
        page.link(code_address(line.path, line.number), fmt::format("{}:{}", line.path, line.number)), more,
        markup_escaped(line.text));
}

std::string watch_link(const Page& page, const ClauseText& clause, const Sighting& sighting) {
    const auto& [run, move] = sighting;
    return fmt::format(
        R"(<a class="watch" href="{}?clause={}#move={}" title="Watch {} at {}: {}">replay</a>)",
        page.href(replay_address(run->game, run->name)), clause.id, move, clause.id,
        run->moves.at(move - 1).step, markup_escaped(run->title));
}

std::string text_between_entries(const Page& page, std::string_view path, const Section& section) {
    const std::string title = inline_html(section.title);
    const std::string body = page.markdown(path, section.body);
    return section.level == 1 ? fmt::format(R"(<h2>{}</h2><div class="between">{}</div>)", title, body)
                              : fmt::format(R"(<div class="between"><h3>{}</h3>{}</div>)", title, body);
}

std::string fact(std::string_view name, std::string_view content) {
    return fmt::format("<dt>{}</dt> <dd class=\"{}-list\">{}</dd>\n", markup_escaped(capitalised(name)),
                       slug_of(name), content);
}

std::string fact_list(std::string_view name, const Items& items, std::string_view if_none,
                      std::size_t most_shown) {
    if (items.empty())
        return if_none.empty() ? "" : fact(name, fmt::format(R"(<p class="faint">{}</p>)", if_none));
    const std::size_t shown = items.size() > most_shown + 1 ? most_shown : items.size();
    const auto list = [](std::span<const std::string> part) {
        return fmt::format("<ul><li>{}</li></ul>", fmt::join(part, "</li> <li>"));
    };
    std::string html = list(std::span(items).first(shown));
    if (shown < items.size()) {
        html += fmt::format("<details><summary>{} more</summary> {}</details>", items.size() - shown,
                            list(std::span(items).subspan(shown)));
    }
    return fact(name, html);
}

}  // namespace turnspec::site
