// One page of every card, by game and house.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/game/mechanics.hpp"
#include "impl/reference/card_entry.hpp"
#include "impl/reference/registry.hpp"
#include "impl/site/facts.hpp"
#include "impl/site/html.hpp"
#include "impl/site/markdown.hpp"
#include "impl/site/site.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

struct CardEvidence {
    std::vector<Sighting> scenarios;  ///< the one that is named after it first
    std::vector<Clause> clauses;
    Facets phases;
};

/// The first step in which the card has a say. An order that is never carried out shows little of it.
std::size_t first_say(const ScenarioRun& run, std::string_view card) {
    for (std::size_t move = 0; move < run.moves.size(); ++move) {
        if (!run.moves[move].is_input && run.moves[move].cards.contains(card)) return move + 1;
    }
    return 0;
}

std::vector<Clause> clauses_at(const Sighting& sighting) {
    std::vector<Clause> noted;
    for (const ClauseText& clause : all_clauses()) {
        if (sighting.move > 0 && sighting.run->moves[sighting.move - 1].noted.has(clause.clause))
            noted.push_back(clause.clause);
    }
    return noted;
}

/// Its clauses are those that its own scenario lists. Otherwise they are those that fire in a move in which
/// it has a say: the ones that a scenario lists, or failing that all of the first such move's.
CardEvidence card_evidence(std::string_view game, std::string_view card) {
    CardEvidence evidence;
    const std::string own_name = fmt::format("card-{}", card);
    const ScenarioRun* own = nullptr;
    for (const ScenarioRun& run : scenario_runs()) {
        if (run.game != game) continue;
        const std::size_t move = first_say(run, card);
        if (run.name == own_name) own = &run;
        if (&run == own) evidence.scenarios.insert(evidence.scenarios.begin(), {&run, move});
        if (&run != own && move > 0) evidence.scenarios.push_back({&run, move});
    }
    for (const Sighting& sighting : evidence.scenarios) {
        for (const ScenarioRun::Played& move : sighting.run->moves) {
            if (!move.cards.contains(card)) continue;
            if (!move.is_input) evidence.phases.add("phase", phase_of(move.step));
            for (const Clause clause : sighting.run->listed) {
                if (move.noted.has(clause) && std::ranges::count(evidence.clauses, clause) == 0)
                    evidence.clauses.push_back(clause);
            }
        }
    }
    if (own != nullptr && !own->listed.empty()) evidence.clauses = own->listed;
    if (evidence.clauses.empty() && !evidence.scenarios.empty())
        evidence.clauses = clauses_at(evidence.scenarios.front());
    return evidence;
}

std::string description_html(const CardWords& words) {
    std::string html;
    for (auto line = words.lines.begin(); line != words.lines.end();) {
        const std::string& label = line->label;
        Items texts;
        for (; line != words.lines.end() && line->label == label; ++line)
            texts.push_back(markup_escaped(line->text));
        html += fact_list(label, texts, "", texts.size());
    }
    html = fmt::format(R"(<dl class="facts description">{}</dl>)", html);
    if (words.ruling.empty()) return html;
    return html +
           fmt::format(R"(<p class="aside ruling"><b>Ruling:</b> {}</p>)", markup_escaped(words.ruling));
}

std::string description_text(const CardWords& words) {
    std::string text = fmt::format("{}, {}, {}.", capitalised(words.house), words.type, words.cost);
    for (const CardWords::Line& line : words.lines) text += fmt::format(" {}: {}", line.label, line.text);
    return words.ruling.empty() ? text : fmt::format("{} Ruling: {}", text, words.ruling);
}

std::string mechanic_link(const Page& page, std::string_view game, std::string_view mechanic,
                          std::string_view more = "") {
    return page.link(fmt::format("cards.html?game={}&mechanic={}", game, slug_of(mechanic)),
                     markup_escaped(mechanic).append(more));
}

std::string card_evidence_html(const Page& page, const CardEvidence& evidence) {
    Items clauses;
    for (const Clause clause : evidence.clauses) clauses.push_back(clause_link(page, clause));
    Items scenarios;
    for (const auto& [run, move] : evidence.scenarios) {
        scenarios.push_back(page.link(fmt::format("{}#move={}", replay_address(run->game, run->name), move),
                                      markup_escaped(run->title)));
    }
    return fact_list("clauses", clauses, "None is known.", 8) +
           fact_list("scenarios", scenarios, "It has a say in none.", 3);
}

/// The part of the page that is one game's.
class CardList {
  public:
    CardList(const Page& page, const GameKit& game, SearchIndex& index)
        : page_(page),
          game_(game),
          library_(game.starter()),
          format_path_(fmt::format("spec/{}/cards.md", game.name())) {
        // As a clause does, that page begins with a line of facts.
        const std::string_view facts = sections_of(embedded(format_path_)).front().body;
        provenance_ = trimmed(facts.substr(1, facts.find(';') - 1));
        for (const std::string& card : real_cards(*library_)) add(card, index);
    }

