// A telling while it is being written.
#pragma once

#include <fmt/format.h>

#include "impl/game/card_words.hpp"
#include "impl/game/telling.hpp"

namespace turnspec {

/// Its phrases begin in lower case and have no full stop.
class Story {
  public:
    /// The journal may still be growing.
    explicit Story(const Journal& journal) : journal_(journal) {}

    int depth = 0;  ///< of the lines to come

    void add(Clause clause, std::string phrase, Moment moment = Moment::none);
    /// Adds to the last line.
    void extend(std::string_view more);
    /// Gives the last line one more clause.
    void cite(Clause clause);
    [[nodiscard]] std::size_t size() const { return lines_.size(); }
    /// A chain of effects can be thousands long. The story then takes no more lines.
    [[nodiscard]] bool is_full() const { return size() >= most_lines_; }
    /// Says that the rest is left out, and makes room for its outcome.
    void break_off(Clause clause);

    /// From here on, `latest_of` looks only at later notes.
    void forget_notes() { first_note_ = journal_.notes().size(); }
    /// The one of these that was noted last. With a place, only notes of just that place count.
    [[nodiscard]] std::optional<Clause> latest_of(const std::vector<Clause>& clauses,
                                                  std::optional<Place> place = {}) const;
    /// Why the move's input was refused.
    void add_refusal(std::string_view code);

    [[nodiscard]] Telling finish();

  private:
    const Journal& journal_;
    Telling lines_;
    std::size_t first_note_ = 0;
    std::size_t most_lines_ = 5'000;
    bool has_dropped_last_ = false;
};

/// "from 4 to 1"
[[nodiscard]] std::string from_to(const auto& was, const auto& now) {
    return fmt::format("from {} to {}", was, now);
}
/// "1 turn", "-2 turns"
[[nodiscard]] std::string amount_of(int number, std::string_view noun);
/// The items of one list that the other lacks, with each of equal items counted.
template <class Item>
[[nodiscard]] std::vector<Item> lacking_in(std::vector<Item> other, const std::vector<Item>& items) {
    std::vector<Item> lacking;
    for (const Item& item : items) {
        const auto found = std::ranges::find(other, item);
        found == other.end() ? lacking.push_back(item) : static_cast<void>(other.erase(found));
    }
    return lacking;
}
/// Such as "gains a and b, and loses c". A long list is only counted.
[[nodiscard]] std::string pile_change(const Phrases& was, const Phrases& now);

/// The clauses of a journal, each once, in the order in which they first took effect.
[[nodiscard]] std::vector<Clause> clauses_in(const Journal& journal);

}  // namespace turnspec
