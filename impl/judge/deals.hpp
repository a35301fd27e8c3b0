// Asks a port for new games, and holds them to the set-up clauses.
#pragma once

#include "impl/judge/play_case.hpp"

namespace turnspec {

// `cards` are those that the port can be given, in alphabetical order.
[[nodiscard]] Outcome try_new_games(const CheckContext& context, Port& port, const Case& test_case,
                                    const std::vector<std::string>& cards, std::uint64_t seed);
/// A fair port fails with a chance of at most `risk`.
[[nodiscard]] Outcome try_odds_of_new_games(const CheckContext& context, Port& port, const Case& test_case,
                                            const std::vector<std::string>& cards, std::uint64_t seed,
                                            double risk);

}  // namespace turnspec