    [[nodiscard]] const Facets& facets() const { return facets_; }

    [[nodiscard]] std::string contents() const {
        std::string houses;
        for (const auto& house : cards_by_house_)
            houses += fmt::format(R"(<a href="#{}">{}</a>)", house_id(house.first), capitalised(house.first));
        std::string mechanics;
        for (const std::string& mechanic : mechanics_of(game_)) {
            if (const auto found = users_.find(mechanic); found != users_.end())
                mechanics +=
                    mechanic_link(page_, game_.name(), mechanic, fmt::format(" <b>{}</b>", found->second));
        }
        return fmt::format(
            R"(<dt>{}</dt><dd><div class="contents">{}{}</div><details><summary>By mechanic</summary>)"
            R"(<div class="contents">{}</div></details></dd>)",
            capitalised(game_.name()), houses, page_.link(spec_address(format_path_), "Card format"),
            mechanics);
    }

    [[nodiscard]] std::string sections() const {
        std::string html;
        for (const auto& [house, cards] : cards_by_house_) {
            html += fmt::format("<section id=\"{}\"><h2>{}: {}</h2>\n{}</section>\n", house_id(house),
                                capitalised(game_.name()), house, cards);
        }
        return html;
    }

  private:
    [[nodiscard]] std::string house_id(std::string_view house) const {
        return fmt::format("house-{}-{}", game_.name(), slug_of(house));
    }

    void add(const std::string& card, SearchIndex& index) {
        const CardWords words = card_in_words(*library_, card);
        const CardEvidence evidence = card_evidence(game_.name(), card);
        const std::string name(card_name_in(*library_, card));
        const std::string address = card_address(game_.name(), card);

        Facets facets = evidence.phases;
        facets.add("game", game_.name());
        facets.add("provenance", provenance_);
        facets.add("house", words.house);
        Items mechanics;
        for (const std::string& mechanic : mechanics_of(*library_, card)) {
            facets.add("mechanic", mechanic);
            mechanics.push_back(mechanic_link(page_, game_.name(), mechanic));
            ++users_[mechanic];
        }

        std::string html = description_html(words);
        std::string text = description_text(words);
        bool has_ruling = !words.ruling.empty();
        for (const std::string& other : engine_cards_of(*library_, card)) {
            const CardWords brought = card_in_words(*library_, other);
            const std::string_view other_name = card_name_in(*library_, other);
            html += fmt::format(
                R"(<div class="brought"><h4>It brings in {} <code class="faint">{}</code>, an engine )"
                "card</h4>{}</div>",
                markup_escaped(other_name), other, description_html(brought));
            text += fmt::format(" It brings in {}: {}", other_name, description_text(brought));
            has_ruling = has_ruling || !brought.ruling.empty();
        }
        if (has_ruling) facets.add("provenance", "ruling");
        facets_.add(facets);

        std::string names;
        for (const Sighting& sighting : evidence.scenarios) names += full_name(*sighting.run) + ' ';
        cards_by_house_[words.house] += fmt::format(
            R"(<article class="clause playing" id="{}"{}><header><h3>{}</h3> <code class="faint">{}</code> {}{} )"
            R"(<span class="faint where">{}, {}</span></header>{}<dl class="facts">{}{}</dl></article>)"
            "\n",
            split(address, '#').back(), facets.attributes(names), page_.link(address, markup_escaped(name)),
            name == card ? "" : card, provenance_badge(provenance_),
            edition_badge(library_->edition_of(card)), markup_escaped(capitalised(words.type)),
            markup_escaped(words.cost), html, fact_list("mechanics", mechanics, "", mechanics.size()),
            card_evidence_html(page_, evidence));
        if (has_ruling) facets.add("kind", "ruling");
        index.push_back({"card", address, name, {card}, text, facets});
    }

    const Page& page_;
    const GameKit& game_;
    std::shared_ptr<const CardLibrary> library_;
    std::string format_path_;
    std::string_view provenance_;
    std::map<std::string, std::string> cards_by_house_;
    std::map<std::string, int> users_;  ///< of each mechanic
    Facets facets_;
};

}  // namespace

void add_cards_page(Files& files, SearchIndex& index) {
    const Page page("cards.html");
    std::string contents;
    std::string sections;
    Facets all;
    for (const GameKit* game : all_games()) {
        const CardList list(page, *game, index);
        contents += list.contents();
        sections += list.sections();
        all.add(list.facets());
    }
    page.write(
        files, "Cards",
        fmt::format(R"(<h1>Cards</h1><p class="lead">Each description is made from the definition that the )"
                    "model runs, and is not the card's printed text. A {} card is the game's own, as this "
                    "project reads it. One marked {} is this project's altogether.</p>"
                    R"(<nav aria-label="Houses and mechanics"><dl class="facts">{}</dl></nav>{}{})",
                    provenance_badge("published"), provenance_badge("ruling"), contents,
                    filter_bar(page, "cards", all), sections));
}

}  // namespace turnspec::site
