// Which squares, minions and spells an effect or a measure reaches (spec/sanctum/rules/a-selections.md).
#pragma once

#include "model/sanctum/effects/sources.hpp"

namespace turnspec::sanctum {

/// The keys that effects and measures share, with the anchor's frame looked up.
class Selection {
  public:
    Selection(const View& view, const Firing& firing, const auto& keys)
        : view_(view),
          firing_(firing),
          of_(keys.of),
          scope_(keys.scope),
          only_(keys.only),
          except_(keys.except),
          frame_(frame_of(view, firing, keys.of)) {}

    [[nodiscard]] const std::optional<Frame>& frame() const { return frame_; }

    /// By the scope and the filters, `chance` aside.
    [[nodiscard]] bool covers(Found<const Group> minion) const;
    /// By the scope and the filters' square keys.
    [[nodiscard]] bool covers(Square square) const;
    /// By the filters' minion keys alone.
    [[nodiscard]] bool applies_to(Found<const Group> minion) const;
    [[nodiscard]] bool applies_to_any(Found<const Group> group) const;

    /// Whether a dying or dead anchor counts (sa.select.dying).
    enum class Doom : std::uint8_t { left_out, counts };

    /// Ids, by square, group id and slot.
    [[nodiscard]] Scratch<int> minions(Doom doom = Doom::left_out) const;
    [[nodiscard]] Scratch<Square> squares() const;
    /// Ids: red's, blue's and neutral's, oldest first.
    [[nodiscard]] Scratch<int> spells(EnumSet<SpellKind> kinds, const SpellFilter& filter) const;

  private:
    [[nodiscard]] bool reaches(const Group& group) const;
    [[nodiscard]] bool passes(Found<const Group> minion) const;
    [[nodiscard]] bool is_drawn() const;

    View view_;
    const Firing& firing_;
    Anchor of_;
    Scope scope_;
    const Filter& only_;
    const Filter& except_;
    std::optional<Frame> frame_;
};

/// The groups that match, by square and then by id.
[[nodiscard]] Scratch<Found<const Group>> groups_in_board_order(const State& state, auto matches) {
    Scratch<Found<const Group>> groups;
    for (const Owner owner : all<Owner>) {
        for (const Group& group : state.side(owner).groups) {
            if (matches(group)) groups.push_back({owner, &group});
        }
    }
    std::ranges::sort(groups, {},
                      [](const auto& one) { return std::pair(one.group->square.index(), one.group->id); });
    return groups;
}

/// sa.select.where
[[nodiscard]] Scratch<Square> squares_where(const View& view, const Firing& firing, const Where& where);

/// The groups of these minions, each once.
[[nodiscard]] Scratch<int> groups_of(const State& state, const Scratch<int>& minions);

// areas.cpp
/// Whether a scope goes beyond the square of its anchor.
[[nodiscard]] bool is_wide(Scope scope);
[[nodiscard]] bool in_area(const State& state, std::optional<Square> here, Scope scope, Square square);

// filters.cpp
[[nodiscard]] bool fits_minion_keys(const View& view, const Firing& firing, const Filter& filter,
                                    Found<const Group> found);
[[nodiscard]] bool fits_square_keys(const View& view, const Firing& firing, const Filter& filter,
                                    Square square);
/// By all keys but `side` and `others`.
[[nodiscard]] bool fits(const View& view, const Firing& firing, const SpellFilter& filter, const Cast& cast);
/// What a copy's base cost adds up to.
[[nodiscard]] int total_cost(const Cards& cards, const Copy& copy);

// measures.cpp
[[nodiscard]] int stat_of(const View& view, Found<const Group> minion, Stat stat);
/// As a `per`.
[[nodiscard]] int measured(const View& view, const Firing& firing, const Measure& measure);
[[nodiscard]] bool all_hold(const View& view, const Firing& firing, const Tests& tests);
/// An effect's conditions, and then its `given`.
[[nodiscard]] bool allows(const View& view, const Firing& firing, const Effect& effect);

// reach.cpp: each notes clauses on the places that some effects could change.
void note_reach(const View& view, SanctumClause clause, const Effect& effect);
void note_reach(const View& view, SanctumClause clause, const std::vector<Effect>& effects, Trigger trigger);
/// For the `enter` effects of the spells on a square.
void note_entering(const View& view, SanctumClause clause, Square square);
/// The clauses of the later words in an effect or in tests. With a place, on that alone.
void note_words(const View& view, const Effect& effect, std::optional<Place> only_place = {});
void note_words(const View& view, const Tests& tests, Place place);

}  // namespace turnspec::sanctum
