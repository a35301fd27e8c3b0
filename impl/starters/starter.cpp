#include "impl/starters/starter.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/json/catalogue.hpp"
#include "impl/starters/templates.hpp"

namespace turnspec::starters {
namespace {

std::string_view first_phase(const GameKit& game) { return phase_of(game.steps().front()); }

std::string_view second_phase(const GameKit& game) {
    const auto steps = game.steps();
    const auto is_later = [&](std::string_view step) { return phase_of(step) != first_phase(game); };
    return phase_of(*std::ranges::find_if(steps, is_later));
}

std::string check_command(const GameKit& game, const Language& language, std::string_view options = "") {
    return fmt::format("turnspec check {} --only {} --known-failing known-failing.txt {}-- {}", game.name(),
                       first_phase(game), options, language.run);
}

Blanks blanks_for(const GameKit& game, const Language& language) {
    const auto joined = [](const std::vector<std::string>& lines) {
        return fmt::to_string(fmt::join(lines, "\n"));
    };
    std::string title(game.name());
    title.front() = static_cast<char>(std::toupper(title.front()));
    const std::string_view clause = text_of(own_clause(game.name(), game.steps().front())).id;
    return {{"NOTES", '\n' + joined(language.notes)},
            {"SETUP", joined(language.setup)},
            {"IGNORE", joined(language.ignore)},
            {"LANGUAGE", language.title},
            {"NEEDS", language.needs},
            {"ENGINE", language.engine},
            {"BUILD", language.build},
            {"RUN", language.run},
            {"CHECK_PHASE", check_command(game, language)},
            {"CHECK_WITH_REPORTS", check_command(game, language, "--junit junit.xml --html report.html ")},
            {"GAME", std::string(game.name())},
            {"GAME_TITLE", title},
            {"PHASE", std::string(first_phase(game))},
            {"NEXT_PHASE", std::string(second_phase(game))},
            {"PREFIX", std::string(clause.substr(0, clause.find('.')))},
            {"EXAMPLE_CLAUSE", std::string(clause)}};
}

void add_templates(Starter& starter, std::string_view folder, const Blanks& blanks) {
    constexpr std::string_view with_blanks = ".in";
    const std::string prefix = fmt::format("{}{}/", templates_folder, folder);
    for (const auto& [path, text] : template_files()) {
        if (!path.starts_with(prefix)) continue;
        std::string_view name = path.substr(prefix.size());
        const bool has_blanks = name.ends_with(with_blanks);
        if (has_blanks) name.remove_suffix(with_blanks.size());
        starter.files.emplace(name, has_blanks ? filled_in(text, blanks) : std::string(text));
    }
}

}  // namespace

Starter starter_of(const GameKit& game, const Language& language) {
    Starter starter{{}, check_command(game, language)};
    const Blanks blanks = blanks_for(game, language);
    add_templates(starter, fmt::format("{}/{}", language.name, game.name()), blanks);
    if (starter.files.empty())
        throw BadInput(fmt::format("there is no starter of {} in {}", game.name(), language.title));
    add_templates(starter, language.name + "/common", blanks);
    add_templates(starter, "common", blanks);
    return starter;
}

}  // namespace turnspec::starters
