#include "impl/site/search.hpp"

#include <fmt/format.h>

#include "impl/site/html.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

constexpr std::string_view search_address = "search.html";

/// assets/site/query.js reads it. `beside` follows the count.
std::string query_form(std::string_view label, std::string_view plural, const Facets& facets,
                       std::string_view beside) {
    return fmt::format(
        R"(<form class="filter" role="search" autocomplete="off" data-plural="{1}">)"
        R"(<input id="words" name="q" type="search" placeholder="{0}" aria-label="{0}">{2})"
        R"(<div class="status"><output id="count"></output> <button id="clear" type="button" hidden>Clear</button> )"
        R"({3}</div></form><p id="filtered" hidden></p><p id="nothing" hidden></p>)"
        "\n",
        label, plural, facets.menus(), beside);
}

}  // namespace

void Facets::add(std::string_view facet, std::string_view label) {
    values_[std::string(facet)].emplace(slug_of(label), capitalised(label));
}

void Facets::add(const Facets& others) {
    for (const auto& [facet, values] : others.values_) values_[facet].insert(values.begin(), values.end());
}

json::object Facets::as_json() const {
    json::object facets;
    for (const auto& [facet, values] : values_) {
        std::string slugs;
        for (const auto& value : values) slugs += value.first + ' ';
        facets[facet] = trimmed(slugs);
    }
    return facets;
}

std::string Facets::attributes(std::string_view names) const {
    std::string html = fmt::format(R"( data-names="{}")", markup_escaped(trimmed(names)));
    for (const auto& entry : as_json())
        html += fmt::format(R"( data-{}="{}")", std::string_view(entry.key()), as_text(entry.value()));
    return html;
}

std::string Facets::menus() const {
    std::string html;
    for (const char* facet : {"kind", "game", "phase", "provenance", "house", "mechanic"}) {
        const auto found = values_.find(facet);
        if (found == values_.end() || found->second.size() < 2) continue;
        html += fmt::format(R"(<select name="{0}" aria-label="{1}"><option value="">Every {0}</option>)",
                            facet, capitalised(facet));
        for (const auto& [slug, label] : found->second)
            html += fmt::format(R"(<option value="{}">{}</option>)", slug, markup_escaped(label));
        html += "</select>";
    }
    return html;
}

Facets facets_of(const ClauseText& clause) {
    Facets facets;
    facets.add("game", clause.game);
    facets.add("provenance", clause.provenance);
    for (const std::string_view step : clause.steps) {
        const std::string_view phase = step == "any" ? "any step" : phase_of(step);
        facets.add("phase", clause.is_testable() ? phase : "set-up");
    }
    return facets;
}

std::string filter_bar(const Page& page, std::string_view plural, const Facets& facets) {
    return query_form(
        fmt::format("Filter these {}", plural), plural, facets,
        fmt::format(R"(<a id="everywhere" href="{}">Search the whole site</a>)", page.href(search_address)));
}

void add_search_page(Files& files, const SearchIndex& index) {
    Facets all;
    json::array entries;
    for (const Findable& found : index) {
        Facets facets = found.facets;
        facets.add("kind", found.kind);
        all.add(facets);
        entries.push_back(json::object{{"kind", found.kind},
                                       {"address", found.address},
                                       {"title", found.title},
                                       {"names", json::array(found.names.begin(), found.names.end())},
                                       {"text", found.text},
                                       {"facets", facets.as_json()}});
    }
    Page(std::string(search_address))
        .write(files, "Search",
               fmt::format(
                   R"(<h1>Search</h1><p class="lead">Every clause, ruling, invariant, card and scenario )"
                   R"(of both games.</p>{}<noscript>The search needs JavaScript.</noscript>)"
                   R"(<ol id="results" class="brief"></ol><button id="more" type="button" hidden></button>)"
                   R"(<script id="index" type="application/json">{}</script>)",
                   query_form("Search the site", "entries", all, ""), script_json(entries)));
}

}  // namespace turnspec::site
