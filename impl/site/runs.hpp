// What happens in each built-in scenario, move by move.
#pragma once

#include "impl/game/card_index.hpp"
#include "impl/json/catalogue.hpp"

namespace turnspec::site {

struct ScenarioRun {
    struct Played {
        std::string_view step;
        bool is_input = false;
        ClauseSet noted{};
        CardIds cards{};  ///< those that had a say, and are as they ship
    };

    std::string_view game;
    std::string name;
    std::string title;
    std::string path;
    std::vector<Clause> listed;
    ClauseSet fired{};  ///< some scenarios list a clause to show where it must not
    std::vector<Played> moves{};

    /// Counted from 1. It is 0, the start, if the clause is noted in none.
    [[nodiscard]] std::size_t first_move_with(Clause clause) const;
};

/// One move of a scenario, counted from 1, or its start.
struct Sighting {
    const ScenarioRun* run = nullptr;
    std::size_t move = 0;
};

/// Of all games, in the order of their paths.
[[nodiscard]] const std::vector<ScenarioRun>& scenario_runs();

}  // namespace turnspec::site
