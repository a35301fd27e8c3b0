#include "impl/starters/languages.hpp"

#include <algorithm>
#include <cctype>
#include <map>

#include <fmt/format.h>

#include "impl/json/json.hpp"
#include "impl/starters/templates.hpp"
#include "impl/support/text.hpp"

namespace turnspec::starters {
namespace {

Language read_language(std::string_view name, const json::object& entry) {
    const auto text = [&](std::string_view key) { return std::string(text_member(entry, key)); };
    const auto lines = [&](std::string_view key) {
        std::vector<std::string> list;
        if (const json::value* given = entry.if_contains(key)) {
            for (const json::value& line : as_array(*given)) list.emplace_back(as_text(line));
        }
        return list;
    };
    return {.name = std::string(name),
            .title = text("title"),
            .spellings = lines("spellings"),
            .needs = text("needs"),
            .engine = text("engine"),
            .build = text("build"),
            .run = text("run"),
            .ignore = lines("ignore"),
            .setup = lines("setup"),
            .notes = lines("notes")};
}

const std::vector<Language>& all_languages() {
    static const auto languages = [] {
        const json::value table =
            parse_json(template_file(fmt::format("{}languages.json", templates_folder)));
        std::vector<Language> list;
        for (const auto& [name, entry] : as_object(table))
            list.push_back(read_language(name, as_object(entry)));
        return list;
    }();
    return languages;
}

}  // namespace

std::string language_names() {
    std::string names;
    for (const Language& language : all_languages()) {
        if (!names.empty()) names += &language == &all_languages().back() ? " or " : ", ";
        names += language.name;
    }
    return names;
}

const Language& language_named(std::string_view name) {
    std::string wanted(trimmed(name));
    for (char& letter : wanted) letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));

    std::map<std::string_view, const Language*> by_spelling;
    for (const Language& language : all_languages()) {
        by_spelling[language.name] = &language;
        for (const std::string& spelling : language.spellings) by_spelling[spelling] = &language;
    }
    if (by_spelling.contains(wanted)) return *by_spelling.at(wanted);

    std::vector<std::string_view> spellings;
    for (const auto& entry : by_spelling) spellings.push_back(entry.first);
    const Language& meant = *by_spelling.at(nearest(wanted, spellings));
    throw BadInput(
        fmt::format("{} A starter is in {}", unknown_name("language", name, {meant.name}), language_names()));
}

}  // namespace turnspec::starters
