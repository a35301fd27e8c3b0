// Parsing, printing and picking apart JSON, with errors that name their place.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <boost/json.hpp>

#include "impl/support/errors.hpp"
#include "impl/support/lines.hpp"

namespace turnspec {

namespace json = boost::json;

/// The version of every file that turnspec reads or writes, and of the port protocol.
inline constexpr int format_version = 1;
inline constexpr int protocol_version = 1;

/// Parses one document, which may have comments and trailing commas. With `any_bytes`, its strings
/// need not be UTF-8. Throws BadInput.
[[nodiscard]] json::value parse_json(std::string_view text, json::storage_ptr storage = {},
                                     bool any_bytes = false);
/// A whole file, in which no key may be given twice. Throws BadInput.
[[nodiscard]] json::value parse_document(std::string_view text);
/// The text of the next document of a JSON-lines file, past blank lines and comments.
[[nodiscard]] std::optional<std::string_view> next_json_text(Lines& input);
/// The same, parsed.
[[nodiscard]] std::optional<json::value> next_json_line(Lines& input);

/// Indented, but with whatever fits on one line kept there.
[[nodiscard]] std::string pretty(const json::value& value);
/// A value for a message: short, and safe on a terminal.
[[nodiscard]] std::string shown(const json::value& value);

/// The value as an integer, if it is one in any spelling: 1, 1.0 or 1e0.
[[nodiscard]] std::optional<std::int64_t> integer_of(const json::value& value);

// Each of these throws BadInput for a value of another kind.
[[nodiscard]] const json::object& as_object(const json::value& value);
[[nodiscard]] const json::array& as_array(const json::value& value);
[[nodiscard]] std::string_view as_text(const json::value& value);
[[nodiscard]] bool as_boolean(const json::value& value);
[[nodiscard]] std::int64_t as_integer(const json::value& value, std::int64_t least, std::int64_t most);

/// The member with this key. Throws BadInput if there is none.
[[nodiscard]] const json::value& member(const json::object& object, std::string_view key);
[[nodiscard]] std::string_view text_member(const json::object& object, std::string_view key);
/// Throws for a key that is not among these, which have spaces between them.
void allow_keys(const json::object& object, std::string_view keys);
/// Throws unless each of these keys is there and is not null.
void require_keys(const json::object& object, std::string_view keys);
/// Throws unless the file's `format` is one that this release reads.
void check_format(const json::object& file);

/// The value at a JSON Pointer, or null.
[[nodiscard]] const json::value* at_pointer(const json::value& root, std::string_view pointer);

}  // namespace turnspec
