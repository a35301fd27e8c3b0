#include "impl/game/shipped_cards.hpp"

#include <map>

#include <fmt/format.h>

#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

std::map<std::string, json::object, std::less<>> later_cards_by_game() {
    std::map<std::string, json::object, std::less<>> by_game;
    for (const auto& [path, text] : embedded_under("spec/")) {
        const auto parts = split(path, '/');
        if (parts.size() != 4 || parts[2] != "cards") continue;
        const json::value file = parse_json(text);
        for (const auto& [id, definition] : file.as_object()) by_game[std::string(parts[1])][id] = definition;
    }
    return by_game;
}

}  // namespace

const json::object& later_cards(std::string_view game) {
    static const auto by_game = later_cards_by_game();
    static const json::object none;
    const auto found = by_game.find(game);
    return found != by_game.end() ? found->second : none;
}

json::object shipped_cards(std::string_view game) {
    json::object cards = parse_json(embedded(fmt::format("spec/{}/cards.json", game))).as_object();
    for (const auto& [id, definition] : later_cards(game)) cards[id] = definition;
    return cards;
}

}  // namespace turnspec
