#include "impl/games/enchantoria/clues.hpp"

#include <set>

namespace turnspec::enchantoria {
namespace {

bool take_one(std::multiset<CardId>& cards, CardId card) {
    const auto found = cards.find(card);
    if (found == cards.end()) return false;
    cards.erase(found);
    return true;
}

}  // namespace

Pile Kit::Clues::engine_pile(int seat, std::string_view name) const {
    Pile pile;
    const json::value* list = at_pointer(engine_state_, fmt::format("/players/{}/{}", seat, name));
    if (list == nullptr || !list->is_array()) return pile;
    for (const json::value& card : list->get_array())
        pile.push_back(card.is_string() ? cards_.id(card.get_string()) : CardId::unknown);
    return pile;
}

void Kit::Clues::shuffle(const State& now, Pile& pile, int seat) const {
    std::multiset<CardId> unplaced(pile.begin(), pile.end());
    Pile bottom;
    for (const CardId card : engine_pile(seat, "deck")) {
        if (take_one(unplaced, card)) bottom.push_back(card);
    }
    std::multiset<CardId> held(now.players[seat].hand.begin(), now.players[seat].hand.end());
    pile.clear();
    for (const CardId card : engine_pile(seat, "hand")) {
        if (!take_one(held, card) && take_one(unplaced, card)) pile.push_back(card);
    }
    pile.insert(pile.end(), unplaced.begin(), unplaced.end());
    pile.insert(pile.end(), bottom.begin(), bottom.end());
}

}  // namespace turnspec::enchantoria
