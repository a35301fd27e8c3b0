#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "impl/json/json.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

constexpr std::size_t max_depth = 64;
constexpr std::size_t max_values =
    2'000'000;  // each takes far more memory than the byte or two that spell it

[[noreturn]] void fail_at(std::string_view text, std::size_t offset, std::string_view problem) {
    const std::string_view before = text.substr(0, offset);
    const auto line = std::ranges::count(before, '\n') + 1;
    const std::size_t column = before.size() - (before.rfind('\n') + 1) + 1;
    const bool one_line = text.find('\n') == std::string_view::npos;
    throw BadInput(one_line ? fmt::format("column {}: {}", column, problem)
                            : fmt::format("line {}, column {}: {}", line, column, problem));
}

std::string syntax_problem(std::string_view text, std::size_t offset,
                           const boost::system::error_code& error) {
    if (error == json::error::too_deep) return "nested deeper than the limit of 64";
    if (error == json::error::incomplete) return "the JSON ends too soon";
    const std::string_view rest = text.substr(std::min(offset, text.size()));
    const std::string near = abridged(rest.substr(0, rest.find_first_of("\r\n")), 24);
    const bool bad_bytes =
        !rest.empty() && static_cast<unsigned char>(rest[0]) > 0x7f && printable(near).starts_with('\\');
    return bad_bytes ? "not valid UTF-8; save the file as UTF-8" : fmt::format("not valid JSON at: {}", near);
}

/// Where the string or comment that begins at `start` ends.
std::size_t end_of_token(std::string_view text, std::size_t start) {
    if (text.substr(start, 2) == "//") return std::min(text.find('\n', start), text.size());
    if (text.substr(start, 2) == "/*") {
        const std::size_t close = text.find("*/", start + 2);
        if (close == std::string_view::npos) fail_at(text, start, "the comment is never closed");
        return close + 1;
    }
    std::size_t end = start + 1;
    while (end < text.size() && text[end] != '"') end += text[end] == '\\' ? 2 : 1;
    return end;
}

/// Boost.JSON 1.81 reads on past a comment that ends in two stars, so it is given spaces for comments.
std::string with_comments_blanked(std::string_view text) {
    std::string blanked(text);
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool is_comment = text.substr(i, 2) == "//" || text.substr(i, 2) == "/*";
        if (!is_comment && text[i] != '"') continue;
        const std::size_t start = std::exchange(i, end_of_token(text, i));
        if (is_comment) std::fill_n(&blanked[start], std::min(i + 1, text.size()) - start, ' ');
    }
    return blanked;
}

/// The parser keeps the last of two equal keys without a word, and so would lose the first.
void refuse_repeated_keys(std::string_view valid_json) {
    std::vector<std::set<std::string_view>> open_objects;
    std::string_view last_string;
    for (std::size_t i = 0; i < valid_json.size(); ++i) {
        const char letter = valid_json[i];
        if (letter == '"' || letter == '/') {
            const std::size_t start = std::exchange(i, end_of_token(valid_json, i));
            if (letter == '"') last_string = valid_json.substr(start, i - start + 1);
        } else if (letter == '{') {
            open_objects.emplace_back();
        } else if (letter == '}') {
            open_objects.pop_back();
        } else if (letter == ':' && !open_objects.back().insert(last_string).second) {
            fail_at(valid_json, static_cast<std::size_t>(last_string.data() - valid_json.data()),
                    fmt::format("the key {} is given twice", abridged(last_string)));
        }
    }
}

/// Cards and inputs go to a port as they were read, and it should get 2 where the file has 2.0.
void make_whole_numbers_integers(json::value& value) {
    if (json::array* items = value.if_array()) {
        for (json::value& item : *items) make_whole_numbers_integers(item);
    } else if (json::object* members = value.if_object()) {
        for (auto& member : *members) make_whole_numbers_integers(member.value());
    } else if (const auto integer = integer_of(value)) {
        value = *integer;
    }
}

}  // namespace

json::value parse_json(std::string_view text, json::storage_ptr storage, bool any_bytes) {
    const auto starts_value = [](char letter) { return letter == ',' || letter == '[' || letter == '{'; };
    if (text.size() > max_values &&
        static_cast<std::size_t>(std::ranges::count_if(text, starts_value)) > max_values) {
        throw BadInput("holds more than the limit of 2,000,000 values");
    }
    if (trimmed(text).empty()) throw BadInput("is empty");

    json::parse_options options;
    options.max_depth = max_depth;
    options.allow_invalid_utf8 = any_bytes;
    options.allow_trailing_commas = true;
    std::array<unsigned char, 1 << 12> stack;
    json::stream_parser parser({}, options, stack.data(), stack.size());
    parser.reset(std::move(storage));

    // A port's replies seldom hold a slash, and are then not copied.
    const std::string blanked = text.find('/') == std::string_view::npos ? "" : with_comments_blanked(text);
    boost::system::error_code error;
    const std::size_t offset =
        parser.write(blanked.empty() ? text.data() : blanked.data(), text.size(), error);
    if (!error && !parser.done()) parser.finish(error);
    if (error) fail_at(text, offset, syntax_problem(text, offset, error));
    return parser.release();
}

json::value parse_document(std::string_view text) {
    json::value value = parse_json(text);
    refuse_repeated_keys(text);
    make_whole_numbers_integers(value);
    return value;
}

std::optional<json::value> next_json_line(Lines& input) {
    while (const auto line = input.line()) {
        std::string_view text = trimmed(*line);
        const bool is_comment = text.starts_with("//") || text.starts_with('#') ||
                                (text.starts_with("/*") && text.find("*/") == text.size() - 2);
        if (text.empty() || is_comment) continue;
        if (text.ends_with(',')) text.remove_suffix(1);
        return from_source(input.place(), [&] {
            json::value value = parse_json(text);
            refuse_repeated_keys(text);
            return value;
        });
    }
    return std::nullopt;
}

}  // namespace turnspec
