#include "impl/site/page.hpp"

#include <filesystem>

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>
#include <boost/crc.hpp>

#include "impl/reference/registry.hpp"
#include "impl/site/html.hpp"
#include "impl/site/markdown.hpp"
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

/// A target that begins with a slash is an address of the site already.
std::string address_of_link(std::string_view path, std::string_view target) {
    if (target.starts_with('/')) return std::string(target.substr(1));
    const std::string_view file = target.substr(0, target.find('#'));
    std::string address = file.empty() ? spec_address(path) : address_beside(path, file);
    // A file that is only a part of a page has no anchors of its own.
    if (address.ends_with(".html")) address += target.substr(file.size());
    return address;
}

/// Where a word in code type leads, if it is a clause, an invariant, a step or a file.
std::string address_of_word(std::string_view path, std::string_view word) {
    for (const ClauseText& clause : all_clauses()) {
        if (clause.id == word) return clause_address(clause);
    }
    for (const GameKit* game : all_games()) {
        if (word.find(".invariant.") == std::string_view::npos) break;
        const std::string_view stated = embedded(fmt::format("spec/{}/invariants.md", game->name()));
        if (stated.find(fmt::format("\n### {}\n", word)) != std::string_view::npos)
            return invariant_address(word);
    }
    if (const GameKit* game = game_of_path(path)) {
        for (const Chart::Step& step : game->chart().steps) {
            if (step.id == word) return step_address(game->name(), word);
        }
    }
    return word.ends_with('/') || word.ends_with(".json") ? address_beside(path, word) : "";
}

/// What a citation needs to say which rules it means.
const std::string& colophon() {
    static const std::string text = [] {
        boost::crc_32_type sum;
        for (const std::string_view folder : {"model/", "spec/"}) {
            for (const EmbeddedFile& file : embedded_under(folder))
                sum.process_bytes(file.text.data(), file.text.size());
        }
        return fmt::format(
            "turnspec {}, edition {}. Fingerprint of the spec and the model: <code>{:08x}</code>",
            TURNSPEC_VERSION, latest_edition, sum.checksum());
    }();
    return text;
}

}  // namespace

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
        return linked(address_of_link(path, inside.substr(0, inside.find('"'))), words);
    });
    html = rewritten(html, "<code>", "</code>", [&](std::string_view word) {
        return linked(address_of_word(path, word), fmt::format("<code>{}</code>", word));
    });
    boost::replace_all(html, "<p>Ruling:", R"(<p class="aside ruling"><b>Ruling:</b>)");
    boost::replace_all(html, "<p>Oddity:", R"(<p class="aside oddity"><b>Oddity:</b>)");
    // What may scroll sideways has to be within the keyboard's reach.
    boost::replace_all(html, "<pre>", R"(<pre tabindex="0">)");
    boost::replace_all(html, "<table>", R"(<div class="scrolls" tabindex="0"><table>)");
    boost::replace_all(html, "</table>", "</table></div>");
    return html;
}

std::string Page::document(std::string_view path, std::string_view text) const {
    std::string html;
    std::map<std::string, int> uses;
    for (const Section& section : sections_of(text)) {
        if (section.level > 0) {
            std::string id = slug_of(section.title);
            if (const int earlier = uses[id]++; earlier > 0) id += fmt::format("-{}", earlier);
            html += anchored_heading(section.level, id, inline_html(section.title));
        }
        html += markdown(path, section.body);
    }
    return html;
}

std::string Page::navigation() const {
    const auto tab = [&](const std::string& address, std::string_view name, bool is_within = false) {
        const std::string_view current = is_within ? R"( aria-current="true")" : "";
        return fmt::format(R"(<a href="{}"{}>{}</a>)", href(address),
                           address == address_ ? R"( aria-current="page")" : current, name);
    };
    std::string top;
    for (const GameKit* game : all_games())
        top += tab(game_address(game->name(), "index"), capitalised(game->name()), game == game_);
    top += tab("cards.html", "Cards") + tab("invariants.html", "Invariants") +
           tab("rulings.html", "Rulings") + tab("spec.html", "Spec") + tab("model/index.html", "Code") +
           tab("search.html", "Search");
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
        if (!path.ends_with(".md") || split(path, '/').size() != 3) continue;
        const std::string stem = fs::path(path).stem().string();
        if (stem == "README" || stem == "invariants") continue;
        // The cards themselves are in the site's own row.
        tabs += tab(spec_address(path),
                    stem == "cards" ? "Card format" : capitalised(boost::replace_all_copy(stem, "-", " ")));
    }
    return html + fmt::format(R"(<nav class="tabs" aria-label="Game">{}</nav>)", tabs);
}

void Page::write(Files& files, std::string_view title, std::string_view content) const {
    write_framed(files, title, "", fmt::format("<main class=\"page\">\n{}</main>", content));
}

void Page::write_framed(Files& files, std::string_view title, std::string_view head,
                        std::string_view body) const {
    const std::string html = html_document(
        title, fmt::format(R"(<link rel="stylesheet" href="{}">{})", href(style_address), head),
        fmt::format(R"(<a class="skip" href="#content">Skip to the content</a>{}<div id="content">{}</div>)"
                    "\n"
                    R"(<footer class="colophon">{}</footer><script src="{}"></script>)",
                    navigation(), body, colophon(), href("assets/site.js")));
    if (!files.emplace(address_, html).second)
        throw std::logic_error("two pages of the site are both " + address_);
}

}  // namespace turnspec::site
