// Puts back what a serialiser has left out for being empty.
#include "impl/json/shape.hpp"

namespace turnspec {
namespace {

/// What a missing key stands for. Null if it can stand for nothing, as for a name.
json::value empty_value(const Field& field, const json::value* expected) {
    const Shape& shape = field.shape;
    const json::value* type = shape.schema.if_contains("type");
    if (shape.nullable || field.omitted) {
        // An optional key may refer to a piece, whose id can be 0 in the engine alone.
        const auto wanted = expected == nullptr ? std::nullopt : integer_of(*expected);
        const bool is_zero = wanted && (*wanted == 0 || field.omitted);
        return is_zero ? json::value(0) : json::value();
    }
    if (shape.kind == Shape::Kind::list) return json::array();
    if (shape.kind != Shape::Kind::value) return json::object();
    if (type != nullptr && *type == "integer") return 0;
    if (type != nullptr && *type == "boolean") return false;
    return nullptr;
}

void fill(const Shape& shape, const json::value* expected, json::value& given, bool bookkeeping);

void fill_items(const Shape& item, const json::array& expected, json::array& given, bool bookkeeping) {
    const ItemsById by_id(expected);
    for (std::size_t i = 0; i < given.size(); ++i) {
        const json::value* counterpart = by_id.like(given[i]);
        fill(item, counterpart != nullptr ? counterpart : expected.if_contains(i), given[i], bookkeeping);
    }
}

void fill(const Shape& shape, const json::value* expected, json::value& given, bool bookkeeping) {
    if (shape.kind == Shape::Kind::list && given.is_array()) {
        const json::array none;
        const bool is_list = expected != nullptr && expected->is_array();
        fill_items(shape.item.front(), is_list ? expected->get_array() : none, given.get_array(),
                   bookkeeping);
    }
    if (!given.is_object()) return;
    json::object& keys = given.get_object();
    const json::object* expected_keys = expected == nullptr ? nullptr : expected->if_object();
    for (const Field& field : shape.fields) {
        const json::value* wanted =
            expected_keys == nullptr ? nullptr : expected_keys->if_contains(field.key);
        if (!keys.contains(field.key) || keys.at(field.key).is_null()) {
            json::value empty = empty_value(field, wanted);
            const bool has_value = !empty.is_null() || (field.shape.nullable && !field.omitted);
            if (!has_value || (field.bookkeeping && !bookkeeping)) {
                keys.erase(field.key);
                continue;
            }
            keys[field.key] = std::move(empty);
        }
        fill(field.shape, wanted, keys.at(field.key), bookkeeping);
    }
}

}  // namespace

json::value with_empties(const Shape& shape, const json::value* expected, json::value given,
                         bool bookkeeping) {
    fill(shape, expected, given, bookkeeping);
    return given;
}

}  // namespace turnspec
