#include "impl/files/files.hpp"

#include <filesystem>
#include <map>

#include <fmt/format.h>

#include "impl/support/text.hpp"

namespace turnspec {

namespace {

namespace fs = std::filesystem;

/// A seed deals from the cards in their order, and tools that save JSON reorder its keys at will.
json::object in_order_of_ids(const json::object& cards) {
    std::map<std::string_view, const json::value*> by_id;
    for (const auto& card : cards) by_id[card.key()] = &card.value();
    json::object ordered;
    for (const auto& [id, definition] : by_id) ordered.emplace(id, *definition);
    return ordered;
}

}  // namespace

json::value read_json_file(const std::string& path) {
    TextInput input(path);
    const std::string text = input.rest() + '\n';
    return from_source(input.name(), [&] { return parse_document(text); });
}

std::shared_ptr<const CardLibrary> library_with_file(const GameKit& game, const std::string& path) {
    if (path.empty()) return game.starter();
    const json::value document = read_json_file(path);
    return from_source(path, [&] {
        json::object file = as_object(document);
        if (file.contains("$schema") && file.at("$schema").is_string()) file.erase("$schema");
        // The bare table of cards, or a file like a scenario that has one.
        const json::value* format = file.if_contains("format");
        if (format == nullptr || format->is_object()) return game.starter()->with(in_order_of_ids(file));
        if (file.contains("cards") && file.at("cards").is_object())
            file["cards"] = in_order_of_ids(file.at("cards").get_object());
        auto library = library_of_file(file);
        demand(&library->game() == &game, "game", fmt::format("is not {}", game.name()));
        require_keys(file, "cards");
        return library;
    });
}

Scenario read_scenario(const std::string& path) {
    const auto parts = split(path, '/');
    std::error_code ignored;
    if (parts.size() == 2 && !fs::exists(path, ignored)) {
        if (auto built_in = builtin_scenario(parts[0], parts[1])) return std::move(*built_in);
    }
    return parse_scenario(read_json_file(path), path);
}

Scenario read_scenario(const FoundFile& file) {
    Scenario scenario = read_scenario(file.path);
    scenario.name = file.name;
    return scenario;
}

FoundFiles find_scenarios(const std::vector<std::string>& paths) {
    return find_files(paths, {".json", ".jsonc"});
}

}  // namespace turnspec
