// Tells in words what a move did, for `run --explain`.
#pragma once

#include "impl/game/story.hpp"
#include "impl/reference/scenario.hpp"

namespace turnspec {

/// Those that the move noted. A step notes its own clause whenever it runs, so that one is left out unless
/// the step did something.
[[nodiscard]] std::vector<Clause> clauses_shown(const GameKit& game, std::string_view step, const Move& move,
                                                const ToldMove& told);

/// The setup, and the cards that it mentions.
[[nodiscard]] std::string narrate_start(const Scenario& scenario);

/// Makes the move, and gives its telling, its clauses and its changes.
[[nodiscard]] std::string narrate(Match& match, const Move& move);

}  // namespace turnspec
