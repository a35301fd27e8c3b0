#include "impl/games/enchantoria/kit.hpp"

#include "impl/game/binding.hpp"
#include "impl/games/enchantoria/clues.hpp"

namespace turnspec::enchantoria {
namespace {

const TypedGame<Kit> game;

/// Lowers every seat above the one that is gone. False if the value refers to that one.
bool renumber(json::value& value, std::int64_t gone) {
    if (json::array* items = value.if_array()) {
        json::array kept;
        for (json::value& item : *items) {
            if (renumber(item, gone)) kept.push_back(std::move(item));
        }
        *items = std::move(kept);
    } else if (json::object* object = value.if_object()) {
        for (auto& entry : *object) {
            const bool is_seat = entry.key() == "player" || entry.key() == "controller";
            const auto seat = is_seat ? integer_of(entry.value()) : std::nullopt;
            if (seat == gone || !renumber(entry.value(), gone)) return false;
            if (seat > gone) entry.value() = *seat - 1;
        }
    }
    return true;
}

}  // namespace

const GameKit& kit() { return game; }

const Cards& starter_cards() { return game.typed_starter()->cards(); }

std::vector<Script> Kit::simpler(const Script& script) {
    const json::value* players = at_pointer(script.setup, "/players");
    const int seats = players == nullptr ? 0 : count(players->as_array());
    std::vector<Script> scripts;
    for (int seat = seats - 1; seat >= 0 && seats > min_players; --seat) {
        Script& without = scripts.emplace_back(Script{script.setup, {}});
        json::array& others = without.setup.at("players").as_array();
        others.erase(others.begin() + seat);
        renumber(without.setup, seat);
        for (Move move : script.moves) {
            if (!move || renumber(*move, seat)) without.moves.push_back(std::move(move));
        }
    }
    return scripts;
}

}  // namespace turnspec::enchantoria
