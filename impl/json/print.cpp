#include <fmt/format.h>

#include "impl/json/json.hpp"
#include "impl/support/text.hpp"

namespace turnspec {
namespace {

constexpr std::size_t line_width = 100;

/// Calls `visit(label, item)` for each item of an object or array. The label is `"key": ` or empty.
void for_each_item(const json::value& container, auto visit) {
    if (const json::object* object = container.if_object()) {
        for (const auto& [key, item] : *object) visit(json::serialize(json::string(key)) + ": ", item);
    } else {
        for (const json::value& item : container.get_array()) visit(std::string(), item);
    }
}

/// The value on one line. It gives up, with a text that is too long, once it has passed the limit.
std::string on_one_line(const json::value& value, std::size_t limit) {
    if (!value.is_structured()) return json::serialize(value);
    std::string text;
    for_each_item(value, [&](const std::string& label, const json::value& item) {
        if (text.size() <= limit) text += (text.empty() ? "" : ", ") + label + on_one_line(item, limit);
    });
    return value.is_object() ? "{" + text + "}" : "[" + text + "]";
}

void write(std::string& text, const json::value& value, std::size_t depth) {
    const std::string line = on_one_line(value, line_width);
    if (!value.is_structured() || line.size() <= line_width) {
        text += line;
        return;
    }
    const char* separator = value.is_object() ? "{\n" : "[\n";
    for_each_item(value, [&](const std::string& label, const json::value& item) {
        text += std::exchange(separator, ",\n") + std::string(depth + 1, ' ') + label;
        write(text, item, depth + 1);
    });
    text += value.is_object() ? '}' : ']';
}

}  // namespace

std::string pretty(const json::value& value) {
    std::string text;
    write(text, value, 0);
    return well_encoded(text) + '\n';
}

std::string shown(const json::value& value) {
    constexpr std::size_t limit = 200;
    const auto integer = integer_of(value);
    if (!integer && value.is_double()) return fmt::to_string(value.get_double());
    return integer ? std::to_string(*integer) : printable(abridged(on_one_line(value, limit), limit));
}

}  // namespace turnspec
