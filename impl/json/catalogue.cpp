#include "impl/json/catalogue.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

constexpr std::string_view clause_mark = "\n### ";

/// Takes the first line off a text.
std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    return trimmed(line);
}

Clause parent_named(std::string_view id) {
    const auto index = static_cast<std::size_t>(std::ranges::find(clause_ids, id) - clause_ids.begin());
    if (index == clause_ids.size()) throw std::logic_error("the spec lacks the parent " + std::string(id));
    return static_cast<Clause>(index);
}

void read_facts(ClauseText& clause, std::string_view line) {
    const auto facts = split(line.substr(1), ';');
    clause.provenance = trimmed(facts.front());
    for (const std::string_view fact : std::span(facts).subspan(1)) {
        const std::string_view key = trimmed(fact.substr(0, fact.find(':')));
        const std::string_view value = trimmed(fact.substr(fact.find(':') + 1));
        if (key == "source") clause.source = value;
        if (key == "steps") clause.steps = split(value, ' ');
        if (key == "rank") clause.rank = std::stoi(std::string(value));
        if (key == "edition") clause.edition = std::stoi(std::string(value));
        if (key == "parent") clause.parent = parent_named(value);
        if (key != "keeps") continue;
        for (const std::string_view pointer : split(value, ' ')) clause.keeps.emplace_back(pointer);
    }
}

ClauseText read_clause(std::string_view page, std::string_view text, std::size_t index) {
    ClauseText clause{static_cast<Clause>(index), take_line(text), split(page, '/').at(1), page};
    read_facts(clause, take_line(text));
    if (clause.edition < first_edition || clause.edition > latest_edition)
        throw std::logic_error("the spec gives no known edition for " + std::string(clause.id));
    clause.body = trimmed(text.substr(0, text.find("\n#")));
    clause.summary = clause.body.substr(0, clause.body.find("\n\n"));
    std::erase(clause.summary, '`');
    for (std::size_t bold = 0; (bold = clause.summary.find("**", bold)) != std::string::npos;)
        clause.summary.erase(bold, 2);
    std::ranges::replace(clause.summary, '\n', ' ');
    return clause;
}

std::vector<ClauseText> read_all() {
    std::vector<ClauseText> clauses;
    for (const auto& [path, text] : embedded_under("spec/")) {
        if (path.find("/rules/") == std::string_view::npos) continue;
        for (std::size_t at = text.find(clause_mark); at != std::string_view::npos;
             at = text.find(clause_mark, at + 1)) {
            clauses.push_back(read_clause(path, text.substr(at + clause_mark.size()), clauses.size()));
        }
    }
    if (!std::ranges::equal(clauses, clause_ids, {}, &ClauseText::id)) {
        throw std::logic_error("the compiled-in spec does not match the Clause enum");
    }
    return clauses;
}

}  // namespace

bool ClauseText::is_testable() const { return !names_step("none"); }

bool ClauseText::names_step(std::string_view step) const {
    return std::ranges::find(steps, step) != steps.end();
}

const std::vector<ClauseText>& all_clauses() {
    static const std::vector<ClauseText> clauses = read_all();
    return clauses;
}

const ClauseText& text_of(Clause clause) { return all_clauses()[static_cast<std::size_t>(clause)]; }

std::vector<const ClauseText*> clauses_of(std::string_view game) {
    std::vector<const ClauseText*> found;
    for (const ClauseText& clause : all_clauses()) {
        if (game.empty() || clause.game == game) found.push_back(&clause);
    }
    return found;
}

std::vector<Clause> children_of(Clause parent) {
    std::vector<Clause> children;
    for (const ClauseText& clause : all_clauses()) {
        if (clause.parent == parent) children.push_back(clause.clause);
    }
    return children;
}

ClauseSet family_of(Clause clause) {
    ClauseSet family;
    family.add(clause);
    for (const Clause child : children_of(clause)) family.add(child);
    return family;
}

ClauseSet rulings_of(std::string_view game) {
    ClauseSet rulings;
    for (const ClauseText* clause : clauses_of(game)) {
        if (clause->is_ruling()) rulings.add(clause->clause);
    }
    return rulings;
}

ClauseSet clauses_after(int edition, std::string_view game) {
    ClauseSet later;
    for (const ClauseText& clause : all_clauses()) {
        if (clause.edition > edition && clause.game == game) later.add(clause.clause);
    }
    return later;
}

json::array ids_of(const std::vector<Clause>& clauses) {
    json::array ids;
    for (const Clause clause : clauses) ids.emplace_back(id_of(clause));
    return ids;
}

Clause clause_named(std::string_view id, std::string_view game) {
    std::vector<std::string_view> ids;
    for (const ClauseText* clause : clauses_of(game)) {
        if (clause->id == id) return clause->clause;
        ids.push_back(clause->id);
    }
    throw BadInput(unknown_name("clause", id, ids));
}

Clause own_clause(std::string_view game, std::string_view step) {
    static const auto by_step = [] {
        std::map<std::pair<std::string_view, std::string_view>, Clause> found;
        for (const ClauseText& clause : all_clauses()) {
            if (clause.rank != 0) continue;
            for (const std::string_view named : clause.steps)
                found.try_emplace({named, clause.game}, clause.clause);
        }
        return found;
    }();
    if (const auto own = by_step.find({step, game}); own != by_step.end()) return own->second;
    return common_clause(game, "input.wrong-step");  // all that is left to do at "over"
}

Clause common_clause(std::string_view game, std::string_view name) {
    for (const ClauseText& clause : all_clauses()) {
        if (clause.id.ends_with(name) && clause.id.find('.') + 1 + name.size() == clause.id.size() &&
            clause.game == game)
            return clause.clause;
    }
    throw std::logic_error("a game lacks the clause " + std::string(name));
}

}  // namespace turnspec
