// For one port: where it stops and loads, what is checked, and what is excused.
#pragma once

#include <set>

#include "impl/judge/port.hpp"

namespace turnspec {

/// What the user asks to be checked.
struct Selection {
    std::vector<std::string> only;  ///< prefixes of steps or clauses; empty for all
    ClauseSet waived;
    ClauseSet known;  ///< the clauses of the known-failing list
};

enum class Excuse { none, waived, known };

class StepPlan {
  public:
    /// Throws BadInput for a prefix that selects nothing.
    StepPlan(const GameKit& game, Abilities abilities, Selection selection);

    [[nodiscard]] const Abilities& abilities() const { return abilities_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }

    [[nodiscard]] bool stops_at(std::string_view step) const { return stops_.contains(step); }
    [[nodiscard]] bool waits_at(std::string_view step) const { return waits_.contains(step); }
    [[nodiscard]] bool loads_at(std::string_view step) const;
    /// Whether the port has to run this step: it is selected, or lies on the way to one that is.
    [[nodiscard]] bool drives(std::string_view step) const { return driven_.contains(step); }

    /// Whether a clause that took effect in this step is among those that are checked.
    [[nodiscard]] bool selects(Clause clause, std::string_view step) const;
    [[nodiscard]] bool selects(const Failure& failure) const;
    /// For the failures of one comparison. One field that is waived or known excuses all, since the others
    /// may follow from it.
    [[nodiscard]] Excuse excuse(const std::vector<Failure>& failures) const;

  private:
    void select(const GameKit& game, const std::string& prefix);

    Abilities abilities_;
    Selection selection_;
    std::set<std::string_view> waits_{"over"};
    std::set<std::string_view> stops_{"over"};
    std::set<std::string_view> whole_steps_;  ///< selected with all their clauses
    std::set<std::string_view> driven_;
    ClauseSet clauses_;  ///< selected by their own ids
};

}  // namespace turnspec
