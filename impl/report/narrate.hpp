// Tells in words what a move did, for `run --explain`.
#pragma once

#include "impl/reference/scenario.hpp"

namespace turnspec {

/// The clauses of a journal, each once, in the order in which they first took effect.
[[nodiscard]] std::vector<Clause> clauses_in(const Journal& journal);

/// The setup, and the cards that it mentions.
[[nodiscard]] std::string narrate_start(const Scenario& scenario);

/// `before` is the state that the move was made in.
[[nodiscard]] std::string narrate(const Event& event, const json::value& before);

}  // namespace turnspec
