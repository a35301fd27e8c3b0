#include "impl/reference/registry.hpp"

#include "impl/games/enchantoria/dealer.hpp"
#include "impl/games/enchantoria/kit.hpp"
#include "impl/games/enchantoria/telling/teller.hpp"
#include "impl/games/enchantoria/wording.hpp"
#include "impl/games/sanctum/dealer.hpp"
#include "impl/games/sanctum/kit.hpp"
#include "impl/games/sanctum/telling/teller.hpp"
#include "impl/games/sanctum/wording/cards.hpp"
#include "impl/reference/card_entry.hpp"
#include "impl/reference/dealers.hpp"
#include "impl/reference/tellers.hpp"

namespace turnspec {

const std::vector<const GameKit*>& all_games() {
    static const std::vector<const GameKit*> games{
        &enchantoria::kit(),
        &sanctum::kit(),
    };
    return games;
}

const Dealer& dealer_of(const GameKit& game) {
    static const std::map<const GameKit*, const Dealer*> dealers{
        {&enchantoria::kit(), &enchantoria::dealer()},
        {&sanctum::kit(), &sanctum::dealer()},
    };
    return *dealers.at(&game);
}

const Teller& teller_of(const GameKit& game) {
    static const std::map<const GameKit*, const Teller*> tellers{
        {&enchantoria::kit(), &enchantoria::teller()},
        {&sanctum::kit(), &sanctum::teller()},
    };
    return *tellers.at(&game);
}

CardWords card_in_words(const CardLibrary& library, std::string_view card) {
    static const std::map<const GameKit*, CardWords (*)(const CardLibrary&, std::string_view)> wordings{
        {&enchantoria::kit(), enchantoria::card_in_words},
        {&sanctum::kit(), sanctum::card_in_words},
    };
    return wordings.at(&library.game())(library, card);
}

const GameKit& game_named(std::string_view name) {
    std::vector<std::string_view> names;
    for (const GameKit* game : all_games()) {
        if (game->name() == name) return *game;
        names.push_back(game->name());
    }
    throw BadInput(unknown_name("game", name, names));
}

const GameKit& game_of_file(const json::object& file) {
    const std::string_view name = text_member(file, "game");
    return *within("game", [&] { return &game_named(name); });
}

std::shared_ptr<const CardLibrary> library_of_file(const json::object& file) {
    check_format(file);
    const auto starter = game_of_file(file).starter();
    const json::value* cards = file.if_contains("cards");
    return cards == nullptr ? starter : within("cards", [&] { return starter->with(*cards); });
}

}  // namespace turnspec
