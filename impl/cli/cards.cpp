// The command that lists the cards, or describes one.
#include <fmt/format.h>

#include "impl/cli/command_line.hpp"
#include "impl/files/claims.hpp"
#include "impl/files/files.hpp"
#include "impl/game/card_index.hpp"
#include "impl/reference/card_entry.hpp"
#include "impl/support/text.hpp"
#include "impl/system/output.hpp"

namespace turnspec::cli {
namespace {

std::string card_list(const CardLibrary& library, const CardIds& cards) {
    std::string text;
    for (const std::string& id : cards) {
        const CardWords words = card_in_words(library, id);
        text += printable(fmt::format("{:<28}  {:<28}  {:<11}  {:<22}  {}", id, card_name_in(library, id),
                                      words.house, words.cost, words.type)) +
                '\n';
    }
    return text + counted(cards.size(), "card") + '\n';
}

std::string labelled(std::string_view indent, std::string_view label, std::string_view text) {
    return fmt::format("{}{:<11}{}\n", indent, label.empty() ? "" : fmt::format("{}:", label),
                       printable(text));
}

std::string card_heading(const CardLibrary& library, std::string_view id) {
    const std::string_view name = card_name_in(library, id);
    return printable(name == id ? std::string(id) : fmt::format("{} ({})", name, id));
}

std::string card_body(const CardWords& words, std::string_view indent) {
    std::string text = labelled(indent, "Type", words.type);
    std::string_view last;
    for (const auto& [label, line] : words.lines)
        text += labelled(indent, std::exchange(last, label) == label ? "" : label, line);
    if (!words.ruling.empty())
        text += labelled(indent, "Ruling", "This project's own, and not the game's: " + words.ruling);
    return text;
}

std::string card_page(const CardLibrary& library, std::string_view id) {
    const CardWords words = card_in_words(library, id);
    std::string text = coloured(Colour::bold, card_heading(library, id)) + '\n';
    if (!is_real_card(library, id))
        text += "An engine card: only effects bring it into play, and it is not one of the game's cards.\n";
    text += labelled("", "House", words.house) + labelled("", "Cost", words.cost) + card_body(words, "");
    text += labelled("", "Edition", std::to_string(library.edition_of(id)));
    text += labelled("", "Scenario", scenario_of_card(library, id).value_or("none"));
    for (const std::string& other : engine_cards_of(library, id))
        text += fmt::format("\nIt brings in the engine card {}\n{}", card_heading(library, other),
                            card_body(card_in_words(library, other), "  "));
    return text;
}

json::object card_json(const CardLibrary& library, std::string_view id) {
    const CardWords words = card_in_words(library, id);
    json::object entry{{"id", id},
                       {"name", card_name_in(library, id)},
                       {"house", words.house},
                       {"cost", words.cost},
                       {"type", words.type},
                       {"engine", !is_real_card(library, id)}};
    json::array lines;
    for (const auto& [label, text] : words.lines)
        lines.push_back(json::object{{"label", label}, {"text", text}});
    entry["description"] = std::move(lines);
    entry["ruling"] = words.ruling.empty() ? json::value() : json::value(words.ruling);
    return entry;
}

json::object whole_card_json(const CardLibrary& library, std::string_view id) {
    json::object entry = card_json(library, id);
    json::array brought;
    for (const std::string& other : engine_cards_of(library, id))
        brought.push_back(card_json(library, other));
    entry["brings_in"] = std::move(brought);
    entry["edition"] = library.edition_of(id);
    const auto scenario = scenario_of_card(library, id);
    entry["scenario"] = scenario ? json::value(*scenario) : json::value();
    return entry;
}

struct ShowCards {
    std::string game;
    std::string name;
    std::string cards_file;
    std::string json_file;

    void declare(Options& options) {
        options.game(game);
        options.text("NAME", "", name, "A card's id or name");
        options.text("--cards", "FILE", cards_file, "More card definitions");
        options.report("--json", json_file, "Write the descriptions as JSON");
    }

    [[nodiscard]] int run() const {
        FileClaims files;
        files.reads("--cards", cards_file);
        files.report("--json", json_file);
        files.settle();
        const auto library = library_with_file(game_named(game), cards_file);
        const CardIds cards = name.empty() ? real_cards(*library) : CardIds{card_called(*library, name)};
        if (!json_file.empty()) {
            json::object file{{"format", format_version}, {"game", game}};
            json::array& entries = file["cards"].emplace_array();
            for (const std::string& id : cards) entries.push_back(whole_card_json(*library, id));
            write_file(json_file, pretty(file));
        }
        print(without_ci_commands(name.empty() ? card_list(*library, cards)
                                               : card_page(*library, *cards.begin())));
        return exit_holds;
    }
};

}  // namespace

void add_cards_command(CommandLine& commands) {
    commands.add<ShowCards>("cards", "List the cards, or describe one", "sanctum fireball");
}

}  // namespace turnspec::cli
