// For one port: where it stops and loads, and what is checked.
#pragma once

#include <set>

#include "impl/judge/port.hpp"

namespace turnspec {

class StepPlan {
  public:
    /// `only` has prefixes of steps or clauses, or none for all. Throws BadInput for one that selects
    /// nothing.
    StepPlan(const GameKit& game, Abilities abilities, std::vector<std::string> only);

    [[nodiscard]] const Abilities& abilities() const { return abilities_; }
    [[nodiscard]] const std::vector<std::string>& only() const { return only_; }

    [[nodiscard]] bool stops_at(std::string_view step) const { return stops_.contains(step); }
    [[nodiscard]] bool waits_at(std::string_view step) const { return waits_.contains(step); }
    [[nodiscard]] bool loads_at(std::string_view step) const;
    /// Whether the port has to run this step: it is selected, or lies on the way to one that is.
    [[nodiscard]] bool drives(std::string_view step) const { return driven_.contains(step); }

    /// Whether a clause that took effect in this step is among those that are checked.
    [[nodiscard]] bool selects(Clause clause, std::string_view step) const;
    [[nodiscard]] bool selects(const Failure& failure) const;

  private:
    void select(const GameKit& game, const std::string& prefix);

    Abilities abilities_;
    std::vector<std::string> only_;
    std::set<std::string_view> waits_{"over"};
    std::set<std::string_view> stops_{"over"};
    std::set<std::string_view> whole_steps_;  ///< selected with all their clauses
    std::set<std::string_view> driven_;
    ClauseSet clauses_;  ///< selected by their own ids
};

}  // namespace turnspec
