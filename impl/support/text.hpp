// Small operations on text, above all those that keep other people's text harmless.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace turnspec {

/// Valid UTF-8 on one line, with every control code and bad byte spelt out as \xNN.
[[nodiscard]] std::string printable(std::string_view text);
/// Valid UTF-8, with a question mark for each byte that is not.
[[nodiscard]] std::string well_encoded(std::string_view text);
/// Like `printable`, for each line.
[[nodiscard]] std::string printable_lines(std::string_view text);
/// Text for a log that a CI system reads, with one character spelt out as \xNN in each `::error::`,
/// `##[group]`,
/// `##vso[`, `##teamcity[` and their like. It is for whole lines, whose parts are `printable` already.
[[nodiscard]] std::string without_ci_commands(std::string_view text);
/// Text for XML or HTML, as content or in a quoted attribute.
[[nodiscard]] std::string markup_escaped(std::string_view text);
/// One word of a POSIX shell command.
[[nodiscard]] std::string shell_quoted(std::string_view word);
/// One segment of a JSON Pointer.
[[nodiscard]] std::string pointer_segment(std::string_view key);
/// The beginning of a long text.
[[nodiscard]] std::string abridged(std::string_view text, std::size_t limit = 120);

[[nodiscard]] std::string_view trimmed(std::string_view text);
/// The parts between separators, empty ones included.
[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);
/// The word as a part of `words`, which have spaces between them, or else nothing.
[[nodiscard]] constexpr std::string_view word_in(std::string_view words, std::string_view word) {
    for (std::size_t start = 0; start < words.size();) {
        const std::size_t end = std::min(words.find(' ', start), words.size());
        if (const std::string_view one = words.substr(start, end - start); one == word) return one;
        start = end + 1;
    }
    return {};
}
[[nodiscard]] constexpr bool has_word(std::string_view words, std::string_view word) {
    return !word_in(words, word).empty();
}
/// The number, if the text is all decimal digits and the type holds it.
template <class Number>
[[nodiscard]] std::optional<Number> whole_number(std::string_view text) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}
/// "1 case", "2 cases".
[[nodiscard]] std::string counted(std::size_t number, std::string_view noun);

[[nodiscard]] std::size_t edit_distance(std::string_view a, std::string_view b);
[[nodiscard]] std::string_view nearest(std::string_view name, const std::vector<std::string_view>& valid);
/// `unknown card "blot"; did you mean "bolt"?`
[[nodiscard]] std::string unknown_name(std::string_view what, std::string_view name,
                                       const std::vector<std::string_view>& valid);

}  // namespace turnspec
