#include "model/core/spot.hpp"

namespace turnspec {

void Spot::demand_range(int value, int least, int most) const {
    if (value >= least && value <= most) return;
    const bool names_both = most != bound || value > most;
    fail("is " + std::to_string(value) + ", and must be " +
         (names_both ? "from " + std::to_string(least) + " to " + std::to_string(most)
                     : "at least " + std::to_string(least)));
}

void Spot::demand_card(const CardNames& cards, CardId card) const {
    demand(static_cast<int>(card) < count(cards.names()), "is no card of this set");
}

void Spot::demand_cards(const CardNames& cards, const Pile& pile) const {
    each(pile, [&](CardId card, const Spot& at) { at.demand_card(cards, card); });
}

void Spot::fail(std::string problem) const {
    std::vector<std::string> path;
    for (const Spot* spot = this; spot->parent_ != nullptr; spot = spot->parent_)
        path.insert(path.begin(),
                    spot->key_.empty() ? std::to_string(spot->index_) : std::string(spot->key_));
    throw StateFlaw{path, std::move(problem)};
}

}  // namespace turnspec
