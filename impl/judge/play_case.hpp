// One case, played on the reference and on the port side by side.
#pragma once

#include "impl/judge/judge.hpp"
#include "impl/judge/step_plan.hpp"

namespace turnspec {

struct Case {
    std::string name;
    std::shared_ptr<const Match> start;
    std::vector<Move> moves{};
    /// For a generated game: the players who take over if the port's own generator leads elsewhere.
    std::optional<std::pair<Rng, Style>> players{};
    std::optional<std::string> skip{};  ///< why this port cannot be given it
};

struct Outcome {
    std::optional<Failure> failure;
    std::optional<std::string> skip;
    std::vector<Move> played;  ///< up to the failure
    ClauseSet exercised;
    ClauseSet known_hits;
    std::size_t comparisons = 0;  ///< that agreed, loads aside
    std::size_t mismatches = 0;   ///< comparisons that did not, loads aside
    std::size_t values = 0;
    std::size_t excused = 0;
    std::size_t by_chance = 0;  ///< comparisons that were left to the invariants
    std::string transcript;
};

/// All that stays the same from case to case.
struct CheckContext {
    const GameKit& game;
    StepPlan steps;
    Judge judge;
};

/// `history` gets the reference as it was before each move. Throws Interrupted.
[[nodiscard]] Outcome play_case(const CheckContext& context, Port& port, const Case& test_case,
                                std::vector<std::unique_ptr<Match>>* history = nullptr);

}  // namespace turnspec
