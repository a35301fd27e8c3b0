// The record of which clauses took effect, and on which parts of the state.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <turnspec/core/card_set.hpp>
#include <turnspec/core/clauses.hpp>

namespace turnspec {

/// A part of a state, as a JSON Pointer that is filled in only if somebody reads it. In the pattern,
/// `%` takes the next number and `@` the name. `*` is any one segment, and `#7` the item with id 7.
struct Place {
    std::string_view pattern;
    std::array<int, 2> numbers{};
    std::string_view name{};

    [[nodiscard]] std::string pointer() const;
    bool operator==(const Place&) const = default;
};

namespace place {
inline constexpr Place everything{""};
inline constexpr Place at{"/at"};
inline constexpr Place turn{"/turn"};
inline constexpr Place result{"/result"};
inline constexpr Place rng{"/rng"};
}  // namespace place

struct Note {
    Clause clause;
    /// What the clause changed or deliberately left alone. None if it decided on an input.
    std::optional<Place> place;

    bool operator==(const Note&) const = default;
};

/// One thing that happened within a step. The game's told.hpp says what the numbers of each kind are.
struct Happening {
    std::string_view kind;
    Clause clause;
    std::array<int, 6> numbers{};
    CardId card = CardId::unknown;

    bool operator==(const Happening&) const = default;
};

/// Hears of each happening at its moment, so that it can also look at the state as it is then.
class Audience {
  public:
    virtual ~Audience() = default;
    virtual void hear(const Happening& happening) = 0;
};

/// Off unless made with `recording()`. While it is off, a note is one branch that is never taken.
class Journal {
  public:
    [[nodiscard]] static Journal recording() {
        Journal journal;
        journal.on_ = true;
        return journal;
    }

    /// The audience has to outlast the journal.
    [[nodiscard]] static Journal recording(Audience& audience) {
        Journal journal = recording();
        journal.audience_ = &audience;
        return journal;
    }

    [[nodiscard]] bool on() const { return on_; }
    [[nodiscard]] Audience* audience() const { return audience_; }
    [[nodiscard]] const std::vector<Note>& notes() const { return notes_; }
    /// The cards that had a say, each once.
    [[nodiscard]] const std::vector<CardId>& cards() const { return cards_; }
    /// The few that are kept for the invariants, in the order in which they happened.
    [[nodiscard]] const std::vector<Happening>& happenings() const { return happenings_; }
    void clear() {
        happenings_.clear();
        notes_.clear();
        cards_.clear();
    }

    /// Keeps a happening, and passes it to the audience.
    void tell(const Happening& happening) {
        if (on_) record(happening);
    }

    void note_card(CardId card) {
        if (on_) record(card);
    }

    template <class... Places>
    void note(Clause clause, const Places&... places) {
        if (!on_) return;
        if constexpr (sizeof...(places) == 0) record(Note{clause, std::nullopt});
        (record(Note{clause, places}), ...);
    }

  private:
    void record(const Note& note);
    void record(CardId card);
    void record(const Happening& happening);

    bool on_ = false;
    Audience* audience_ = nullptr;
    std::vector<Note> notes_;
    std::vector<CardId> cards_;
    std::vector<Happening> happenings_;
};

}  // namespace turnspec
