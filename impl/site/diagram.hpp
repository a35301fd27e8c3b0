// Pictures of a game's machine, all drawn from its transition tables.
#pragma once

#include <functional>
#include <string>

#include "impl/game/game.hpp"

namespace turnspec::site {

struct Phase {
    std::string_view name;
    std::vector<Chart::Step> steps;
};

/// In the order of the tables. The end of the game is in none of them.
[[nodiscard]] std::vector<Phase> phases_of(const Chart& chart);

/// The verbs that a step takes from one kind of giver.
struct Admission {
    std::string_view giver;
    std::vector<std::string_view> verbs;
};

/// In the order of the tables. Empty for a step that does not wait.
[[nodiscard]] std::vector<Admission> admissions_of(const Chart& chart, std::string_view step);

[[nodiscard]] std::string dot_diagram(const GameKit& game);
[[nodiscard]] std::string mermaid_diagram(const GameKit& game);
/// For a page: each step is a link to `address(step)`.
[[nodiscard]] std::string svg_diagram(const GameKit& game,
                                      const std::function<std::string(std::string_view)>& address);

}  // namespace turnspec::site
