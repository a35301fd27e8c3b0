#include <algorithm>

#include <fmt/format.h>
#include <boost/json/basic_parser_impl.hpp>

#include "impl/json/builder.hpp"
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

using Parser = json::basic_parser<ValueBuilder>;

/// Returns how far it got. Boost.JSON 1.81 reads on past a comment that ends in two stars, so the text is cut
/// before each such slash, and an open comment is given a lone star there. No piece may end with a comment,
/// since the parser would then look past it.
std::size_t feed(Parser& parser, std::string_view text, boost::system::error_code& error) {
    constexpr std::string_view two_stars = "**/";
    const auto write = [&](std::string_view piece, bool has_more) {
        // Its count is wild if the piece ends inside a comment that comes before the document.
        return std::min(parser.write_some(has_more, piece.data(), piece.size(), error), piece.size());
    };
    std::size_t done = 0;
    for (std::size_t stars = 0; (stars = text.find(two_stars, done)) != std::string_view::npos;) {
        const std::size_t end = stars + two_stars.find('/');
        done += write(text.substr(done, end - done), true);
        if (error || done < end) return done;
        if (parser.handler().open_comment_bytes() > 0) write(" *", true);
    }
    return done + write(text.substr(done), false);
}

json::value parse(std::string_view text, json::storage_ptr storage, bool any_bytes,
                  bool refuses_repeated_keys) {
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
    options.allow_comments = true;
    Parser parser(options, std::move(storage), refuses_repeated_keys);
    boost::system::error_code error;
    const std::size_t offset = feed(parser, text, error);

    if (const auto& key = parser.handler().repeated_key()) {
        fail_at(text, text.rfind('"', offset - 1),
                fmt::format("the key {} is given twice", abridged(json::serialize(json::string(*key)))));
    }
    const std::size_t comment = text.size() - std::min(text.size(), parser.handler().open_comment_bytes());
    if (error == json::error::incomplete && text.substr(comment, 2) == "/*")
        fail_at(text, comment, "the comment is never closed");
    if (error || offset < text.size()) fail_at(text, offset, syntax_problem(text, offset, error));
    return parser.handler().release();
}

}  // namespace

json::value parse_json(std::string_view text, json::storage_ptr storage, bool any_bytes) {
    return parse(text, std::move(storage), any_bytes, false);
}

json::value parse_document(std::string_view text) { return parse(text, {}, false, true); }

std::optional<std::string_view> next_json_text(Lines& input) {
    while (const auto line = input.line()) {
        std::string_view text = trimmed(*line);
        const bool is_comment = text.starts_with("//") || text.starts_with('#') ||
                                (text.starts_with("/*") && text.find("*/") == text.size() - 2);
        if (text.empty() || is_comment) continue;
        if (text.ends_with(',')) text.remove_suffix(1);
        return text;
    }
    return std::nullopt;
}

std::optional<json::value> next_json_line(Lines& input) {
    const auto text = next_json_text(input);
    if (!text) return std::nullopt;
    return from_source(input.place(), [&] { return parse_document(*text); });
}

}  // namespace turnspec
