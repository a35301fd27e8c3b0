#include "impl/games/sanctum/deck_lists/entries.hpp"

#include <algorithm>
#include <array>

#include <turnspec/core/amount.hpp>
#include <turnspec/core/card_set.hpp>

#include "impl/support/text.hpp"

namespace turnspec::sanctum {
namespace {

constexpr std::string_view digit_marks = "0123456789";
/// What may stand between a count and a name, or around both.
constexpr std::string_view gap_marks = " \t,;:|=*-\"()[]";
constexpr std::string_view column_marks = " \t,;";

constexpr auto typographic_marks = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"\u00d7", " x "}, {"\u2715", " x "}, {"\u00a0", " "},  {"\u2009", " "},  {"\u202f", " "},
    {"\u3000", " "},   {"\u200b", ""},    {"\ufeff", ""},   {"\u2018", "'"},  {"\u2019", "'"},
    {"\u02bc", "'"},   {"\u00b4", "'"},   {"\u201c", "\""}, {"\u201d", "\""}, {"\u2010", "-"},
    {"\u2011", "-"},   {"\u2013", "-"},   {"\u2014", "-"},  {"\u2212", "-"},  {"\u2022", "*"},
});

bool begins_with_one_of(std::string_view text, std::string_view marks) {
    return text.find_first_of(marks) == 0;
}

bool ends_with_one_of(std::string_view text, std::string_view marks) {
    return !text.empty() && marks.find(text.back()) != std::string_view::npos;
}

std::string_view without_gaps(std::string_view text) {
    while (begins_with_one_of(text, gap_marks)) text.remove_prefix(1);
    while (ends_with_one_of(text, gap_marks)) text.remove_suffix(1);
    return text;
}

Reading reading_of(std::string_view digits, std::string_view name, bool is_sure) {
    constexpr int too_many = max_deck + 1;
    return {std::string(without_gaps(name)), std::min(whole_number<int>(digits).value_or(too_many), too_many),
            is_sure};
}

/// "4 Fireball", "4x Fireball", "x4 Fireball" and "(4) Fireball".
void read_leading_count(std::string_view entry, std::vector<Reading>& readings) {
    const std::size_t start = entry.find_first_of(digit_marks);
    const std::size_t end = entry.find_first_not_of(digit_marks, start);
    if (end == std::string_view::npos) return;
    const std::string_view before = entry.substr(0, start);
    const std::string_view digits = entry.substr(start, end - start);
    const std::string_view after = entry.substr(end);
    const bool follows_x = has_word("x X", without_gaps(before));
    // "1. Fireball" and "1) Fireball" are the first of a numbered list, and say nothing of copies.
    const bool is_ordinal = after.starts_with('.') || (after.starts_with(')') && !before.ends_with('('));
    if ((!follows_x && !without_gaps(before).empty()) || before.ends_with('-') || is_ordinal) return;

    const std::string_view name = without_gaps(after);
    const bool has_x = begins_with_one_of(name, "xX");
    if (has_x && begins_with_one_of(name.substr(1), gap_marks)) {
        readings.push_back(reading_of(digits, name.substr(1), true));
        return;
    }
    const bool is_sure = follows_x || (digits.size() == 1 && begins_with_one_of(after, column_marks));
    readings.push_back(reading_of(digits, name, is_sure));
    if (has_x) readings.push_back(reading_of(digits, name.substr(1), false));
}

/// "Fireball x4", "Fireball 4x", "Fireball (4)" and "Fireball, 4".
void read_trailing_count(std::string_view entry, std::vector<Reading>& readings) {
    entry = without_gaps(entry);
    const bool ends_in_x = ends_with_one_of(entry, "xX");
    if (ends_in_x) entry = trimmed(entry.substr(0, entry.size() - 1));
    const std::size_t last_of_name = entry.find_last_not_of(digit_marks);
    if (last_of_name == std::string_view::npos || last_of_name + 1 == entry.size()) return;
    const std::string_view digits = entry.substr(last_of_name + 1);
    const std::string_view before = entry.substr(0, last_of_name + 1);
    if (ends_with_one_of(before, "-.")) return;

    const std::string_view name = without_gaps(before);
    const bool has_x = ends_with_one_of(name, "xX");
    const std::string_view short_of_x = name.substr(0, name.size() - 1);
    const bool x_stands_alone = has_x && ends_with_one_of(short_of_x, gap_marks);
    if (x_stands_alone) readings.push_back(reading_of(digits, short_of_x, true));
    if (ends_with_one_of(before, gap_marks)) readings.push_back(reading_of(digits, name, ends_in_x));
    if (has_x && !x_stands_alone) readings.push_back(reading_of(digits, short_of_x, false));
}

}  // namespace

std::string plain_entry(std::string_view line) {
    std::string plain;
    for (line = line.substr(0, std::min(line.find('#'), line.find("//"))); !line.empty();) {
        const auto* const mark = std::ranges::find_if(
            typographic_marks, [&](const auto& one) { return line.starts_with(one.first); });
        const bool is_typographic = mark != typographic_marks.end();
        plain += is_typographic ? mark->second : line.substr(0, 1);
        line.remove_prefix(is_typographic ? mark->first.size() : 1);
    }
    return std::string(trimmed(plain));
}

std::vector<Reading> counted_readings(std::string_view entry) {
    std::vector<Reading> readings;
    read_leading_count(entry, readings);
    read_trailing_count(entry, readings);
    return readings;
}

}  // namespace turnspec::sanctum
