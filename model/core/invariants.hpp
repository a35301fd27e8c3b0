// What both games' lists of invariants share.
#pragma once

#include "model/core/play.hpp"

namespace turnspec {

/// An invariant that stands under one of its own game's clauses.
template <class G>
constexpr Invariant<G> invariant(std::string_view id, std::string_view name, typename G::Clause clause,
                                 bool (*holds)(const Transition<G>&), bool spans_steps = false) {
    return {name, as_clause(clause), holds, spans_steps, id};
}

template <class G>
constexpr Invariant<G> reading_bookkeeping(Invariant<G> invariant) {
    invariant.reads_bookkeeping = true;
    return invariant;
}

template <class G>
bool stays_well_formed(const Transition<G>& transition) {
    return well_formed(transition.after, transition.cards);
}

template <class G>
bool refusal_changes_nothing(const Transition<G>& transition) {
    return !transition.refused || transition.before == transition.after;
}

/// The enum has the steps in the order of the spec's table, and owes nothing to the machine.
template <class Step>
Step step_after(Step step) {
    return static_cast<Step>(static_cast<int>(step) + 1);
}

/// Whether the turn's number grows by one if a turn has ended, and otherwise stays.
template <class G>
bool counts_turns(const Transition<G>& transition, bool turn_ended) {
    return transition.after.turn == std::min(transition.before.turn + (turn_ended ? 1 : 0), bound);
}

}  // namespace turnspec
