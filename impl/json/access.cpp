#include <cmath>

#include <fmt/format.h>

#include "impl/json/json.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

[[noreturn]] void expected(std::string_view kind, const json::value& found) {
    throw BadInput(fmt::format("expected {}, found {}", kind, shown(found)));
}

}  // namespace

std::optional<std::int64_t> integer_of(const json::value& value) {
    if (value.is_int64()) return value.get_int64();
    constexpr double largest_exact = 9007199254740992.0;
    if (value.is_uint64() && value.get_uint64() <= static_cast<std::uint64_t>(largest_exact))
        return value.get_uint64();
    const double* number = value.if_double();
    if (number == nullptr || !(std::abs(*number) <= largest_exact)) return std::nullopt;
    if (*number != std::round(*number)) return std::nullopt;
    return static_cast<std::int64_t>(*number);
}

const json::object& as_object(const json::value& value) {
    if (!value.is_object()) expected("an object", value);
    return value.get_object();
}

const json::array& as_array(const json::value& value) {
    if (!value.is_array()) expected("a list", value);
    return value.get_array();
}

std::string_view as_text(const json::value& value) {
    if (!value.is_string()) expected("a string", value);
    return value.get_string();
}

bool as_boolean(const json::value& value) {
    if (!value.is_bool()) expected("true or false", value);
    return value.get_bool();
}

std::int64_t as_integer(const json::value& value, std::int64_t least, std::int64_t most) {
    const auto integer = integer_of(value);
    if (!integer || *integer < least || *integer > most)
        expected(fmt::format("an integer from {} to {}", least, most), value);
    return *integer;
}

const json::value& member(const json::object& object, std::string_view key) {
    const json::value* value = object.if_contains(key);
    demand(value != nullptr, key, "is missing");
    return *value;
}

std::string_view text_member(const json::object& object, std::string_view key) {
    const json::value& value = member(object, key);
    return within(key, [&] { return as_text(value); });
}

void allow_keys(const json::object& object, std::string_view keys) {
    for (const auto& entry : object) {
        const std::string_view key = entry.key();
        if (!has_word(keys, key)) demand(false, key, unknown_name("key", key, split(keys, ' ')));
    }
}

void require_keys(const json::object& object, std::string_view keys) {
    if (keys.empty()) return;
    for (const std::string_view key : split(keys, ' '))
        demand(!member(object, key).is_null(), key, "cannot be null");
}

void check_format(const json::object& file) {
    const json::value& format = member(file, "format");
    demand(integer_of(format) == format_version, "format",
           fmt::format("is {}, and this release reads format {}", shown(format), format_version));
}

const json::value* at_pointer(const json::value& root, std::string_view pointer) {
    boost::system::error_code error;
    return root.find_pointer(pointer, error);
}

}  // namespace turnspec
