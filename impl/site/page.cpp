#include "impl/site/page.hpp"

#include <filesystem>

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include "impl/reference/registry.hpp"
#include "impl/site/html.hpp"
#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

namespace fs = std::filesystem;

/// Replaces each stretch from `open` to `close` with what `rewrite` makes of the text between them.
std::string rewritten(std::string_view html, std::string_view open, std::string_view close, auto rewrite) {
    std::string result;
    for (std::size_t start = html.find(open); start != std::string_view::npos; start = html.find(open)) {
        const std::size_t inside = start + open.size();
        const std::size_t end = html.find(close, inside);
        result.append(html.substr(0, start)) += rewrite(html.substr(inside, end - inside));
        html.remove_prefix(end + close.size());
    }
    return result.append(html);
}

std::string address_beside(std::string_view path, std::string_view relative) {
    return spec_address((fs::path(path).parent_path() / relative).lexically_normal().generic_string());
}

/// Where a word in code type leads, if it is a clause, a step or a file.
std::string address_of_word(std::string_view path, std::string_view word) {
    for (const ClauseText& clause : all_clauses()) {
        if (clause.id == word) return clause_address(clause);
    }
    if (const GameKit* game = game_of_path(path)) {
        for (const Chart::Step& step : game->chart().steps) {
            if (step.id == word) return step_address(game->name(), word);
        }
    }
    return word.ends_with('/') || word.ends_with(".json") ? address_beside(path, word) : "";
}

}  // namespace

std::string_view title_of(std::string_view markdown) {
    const std::string_view line = markdown.substr(0, markdown.find('\n'));
    return trimmed(line.substr(line.find(' ') + 1));
}

std::string provenance_badge(std::string_view provenance) {
    return fmt::format(R"(<span class="badge {0}">{0}</span>)", provenance);
}

std::string filter_bar(std::string_view noun, const std::vector<std::string_view>& kinds) {
    std::string options;
    for (const std::string_view kind : kinds) options += fmt::format("<option>{}</option>", kind);
    const std::string choice = fmt::format(
        R"(<select id="kind" aria-label="Provenance"><option value="">Any provenance</option>{}</select>)",
        options);
    return fmt::format(
        R"(<div class="filter" role="search"><input id="words" type="search" placeholder="Filter {0}" )"
        R"(aria-label="Filter {0}">{1}<output id="matches"></output></div>)",
        noun, kinds.empty() ? "" : choice);
}

std::string Page::href(std::string_view address) const {
    std::string_view here = address_;
    for (std::size_t slash = here.find('/');
         slash != std::string_view::npos && address.starts_with(here.substr(0, slash + 1));
         slash = here.find('/')) {
        here.remove_prefix(slash + 1);
        address.remove_prefix(slash + 1);
    }
    std::string way;
    for (auto depth = std::ranges::count(here, '/'); depth > 0; --depth) way += "../";
    return way.append(address);
}

std::string Page::link(std::string_view address, std::string_view content) const {
    return fmt::format(R"(<a href="{}">{}</a>)", markup_escaped(href(address)), content);
}

std::string Page::markdown(std::string_view path, std::string_view text) const {
    // A link to what the site does not have stays as its words.
    const auto linked = [&](const std::string& address, std::string_view content) {
        return address.empty() || address == address_ ? std::string(content) : link(address, content);
    };
    std::string html = rewritten(markdown_html(text), "<a href=\"", "</a>", [&](std::string_view inside) {
        std::string words(inside.substr(inside.find('>') + 1));
        boost::replace_all(words, "<code>", "<code class=\"linked\">");  // so that it gets no second link
        return linked(address_beside(path, inside.substr(0, inside.find_first_of("\"#"))), words);
    });
    html = rewritten(html, "<code>", "</code>", [&](std::string_view word) {
        return linked(address_of_word(path, word), fmt::format("<code>{}</code>", word));
    });
    boost::replace_all(html, "<p>Ruling:", R"(<p class="aside ruling"><b>Ruling:</b>)");
    boost::replace_all(html, "<p>Oddity:", R"(<p class="aside oddity"><b>Oddity:</b>)");
    boost::replace_all(html, "<table>", R"(<div class="scrolls"><table>)");
    boost::replace_all(html, "</table>", "</table></div>");
    return html;
}

std::string Page::navigation() const {
    const auto tab = [&](const std::string& address, std::string_view name, bool is_current = false) {
        return fmt::format(R"(<a href="{}"{}>{}</a>)", href(address),
                           is_current || address == address_ ? R"( aria-current="page")" : "", name);
    };
    std::string top;
    for (const GameKit* game : all_games())
        top += tab(game_address(game->name(), "index"), capitalised(game->name()), game == game_);
    top += tab("rulings.html", "Rulings") + tab("spec.html", "Spec") + tab("model/index.html", "Code");
    std::string html =
        fmt::format(R"(<nav class="top" aria-label="Site"><a class="brand" href="{}">turnspec</a>{}</nav>)",
                    href("index.html"), top);
    if (game_ == nullptr) return html;

    const auto own_tab = [&](std::string_view page, std::string_view name) {
        return tab(game_address(game_->name(), page), name);
    };
    std::string tabs = own_tab("index", "Turn loop") + own_tab("clauses", "Clauses") +
                       own_tab("scenarios", "Scenarios") + own_tab("game", "A whole game");
    for (const auto& [path, text] : embedded_under(fmt::format("spec/{}/", game_->name()))) {
        if (path.ends_with(".md") && split(path, '/').size() == 3 && !path.ends_with("README.md"))
            tabs += tab(spec_address(path), capitalised(fs::path(path).stem().string()));
    }
    return html + fmt::format(R"(<nav class="tabs" aria-label="Game">{}</nav>)", tabs);
}

void Page::write(Files& files, std::string_view title, std::string_view content) const {
    write_framed(files, title, "",
                 fmt::format("<main class=\"page\">\n{}</main>\n<script src=\"{}\"></script>", content,
                             href("assets/site.js")));
}

void Page::write_framed(Files& files, std::string_view title, std::string_view head,
                        std::string_view body) const {
    const std::string html = html_document(
        title, fmt::format(R"(<link rel="stylesheet" href="{}">{})", href("assets/site.css"), head),
        fmt::format("{}\n{}", navigation(), body));
    if (!files.emplace(address_, html).second)
        throw std::logic_error("two pages of the site are both " + address_);
}

}  // namespace turnspec::site
