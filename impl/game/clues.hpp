// What another engine's later state tells about the draws that it made in one step.
#pragma once

#include <limits>
#include <optional>

#include <turnspec/core/card_set.hpp>

namespace turnspec {

class Match;

class Clues {
  public:
    /// The stage of a step that has ended.
    static constexpr int finished = std::numeric_limits<int>::max();

    virtual ~Clues() = default;
    /// Nothing if no draws can lead from here to the engine's state. Otherwise how much speaks against it,
    /// which only orders the search. `now` may be in mid-step, past the checkpoint of this stage.
    [[nodiscard]] virtual std::optional<int> doubts(const Match& now, int stage) const = 0;
    /// Puts the pile in the order that comes nearest to the engine's state.
    virtual void shuffle(const Match& now, Pile& pile, int seat) const = 0;
};

}  // namespace turnspec
