#include "impl/game/dealer.hpp"

#include <algorithm>

namespace turnspec {

std::unique_ptr<Match> Dealer::deal_table(const CardLibrary& library, Rng& rng, std::optional<int> players,
                                          const TableRequest& table) const {
    const auto refuse_if = [&](bool is_given, const std::string& option) {
        if (is_given) throw BadInput(option + " is not for " + std::string(library.game().name()));
    };
    refuse_if(table.realm.has_value(), "--realm");
    refuse_if(!table.decks.empty(), "--deck");
    refuse_if(table.has_coin, "--coin");
    return library.deal(rng, players);
}

std::optional<std::vector<std::string>> pile_at(const json::value& state, const std::string& pointer) {
    const json::value* pile = at_pointer(state, pointer);
    std::vector<std::string> names;
    if (pile != nullptr && *pile == json::object()) return names;  // as Lua writes an empty list
    if (pile == nullptr || !pile->is_array()) return std::nullopt;
    for (const json::value& card : pile->get_array()) {
        if (!card.is_string()) return std::nullopt;
        names.emplace_back(card.get_string());
    }
    return names;
}

std::vector<std::string> cards_of(const json::value& state, const std::string& player) {
    std::vector<std::string> cards;
    for (const char* key : {"/hand", "/deck"}) {
        if (const auto pile = pile_at(state, player + key))
            cards.insert(cards.end(), pile->begin(), pile->end());
    }
    return cards;
}

bool has_decks_of(const json::object& request, const json::value& state, const Dealer& dealer) {
    json::array decks;
    for (const std::string& player : dealer.players_of(state)) {
        std::vector<std::string> cards = cards_of(state, player);
        std::ranges::sort(cards);
        decks.emplace_back(json::array(cards.begin(), cards.end()));
    }
    return request.contains("decks") && request.at("decks") == decks;
}

std::optional<json::value> found_at(const json::value& state, const std::string& pointer) {
    std::optional<json::value> copy;
    if (const json::value* value = at_pointer(state, pointer)) copy.emplace(*value, json::storage_ptr());
    return copy;
}

}  // namespace turnspec
