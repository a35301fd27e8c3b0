#include "impl/site/addresses.hpp"

#include <filesystem>

#include <fmt/format.h>

#include "impl/game/card_index.hpp"
#include "impl/reference/registry.hpp"
#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {

namespace fs = std::filesystem;

std::string game_address(std::string_view game, std::string_view page) {
    return fmt::format("{}/{}.html", game, page);
}

std::string step_address(std::string_view game, std::string_view step) {
    return fmt::format("{}/steps/{}.html", game, step);
}

std::string clause_address(const ClauseText& clause) {
    return fmt::format("{}#{}", game_address(clause.game, "clauses"), clause.id);
}

std::string replay_address(std::string_view game, std::string_view scenario) {
    return fmt::format("{}/replays/{}.html", game, scenario);
}

std::string card_address(std::string_view game, std::string_view card) {
    return fmt::format("cards.html#{}-{}", game, card);
}

std::string invariant_address(std::string_view id) { return fmt::format("invariants.html#{}", id); }

std::string slug_of(std::string_view words) { return card_id_for(words); }

std::string code_address(std::string_view path, std::size_t line) {
    return fmt::format("{}.html{}", path, line == 0 ? "" : fmt::format("#L{}", line));
}

const GameKit* game_of_path(std::string_view path) {
    const auto parts = split(path, '/');
    for (const GameKit* game : all_games()) {
        if (parts.size() > 2 && parts[1] == game->name()) return game;
    }
    return nullptr;
}

std::string spec_address(std::string_view path) {
    const auto parts = split(path, '/');
    const auto files = embedded_under(path);
    if (parts.size() < 2 || parts[0] != "spec" || files.empty()) return "";
    const std::string stem = fs::path(path).stem().string();
    if (const GameKit* game = game_of_path(path)) {
        if (parts[2] == "rules")
            return game_address(game->name(), "clauses") + (stem.empty() ? "" : "#" + stem);
        if (parts[2] == "scenarios")
            return path.ends_with(".json") ? replay_address(game->name(), stem)
                                           : game_address(game->name(), "scenarios");
        if (parts[2] == "README.md") return game_address(game->name(), "index");
        if (parts[2] == "invariants.md") return invariant_address(game->name());
        if (path.ends_with("/cards/")) return fmt::format("cards.html?game={}", game->name());
    }
    if (path == "spec/schemas/") return "schemas.html";
    if (files.front().path != path) return "";
    if (path == "spec/README.md") return "spec.html";
    fs::path address = path.substr(path.find('/') + 1);
    return (path.ends_with(".md") ? address.replace_extension(".html") : address).generic_string();
}

}  // namespace turnspec::site
