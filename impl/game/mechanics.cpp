#include "impl/game/mechanics.hpp"

#include <algorithm>
#include <map>
#include <set>

#include <fmt/format.h>

#include "impl/support/embedded.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

struct MechanicsTable {
    std::vector<std::string> names;
    std::multimap<std::string, std::size_t, std::less<>> rows_by_word;
};

/// A row is a name, and then words in backticks.
MechanicsTable read_mechanics(std::string_view page) {
    MechanicsTable table;
    for (const std::string_view line : split(page, '\n')) {
        const std::vector<std::string_view> cells = split(line, '|');
        if (cells.size() != 4 || !trimmed(cells[2]).starts_with('`')) continue;
        const std::vector<std::string_view> parts = split(cells[2], '`');
        for (std::size_t i = 1; i < parts.size(); i += 2)
            table.rows_by_word.emplace(parts[i], table.names.size());
        table.names.emplace_back(trimmed(cells[1]));
    }
    return table;
}

const MechanicsTable& mechanics_table(const GameKit& game) {
    static const auto tables = [] {
        std::map<std::string_view, MechanicsTable> by_game;
        for (const auto& [path, text] : embedded_under("spec/")) {
            if (path.ends_with("/mechanics.md")) by_game[split(path, '/').at(1)] = read_mechanics(text);
        }
        return by_game;
    }();
    return tables.at(game.name());
}

class MechanicsFinder {
  public:
    explicit MechanicsFinder(const CardLibrary& library)
        : library_(library), table_(mechanics_table(library.game())) {}

    void read_card(std::string_view card) {
        const json::value* definition = library_.definition(card);
        if (definition == nullptr || !cards_.insert(card).second) return;
        for (const auto& entry : definition->as_object()) read("card", entry.key(), entry.value());
    }

    [[nodiscard]] std::vector<std::string> found() const {
        std::vector<std::string> names;
        for (const std::size_t row : rows_) names.push_back(table_.names[row]);
        names.insert(names.end(), unlisted_.begin(), unlisted_.end());
        return names;
    }

  private:
    void read(std::string_view parent, std::string_view key, const json::value& value) {
        if (const json::array* items = value.if_array()) {
            for (const json::value& item : *items) read(parent, key, item);
            return;
        }
        if (value.is_null()) return;
        look_up(parent, key);
        if (const json::object* inner = value.if_object()) {
            for (const auto& entry : *inner) read(key, entry.key(), entry.value());
            return;
        }
        const std::string text = value.is_string() ? std::string(value.get_string()) : json::serialize(value);
        const std::string word = fmt::format("{}: {}", key, text);
        if (!look_up(parent, word) && has_word("op when", key)) unlisted_.insert(word);
        if (value.is_string() && has_word("card creature takes", key)) read_card(value.get_string());
    }

    bool look_up(std::string_view parent, std::string_view word) {
        bool is_listed = false;
        for (const std::string& spelling : {std::string(word), fmt::format("{}.{}", parent, word)}) {
            for (auto [row, end] = table_.rows_by_word.equal_range(spelling); row != end; ++row) {
                rows_.insert(row->second);
                is_listed = true;
            }
        }
        return is_listed;
    }

    const CardLibrary& library_;
    const MechanicsTable& table_;
    std::set<std::string_view> cards_;
    std::set<std::size_t> rows_;
    std::set<std::string> unlisted_;
};

}  // namespace

std::vector<std::string> mechanics_of(const GameKit& game) { return mechanics_table(game).names; }

std::vector<std::string> mechanics_of(const CardLibrary& library, std::string_view card) {
    MechanicsFinder finder(library);
    finder.read_card(card);
    return finder.found();
}

}  // namespace turnspec
