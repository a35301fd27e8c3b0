// Holds one new game to the set-up clauses. What is left to chance or to the engine is held to its
// properties, and the rest is compared with the reference's new game for the same choices.
#pragma once

#include "impl/judge/play_case.hpp"

namespace turnspec {

struct NewGameJudgement {
    std::vector<Failure> failures;
    ClauseSet shown;  ///< the clauses that this game could have been seen to break
    std::size_t values = 0;
};

[[nodiscard]] NewGameJudgement judge_new_game(const CheckContext& context, const json::object& request,
                                              const json::value& state);
/// Whether the user's options leave the order of this player's deck to be checked.
[[nodiscard]] bool shows_order_of_deck(const CheckContext& context, const std::string& player);
[[nodiscard]] bool is_ignored(const CheckContext& context, std::string_view pointer);
[[nodiscard]] Failure setup_failure(Failure::Kind kind, Clause clause, std::string message);

}  // namespace turnspec
