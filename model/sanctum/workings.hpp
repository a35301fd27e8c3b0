// What Sanctum's rules keep in mind within one step, and the read-only view of a step under way.
#pragma once

#include <boost/container/small_vector.hpp>

#include <turnspec/sanctum.hpp>

#include "model/core/play.hpp"

namespace turnspec::sanctum {

/// Working space that stays off the heap in any real game.
template <class T>
using Scratch = boost::container::small_vector<T, 128>;

/// What the sources in play can do. It may say too much, and only saves looking.
struct Repertoire {
    EnumSet<Trigger> triggers;
    EnumSet<Op> standing;           ///< the operations under `while`
    bool has_conditions = false;    ///< stats can change from one round to the next
    bool reads_hit_points = false;  ///< or with every blow
    bool has_auras = false;         ///< levels or hit points can change with no spell on the minion changing
};

/// The sources that are firing (sa.event.limit).
struct Chain {
    boost::container::small_vector<CardId, 32> cards;  ///< outermost first
    int firings = 0;
    bool is_stopped = false;
};

/// A minion between E1 and E3.
struct Doomed {
    int minion = 0;
    bool is_dead = false;
};

/// The group that is really moving (sa.movement.effects-alone).
struct Mover {
    int group = 0;
    Square square;
};

/// What effects can know of the present fight, and do to it.
struct FightFacts {
    std::array<int, 2> groups{};
    std::array<int, 2> fallen{};
    int round = 0;
    bool is_ended = false;
    std::vector<int> leavers{};  ///< minions that have left a group since the fight last looked

    /// 0 for the side with precedence and 1 for the other.
    [[nodiscard]] std::optional<std::size_t> side_of(std::optional<int> group) const {
        if (group == groups[0]) return 0;
        return group == groups[1] ? std::optional<std::size_t>(1) : std::nullopt;
    }
};

}  // namespace turnspec::sanctum

template <>
struct turnspec::WorkingsOf<turnspec::sanctum::Rules> {
    mutable std::optional<sanctum::Repertoire> repertoire;
    sanctum::Chain chain;
    boost::container::small_vector<sanctum::Doomed, 32> doomed;
    std::optional<sanctum::Mover> mover;
    std::optional<sanctum::FightFacts> fight;
    std::vector<sanctum::AbsentSpell> ended;  ///< those that have yet to fire their `ends` effects
    bool is_in_passes = false;                ///< nothing in their step follows them
    bool is_answering_novice = false;
    bool is_stirred = false;  ///< a source has fired or a minion was buried, since a fight last looked
};

namespace turnspec::sanctum {

using Play = BasicPlay<Rules>;
using Workings = WorkingsOf<Rules>;

/// All that a question about the board needs. Asking one changes nothing, but for a `roll` or a `chance`.
struct View {
    const State& state;
    const Cards& cards;
    Journal& journal;
    const Workings& workings;
    const Play* dice = nullptr;    ///< null where the vocabulary allows no draw
    std::optional<Mover> mover{};  ///< it hides the other groups on its square

    View(const State& of_state, const Cards& with_cards, Journal& into, const Workings& within)
        : state(of_state), cards(with_cards), journal(into), workings(within) {}
    // NOLINTNEXTLINE(google-explicit-constructor): a rule that may act may also look.
    View(const Play& play)
        : state(play.state),
          cards(play.cards),
          journal(play.journal),
          workings(play.workings),
          dice(&play),
          mover(play.workings.mover) {}

    /// As `while` effects and `keeps` see things.
    [[nodiscard]] View standing() const { return {state, cards, journal, workings}; }
    [[nodiscard]] View noting_in(Journal& other) const {
        View view(state, cards, other, workings);
        view.dice = dice;
        view.mover = mover;
        return view;
    }

    [[nodiscard]] bool sees(const Group& group) const {
        return !mover || group.square != mover->square || group.id == mover->group;
    }
    /// Neither dying nor dead. It may be buried.
    [[nodiscard]] bool is_undoomed(int minion) const {
        return find_by(workings.doomed, minion, &Doomed::minion) == nullptr;
    }

    void note(SanctumClause clause, const auto&... places) const {
        journal.note(as_clause(clause), places...);
    }
    void note_if(bool applies, SanctumClause clause, const auto&... places) const {
        if (applies) note(clause, places...);
    }
};

}  // namespace turnspec::sanctum
