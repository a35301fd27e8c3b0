// One case, played on the reference and on the port side by side.
#pragma once

#include "impl/judge/judge.hpp"
#include "impl/judge/outcome.hpp"
#include "impl/judge/step_plan.hpp"

namespace turnspec {

struct Case;
/// What is done with a case in place of playing its moves (trials.hpp).
using Trial = std::function<Outcome(Port&, const Case&)>;

struct Case {
    std::string name;
    std::shared_ptr<const Match> start;
    std::vector<Move> moves{};
    /// For a generated game: the players who take over if the port's own generator leads elsewhere.
    std::optional<std::pair<Rng, Style>> players{};
    std::optional<std::string> skip{};  ///< why this port cannot be given it
    Trial trial{};
    Purpose purpose{};  ///< of a scenario
};

/// All that stays the same from case to case.
struct CheckContext {
    const GameKit& game;
    StepPlan steps;
    Judge judge;
    Excuses excuses{};
    bool stops_at_failure = false;  ///< or else the port is loaded again, and the case goes on
    bool keeps_deviations = false;
    std::size_t repeats = 1;  ///< how often a case is played, for a port that draws differently each time
};

/// Throws Interrupted.
[[nodiscard]] Outcome play_case(const CheckContext& context, Port& port, const Case& test_case);

/// Plays until the failure shows again, past any other that leaves the port running. If it does, it is the
/// first of the only finding, whose moves are all that were played. `history` gets the reference as it was
/// before each.
[[nodiscard]] Outcome look_for(const Failure& sought, const CheckContext& context, Port& port,
                               const Case& test_case, std::vector<std::unique_ptr<Match>>* history = nullptr);
/// Whether `look_for` found it.
[[nodiscard]] bool has_found(const Outcome& outcome, const Failure& sought);

}  // namespace turnspec
