#include "impl/files/known_failing.hpp"

#include <fmt/format.h>

#include "impl/support/text.hpp"
#include "impl/system/input.hpp"

namespace turnspec {
namespace {

std::string_view without_comment(std::string_view line) {
    return trimmed(line.substr(0, std::min(line.find('#'), line.find("//"))));
}

std::vector<KnownEntry> read_entries(const std::string& path) {
    TextInput file(path);
    const std::string text = file.rest();
    const auto lines = split(text, '\n');
    const auto first =
        std::ranges::find_if(lines, [](std::string_view line) { return !without_comment(line).empty(); });

    std::vector<KnownEntry> entries;
    if (first != lines.end() && (trimmed(*first).starts_with('[') || trimmed(*first).starts_with("/*"))) {
        from_source(file.name(), [&] {
            const json::value list = parse_json(text);
            for (const json::value& item : as_array(list)) {
                const std::size_t index = entries.size();
                entries.push_back({std::string(within(index, [&] { return as_text(item); })),
                                   fmt::format("{}: /{}", file.name(), index)});
            }
        });
        return entries;
    }
    for (std::size_t i = 0; i < lines.size(); ++i) {
        std::string_view name = without_comment(lines[i]);
        if (name.ends_with(',')) name = trimmed(name.substr(0, name.size() - 1));
        if (name.size() > 1 && name.starts_with('"') && name.ends_with('"'))
            name = name.substr(1, name.size() - 2);
        if (!name.empty()) entries.push_back({std::string(name), fmt::format("{}:{}", file.name(), i + 1)});
    }
    return entries;
}

}  // namespace

std::vector<KnownEntry> read_known_failing(const std::string& path, const GameKit& game,
                                           const std::vector<std::string>& scenarios) {
    constexpr std::size_t most_entries = 2'000;
    std::vector<std::string_view> names(scenarios.begin(), scenarios.end());
    const auto clauses = clauses_of(game.name());
    for (const ClauseText* clause : clauses) {
        if (clause->is_testable()) names.push_back(clause->id);
    }

    std::vector<KnownEntry> entries = read_entries(path);
    if (entries.size() > most_entries) throw BadInput(path + ": has more than the limit of 2,000 entries");
    for (KnownEntry& entry : entries) {
        const auto clause = std::ranges::find(clauses, entry.name, &ClauseText::id);
        if (std::ranges::find(names, entry.name) == names.end()) {
            entry.unknown = entry.name.starts_with("generated-")
                                ? "generated games change between releases; list the clause instead"
                                : printable(unknown_name("scenario or clause", entry.name, names));
        } else if (clause != clauses.end()) {
            entry.clause = (*clause)->clause;
        }
    }
    return entries;
}

}  // namespace turnspec
