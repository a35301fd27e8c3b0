// An engine's progress, for a terminal and as JSON.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include "impl/report/progress.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

constexpr std::size_t most_stages_shown = 5;
constexpr std::size_t most_examples = 3;

json::object with_counts(json::object keys, const Progress::Row& row) {
    keys.insert({{"total", row.total},
                 {"offered", row.offered},
                 {"exercised", row.exercised},
                 {"failing", row.failing}});
    return keys;
}

json::array rows_as_json(std::string_view key, const std::vector<Progress::Row>& rows) {
    json::array list;
    for (const Progress::Row& row : rows) list.emplace_back(with_counts(json::object{{key, row.name}}, row));
    return list;
}

std::string rows_in_words(std::string_view heading, const std::vector<Progress::Row>& rows,
                          std::size_t width) {
    std::string text =
        fmt::format("      {:<{}}  {:>5}  {:>7}  {:>9}\n", heading, width, "cards", "offered", "exercised");
    for (const Progress::Row& row : rows) {
        text += fmt::format("        {:<{}}  {:>5}  {:>7}  {:>9}{}\n", printable(row.name), width - 2,
                            row.total, row.offered, row.exercised,
                            row.failing > 0 ? fmt::format("  {} wrong", row.failing) : "");
    }
    return text;
}

std::string some_of(const CardList& cards) {
    const std::span<const std::string> shown = std::span(cards).first(std::min(cards.size(), most_examples));
    return printable(
        fmt::format("{} {}", shown.size() < cards.size() ? ", such as" : ":", fmt::join(shown, ", ")));
}

}  // namespace

json::object progress_as_json(const Progress& progress) {
    json::object keys = with_counts({}, progress.all);
    keys["houses"] = rows_as_json("house", progress.houses);
    keys["mechanics"] = rows_as_json("mechanic", progress.mechanics);
    keys["going_by"] = progress.goes_by_exercised ? "exercised" : "offered";
    keys["ready"] = json::array(progress.ready.begin(), progress.ready.end());
    json::array& next = keys["next"].emplace_array();
    for (const auto& [mechanic, cards] : progress.next)
        next.emplace_back(
            json::object{{"mechanic", mechanic}, {"unlocks", json::array(cards.begin(), cards.end())}});
    return keys;
}

std::string progress_in_words(const Progress& progress) {
    std::size_t width = std::string_view("By mechanic").size();
    for (const Progress::Row& row : progress.mechanics) width = std::max(width, row.name.size() + 2);
    std::string text =
        fmt::format("NOTE  Progress: of the game's {}, {} on offer and {} exercised\n",
                    counted(progress.all.total, "card"), progress.all.offered, progress.all.exercised);
    text += rows_in_words("By house", progress.houses, width) +
            rows_in_words("By mechanic", progress.mechanics, width);
    if (progress.goes_by_exercised)
        text +=
            "      The port declined some cases, so what follows goes by the cards that were exercised.\n";
    if (!progress.ready.empty())
        text += fmt::format("      With no new mechanic: {}{}\n", counted(progress.ready.size(), "more card"),
                            some_of(progress.ready));
    if (!progress.next.empty()) text += "      To build next, in this order:\n";
    for (std::size_t i = 0; i < std::min(progress.next.size(), most_stages_shown); ++i) {
        const auto& [mechanic, cards] = progress.next[i];
        text += fmt::format("        {}. {} unlocks {}{}\n", i + 1, printable(mechanic),
                            cards.empty() ? "no card alone" : counted(cards.size(), "card"),
                            cards.empty() ? "" : some_of(cards));
    }
    if (progress.next.size() > most_stages_shown)
        text += fmt::format("        and {} more, which --json and --html list\n",
                            progress.next.size() - most_stages_shown);
    return text;
}

}  // namespace turnspec
