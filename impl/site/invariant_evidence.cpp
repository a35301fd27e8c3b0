#include "impl/site/invariant_evidence.hpp"

#include <fmt/format.h>
#include <boost/algorithm/string/replace.hpp>

#include "impl/site/addresses.hpp"
#include "impl/site/evidence.hpp"
#include "impl/site/html.hpp"
#include "impl/support/text.hpp"

namespace turnspec::site {
namespace {

/// A comment that begins so says which invariants the tests below it check, as far as the next empty line.
/// It lists ids, and `model`, or `model:GAME`, for all that are in the model's list.
constexpr std::string_view test_mark = "// Invariants: ";

bool names_invariant(std::string_view text, std::string_view id) {
    const std::size_t at = text.find(id);
    if (at == std::string_view::npos) return false;
    const std::string_view after = text.substr(at + id.size(), 1);
    return after.find_first_of("-abcdefghijklmnopqrstuvwxyz") == std::string_view::npos;
}

/// In the model's list, an invariant's predicate follows its clause, on this line or the next.
std::optional<CodeLine> predicate_listed_at(const CodeLine& line, const CodeLine& next) {
    const std::string entry = fmt::format("{} {}", line.text, next.text);
    const std::size_t comma = entry.find(',', entry.find(clause_qualifier));
    if (comma == std::string::npos) return std::nullopt;
    const std::string_view name = leading_name(trimmed(std::string_view(entry).substr(comma + 1)));
    const std::string opening = fmt::format("bool {}(", split(name, ':').back());
    for (const CodeLine& other : code_lines()) {
        if (!other.text.starts_with(opening) || other.text.ends_with(';')) continue;
        const GameKit* game = game_of_path(other.path);
        if (game == nullptr || game == game_of_path(line.path)) return other;
    }
    return std::nullopt;
}

std::vector<CodeLine> code_of(std::string_view id) {
    std::vector<CodeLine> found;
    const std::vector<CodeLine>& lines = code_lines();
    for (std::size_t at = 0; at + 1 < lines.size(); ++at) {
        const CodeLine& line = lines[at];
        if (!names_invariant(line.text, id) || line.text.starts_with("//")) continue;
        found.push_back(line);
        if (!line.path.starts_with("model/")) continue;
        if (const auto predicate = predicate_listed_at(line, lines[at + 1]))
            found.insert(found.begin(), *predicate);
    }
    return found;
}

/// As its runner prints it. Empty if the line begins no test.
std::string test_name_in(std::string_view line) {
    const auto between = [&](std::size_t start, char end) {
        return std::string(line.substr(start + 1, line.find(end, start + 1) - start - 1));
    };
    if (line.starts_with("test(\"")) return between(line.find('"'), '"');
    if (!line.starts_with("TEST(") && !line.starts_with("TYPED_TEST(")) return "";
    return boost::replace_all_copy(between(line.find('('), ')'), ", ", ".");
}

std::vector<InvariantEvidence::Test> tests_of(const GameKit& game, std::string_view id, bool is_in_model) {
    const std::string own_model = fmt::format("model:{}", game.name());
    std::vector<InvariantEvidence::Test> tests;
    std::string_view checked;
    for (const CodeLine& line : code_lines()) {
        if (line.text.empty()) checked = "";
        if (line.text.starts_with(test_mark)) checked = line.text.substr(test_mark.size());
        const bool is_checked = has_word(checked, id) ||
                                (is_in_model && (has_word(checked, "model") || has_word(checked, own_model)));
        if (!is_checked) continue;
        if (std::string name = test_name_in(line.text); !name.empty())
            tests.push_back({std::move(name), line});
    }
    return tests;
}

std::size_t line_with(std::string_view path, std::string_view code) {
    const auto file = std::ranges::find(code_files(), path, &EmbeddedFile::path);
    if (file == code_files().end() || file->text.find(code) == std::string_view::npos) return 0;
    return static_cast<std::size_t>(std::ranges::count(file->text.substr(0, file->text.find(code)), '\n')) +
           1;
}

/// In the evidence's tables, the cell under a heading that begins so, in the row that begins with this key.
std::string_view cell_of(std::string_view key, std::string_view heading) {
    for (const Section& section : sections_on_checking()) {
        for (const std::string_view block : blocks_of(section.body)) {
            const auto rows = rows_of(block);
            for (const auto& row : rows) {
                if (slug_of(row.front()) != slug_of(key)) continue;
                for (std::size_t column = 1; column < std::min(row.size(), rows.front().size()); ++column) {
                    if (rows.front()[column].starts_with(heading)) return row[column];
                }
            }
        }
    }
    return "";
}

std::vector<InvariantEvidence::Fault> faults_of(const GameKit& game, std::string_view id) {
    const json::value table = parse_json(cited(fmt::format(".dev/invariants/{}.json", game.name())));
    std::vector<InvariantEvidence::Fault> faults;
    if (!table.get_object().contains(id)) return faults;
    const std::string_view caught = cell_of(id, "Planted faults");
    for (const json::value& value : table.at(id).get_array()) {
        const std::string words(text_member(value.get_object(), "fault"));
        const std::string path(text_member(value.get_object(), "file"));
        std::string size;
        if (const std::size_t at = caught.find(words + " ("); at != std::string_view::npos) {
            const std::string_view rest = caught.substr(at + words.size() + 1);
            size = rest.substr(0, rest.find(')') + 1);
        }
        faults.push_back({words, size, path, line_with(path, text_member(value.get_object(), "text"))});
    }
    return faults;
}

/// Those of each way in which it is checked, and then its own.
std::vector<std::string> bounds_of(std::string_view id) {
    std::vector<std::string> bounds;
    for (const std::string_view check : split(cell_of(id, "Checked"), ',')) {
        const std::string_view limits = cell_of(check, "Bounds");
        if (!limits.empty()) bounds.push_back(fmt::format("**{}:** {}", capitalised(trimmed(check)), limits));
    }
    if (const std::string_view own = cell_of(id, "Further bounds"); !own.empty())
        bounds.push_back(fmt::format("**Further:** {}", own));
    return bounds;
}

}  // namespace

InvariantEvidence invariant_evidence(const GameKit& game, std::string_view id) {
    std::optional<Clause> clause;
    for (const Violation& listed : game.invariants()) {
        if (listed.id == id) clause = listed.clause;
    }
    return {clause, code_of(id), tests_of(game, id, clause.has_value()), faults_of(game, id), bounds_of(id)};
}

std::vector<Section> sections_on_checking() {
    std::vector<Section> found;
    bool is_wanted = false;
    for (const Section& section : sections_of(cited(evidence_path))) {
        if (section.level <= 2)
            is_wanted = section.title == "Invariants" || section.title == "Exhaustive search";
        if (is_wanted) found.push_back(section);
    }
    return found;
}

bool is_table_of_invariants(std::string_view block) {
    const auto rows = rows_of(block);
    return rows.size() > 1 && rows.back().front().find(".invariant.") != std::string_view::npos;
}

}  // namespace turnspec::site
