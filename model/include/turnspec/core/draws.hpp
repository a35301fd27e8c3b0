// A source of draws that takes the place of a state's own generator.
#pragma once

#include <cstdint>
#include <utility>

#include <turnspec/core/amount.hpp>
#include <turnspec/core/card_set.hpp>

namespace turnspec {

/// With one of these, a step leaves the state's `rng` alone. A function may throw to abandon the step,
/// which leaves the state half changed.
class Draws {
  public:
    virtual ~Draws() = default;

    /// One of 0 to n - 1, each as likely as any other.
    virtual int below(int n) = 0;
    virtual bool percent(int chance) { return below(100) < chance; }
    /// Puts a player's pile in any order, each as likely as any other.
    virtual void shuffle(Pile& pile, int /*seat*/) {
        for (int i = count(pile) - 1; i > 0; --i) std::swap(pile[i], pile[below(i + 1)]);
    }
    /// A long step says where it stands. All that it will still do follows from the state, these two numbers
    /// and the draws to come, so a search need follow only one of the ways that lead here.
    virtual void checkpoint(int /*stage*/, std::uint64_t /*memory*/) {}
};

}  // namespace turnspec
