#include "impl/files/known_failing.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/json/codec.hpp"
#include "impl/support/text.hpp"
#include "impl/system/input.hpp"

namespace turnspec {
namespace {

/// Enough to name every built-in scenario and every clause.
constexpr std::size_t most_entries = 5'000;
constexpr std::size_t most_lines = 100'000;

std::string_view without_comment(std::string_view line) {
    return trimmed(line.substr(0, std::min(line.find('#'), line.find("//"))));
}

std::vector<KnownEntry> read_entries(const std::string& path) {
    TextInput file(path);
    std::vector<std::string> lines;
    while (const auto line = file.line()) {
        lines.emplace_back(*line);
        if (lines.size() > most_lines)
            throw BadInput(printable(path) + ": has more than the limit of 100,000 lines");
    }
    const auto first =
        std::ranges::find_if(lines, [](std::string_view line) { return !without_comment(line).empty(); });

    std::vector<KnownEntry> entries;
    if (first != lines.end() && (trimmed(*first).starts_with('[') || trimmed(*first).starts_with("/*"))) {
        from_source(file.name(), [&] {
            const json::value list = parse_json(fmt::to_string(fmt::join(lines, "\n")));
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

/// The word that follows the name.
void read_qualifier(KnownEntry& entry, std::string_view word, const GameKit& game) {
    if (word.starts_with('/')) {
        std::ignore = game.state_shape().at(word);
        entry.pointer.emplace(word);
        return;
    }
    entry.by_chance = word == by_chance_word;
    entry.kind = named<Failure::Kind>(word);
    std::vector<std::string_view> words = names_of<Failure::Kind>();
    words.push_back(by_chance_word);
    if (!entry.by_chance && !entry.kind)
        throw BadInput(unknown_name("kind of failure", word, words) + " A JSON Pointer begins with /");
    if (entry.clause && entry.kind && Failure{*entry.kind}.ends_port())
        throw BadInput(fmt::format("a {} can be listed for a scenario, but not for a clause", word));
}

void resolve(KnownEntry& entry, const GameKit& game, const std::vector<std::string_view>& names) {
    const auto is_name = [&](std::string_view text) {
        return std::ranges::any_of(names, [&](std::string_view name) { return names_case(text, name); });
    };
    const auto bare = [&](std::string_view text) {
        const std::string prefix = fmt::format("{}/", game.name());
        return text.starts_with(prefix) && !is_name(text) ? text.substr(prefix.size()) : text;
    };
    // A name may have spaces of its own.
    std::string_view name = bare(entry.text);
    std::string_view qualifier;
    if (const std::size_t gap = name.find_last_of(" \t"); gap != std::string_view::npos && !is_name(name)) {
        qualifier = name.substr(gap + 1);
        name = trimmed(name.substr(0, gap));
    }
    if (name.starts_with("generated-") && !is_name(name))
        throw BadInput("generated games change between releases; list the clause instead");
    if (!is_name(name)) throw BadInput(unknown_name("scenario or clause", name, names));

    const auto clauses = clauses_of(game.name());
    if (const auto clause = std::ranges::find(clauses, name, &ClauseText::id); clause != clauses.end()) {
        entry.clause = (*clause)->clause;
    } else {
        entry.case_name = name;
    }
    if (!qualifier.empty()) read_qualifier(entry, qualifier, game);
}

}  // namespace

std::vector<KnownEntry> read_known_failing(const std::string& path, const GameKit& game,
                                           const std::vector<std::string>& cases) {
    std::vector<std::string_view> names(cases.begin(), cases.end());
    for (const ClauseText* clause : clauses_of(game.name())) names.push_back(clause->id);

    std::vector<KnownEntry> entries = read_entries(path);
    if (entries.size() > most_entries)
        throw BadInput(printable(path) + ": has more than the limit of 5,000 entries");
    for (KnownEntry& entry : entries) {
        try {
            resolve(entry, game, names);
        } catch (const BadInput& fault) {
            entry = {entry.text, entry.place};
            entry.unknown = printable(fault.what());
        }
    }
    return entries;
}

}  // namespace turnspec
