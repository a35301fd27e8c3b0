// Enchantoria draws only to shuffle, and the hand and the deck that follow show the order.
#pragma once

#include "impl/games/enchantoria/kit.hpp"

namespace turnspec::enchantoria {

class Kit::Clues {
  public:
    Clues(const State& /*before*/, const Cards& cards, const json::value& engine_state, bool /*is_next*/)
        : cards_(cards), engine_state_(engine_state) {}

    [[nodiscard]] static std::optional<int> doubts(const State& /*now*/, int /*stage*/) { return 0; }
    void shuffle(const State& now, Pile& pile, int seat) const;

  private:
    [[nodiscard]] Pile engine_pile(int seat, std::string_view name) const;

    const Cards& cards_;
    const json::value& engine_state_;
};

}  // namespace turnspec::enchantoria
