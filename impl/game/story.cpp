#include "impl/game/story.hpp"

#include "impl/support/text.hpp"

namespace turnspec {

void Story::add(Clause clause, std::string phrase, Moment moment) {
    has_dropped_last_ = is_full();
    if (!has_dropped_last_) lines_.push_back({depth, std::move(phrase), {clause}, moment});
}

void Story::extend(std::string_view more) {
    if (!has_dropped_last_) lines_.back().text += more;
}

void Story::cite(Clause clause) {
    std::vector<Clause>& clauses = lines_.back().clauses;
    if (!has_dropped_last_ && std::ranges::count(clauses, clause) == 0) clauses.push_back(clause);
}

void Story::break_off(Clause clause) {
    most_lines_ = 2 * most_lines_;
    depth = 0;
    add(clause, "the rest of this step is too long to tell, and comes to this");
    depth = 1;
}

std::optional<Clause> Story::latest_of(const std::vector<Clause>& clauses, std::optional<Place> place) const {
    const std::vector<Note>& notes = journal_.notes();
    for (std::size_t i = notes.size(); i-- > first_note_;) {
        if (std::ranges::count(clauses, notes[i].clause) > 0 && (!place || notes[i].place == place))
            return notes[i].clause;
    }
    return std::nullopt;
}

void Story::add_refusal(std::string_view code) {
    // A note without a place has decided on the input, and the last of those has refused it.
    for (const Note& note : journal_.notes()) {
        if (!note.place) lines_.back().clauses = {note.clause};
    }
    extend(fmt::format(", which is refused as {}", code));
}

Telling Story::finish() {
    if (has_dropped_last_) lines_.back().text += ", and more that is left out";
    for (ToldLine& line : lines_) line.text = as_sentence(std::move(line.text));
    return std::move(lines_);
}

std::string amount_of(int number, std::string_view noun) {
    return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
}

std::string pile_change(const Phrases& was, const Phrases& now) {
    const auto listed = [](std::string_view verb, const Phrases& cards) {
        constexpr std::size_t most_named = 8;
        if (cards.empty()) return std::string();
        return fmt::format(
            "{} {}", verb,
            cards.size() > most_named ? counted(cards.size(), "card") : in_a_row(cards, "and"));
    };
    const std::string change =
        strung({listed("gains", lacking_in(was, now)), listed("loses", lacking_in(now, was))}, ", and ");
    return change.empty() ? "is in another order" : change;
}

std::vector<Clause> clauses_in(const Journal& journal) {
    std::vector<Clause> clauses;
    for (const Note& note : journal.notes()) {
        if (std::ranges::find(clauses, note.clause) == clauses.end()) clauses.push_back(note.clause);
    }
    return clauses;
}

}  // namespace turnspec
