// Holds an engine's state to the reference: exactly, or as one of the states that its own draws can lead to.
#pragma once

#include "impl/judge/chance.hpp"
#include "impl/judge/excuses.hpp"
#include "impl/judge/suspects.hpp"

namespace turnspec {

/// The reference, as it keeps up with another engine.
struct Follower {
    std::unique_ptr<Match> match;
    MoveLog log{};  ///< since they last agreed
    IdMap ids{};
};

struct Judgement {
    std::vector<Failure> failures{};  ///< one for each field that differs, the first first
    std::size_t values = 0;           ///< how many were compared
    bool by_chance = false;           ///< the engine drew for itself
    bool undecided = false;           ///< and only the invariants could be held against the result
    bool diverged = false;            ///< and the reference has given up its own result
    bool needs_reload = false;  ///< the draws may have decided bookkeeping that the engine does not show
    Pardon pardon = Pardon::none;
};

class Judge : public Comparer {
  public:
    using Comparer::Comparer;

    /// For moves in which the engine did not draw for itself.
    [[nodiscard]] Judgement judge(Follower& follower, const json::value& state) const;
    /// For those in which it did. The route leads from the start of the follower's log to a state. The
    /// follower ends on the way that the engine took, or else on the nearest.
    [[nodiscard]] Judgement judge_draws(Follower& follower, Route route) const;
    /// For the moves since they last agreed, and with the ids as they were then.
    [[nodiscard]] Pardon pardon_for(const Follower& follower) const;
    /// Adds the log's clauses that govern a field which was compared. `given` is a state that may leave keys
    /// out.
    void add_exercised(const Follower& follower, ClauseSet& exercised,
                       const json::value* given = nullptr) const;
    /// Differences in bookkeeping that the engine shows, although it is not compared.
    [[nodiscard]] std::vector<Failure> unjudged_differences(const Follower& follower,
                                                            const json::value& state) const;

  private:
    void explain_impossible(Judgement& judgement, const Follower& nearest, const Route& route,
                            const std::optional<Failure>& violation) const;
    [[nodiscard]] Judgement conclude(Follower& follower, Result result, const json::value& state) const;
    [[nodiscard]] std::optional<Failure> hold_to_invariants(Follower& follower,
                                                            const json::value& state) const;
};

}  // namespace turnspec
