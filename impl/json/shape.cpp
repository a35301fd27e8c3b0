#include "impl/json/shape.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "impl/support/text.hpp"

namespace turnspec {

std::optional<std::int64_t> item_id(const json::value& item) {
    const json::value* id = item.is_object() ? item.get_object().if_contains("id") : nullptr;
    return id == nullptr ? std::nullopt : integer_of(*id);
}

ItemsById::ItemsById(const json::array& items) {
    for (const json::value& item : items) {
        if (const auto id = item_id(item)) sorted_.emplace_back(*id, &item);
    }
    std::ranges::sort(sorted_);
}

const json::value* ItemsById::like(const json::value& item) const {
    const auto id = item_id(item);
    if (!id) return nullptr;
    const auto found = std::ranges::lower_bound(sorted_, *id, {}, &decltype(sorted_)::value_type::first);
    return found != sorted_.end() && found->first == *id ? found->second : nullptr;
}

Shape::Shape() = default;
Shape::Shape(Kind of_kind, json::object own_schema) : kind(of_kind), schema(std::move(own_schema)) {}

const Field* Shape::field(std::string_view key) const {
    const auto found = std::ranges::find(fields, key, &Field::key);
    return found == fields.end() ? nullptr : &*found;
}

std::vector<std::string_view> Shape::keys() const {
    std::vector<std::string_view> names(fields.size());
    std::ranges::transform(fields, names.begin(), &Field::key);
    return names;
}

bool Shape::may_have_key(std::string_view key) const {
    const bool has_squares = schema.contains("propertyNames");
    return key.find_first_of(has_squares ? "-0123456789" : "abcdefghijklmnopqrstuvwxyz") == 0;
}

const Shape* Shape::child(std::string_view segment) const {
    if (kind != Kind::record) return item.empty() ? nullptr : item.data();
    const Field* found = field(segment);
    return found == nullptr ? nullptr : &found->shape;
}

const Shape& Shape::at(std::string_view pointer) const {
    if (pointer.empty()) return *this;
    if (!pointer.starts_with('/')) throw BadInput("a JSON Pointer begins with /");
    const std::string_view segment = pointer.substr(1, pointer.find('/', 1) - 1);
    const std::string_view rest = pointer.substr(1 + segment.size());
    if (kind == Kind::list && !whole_number<std::size_t>(segment) && segment != "*")
        throw BadInput(fmt::format("\"{}\" is not an index into a list", abridged(segment)));
    if (const Shape* next = child(segment)) return next->at(rest);
    if (segment != "*") throw BadInput(unknown_name("key", segment, keys()));

    // Any field will do. If none does, the first that has fields of its own says what is near.
    for (const Field& any : fields) {
        try {
            return any.shape.at(rest);
        } catch (const BadInput&) {
            continue;
        }
    }
    const auto deep =
        std::ranges::find_if(fields, [](const Field& any) { return !any.shape.fields.empty(); });
    if (deep == fields.end()) throw BadInput("the pointer goes deeper than the state does");
    return deep->shape.at(rest);
}

json::object schema_of(const Shape& shape, bool whole) {
    json::object schema = shape.schema;
    if (shape.kind == Shape::Kind::list) schema["items"] = schema_of(shape.item.front(), whole);
    if (shape.kind == Shape::Kind::map) schema["additionalProperties"] = schema_of(shape.item.front(), whole);
    if (shape.kind == Shape::Kind::record) {
        json::object properties;
        json::array required;
        for (const Field& field : shape.fields) {
            json::object property = schema_of(field.shape, whole);
            if (whole) property["$comment"] = field.bookkeeping ? "bookkeeping" : "observable";
            properties[field.key] = std::move(property);
            if (field.required || (whole && !field.omitted && !field.bookkeeping))
                required.emplace_back(field.key);
        }
        schema["properties"] = std::move(properties);
        if (!required.empty()) schema["required"] = std::move(required);
        if (!whole) schema["additionalProperties"] = false;
    }
    if (!shape.nullable) return schema;
    return {{"anyOf", json::array{std::move(schema), json::object{{"type", "null"}}}}};
}

bool is_slip_of(std::string_view key, std::string_view meant) {
    // Any two short words are alike.
    return meant.size() > 3 && edit_distance(key, meant) <= (meant.size() > 5 ? 2 : 1);
}

json::value known_part(const Shape& shape, const json::value& value, bool refuse_slips,
                       std::vector<std::string>& dropped) {
    if (shape.kind == Shape::Kind::list && value.is_array()) {
        json::array items;
        for (const json::value& item : value.get_array()) {
            items.push_back(within(
                items.size(), [&] { return known_part(shape.item.front(), item, refuse_slips, dropped); }));
        }
        return items;
    }
    if (shape.kind == Shape::Kind::value || shape.kind == Shape::Kind::list || !value.is_object())
        return value;

    json::object known;
    for (const auto& entry : value.get_object()) {
        const std::string_view key = entry.key();
        if (shape.kind == Shape::Kind::map && !shape.may_have_key(key)) continue;
        if (const Shape* inner = shape.child(key)) {
            known[key] =
                within(key, [&] { return known_part(*inner, entry.value(), refuse_slips, dropped); });
            continue;
        }
        const std::string_view near = nearest(key, shape.keys());
        const bool is_slip = is_slip_of(key, near) && !value.get_object().contains(near);
        demand(!(refuse_slips && is_slip), key, unknown_name("key", key, shape.keys()));
        if (std::ranges::find(dropped, key) == dropped.end() && dropped.size() < 20)
            dropped.emplace_back(key);
    }
    return known;
}

json::value without_bookkeeping(const Shape& shape, json::value value) {
    if (shape.kind == Shape::Kind::list && value.is_array()) {
        for (json::value& item : value.get_array())
            item = without_bookkeeping(shape.item.front(), std::move(item));
    }
    if (!value.is_object()) return value;
    for (const Field& field : shape.fields) {
        if (field.bookkeeping) value.get_object().erase(field.key);
        if (json::value* inner = value.get_object().if_contains(field.key))
            *inner = without_bookkeeping(field.shape, std::move(*inner));
    }
    return value;
}

json::value overlaid(const Shape& shape, const json::value& base, const json::value& top) {
    if (shape.kind == Shape::Kind::list && base.is_array() && top.is_array()) {
        json::array items;
        const ItemsById by_id(base.get_array());
        for (const json::value& item : top.get_array()) {
            const json::value* under =
                item_id(item) ? by_id.like(item) : base.get_array().if_contains(items.size());
            items.push_back(under == nullptr ? item
                            : item.is_null() ? *under
                                             : overlaid(shape.item.front(), *under, item));
        }
        return items;
    }
    if (shape.kind != Shape::Kind::record || !base.is_object() || !top.is_object()) return top;

    json::object merged = top.get_object();
    for (const Field& field : shape.fields) {
        const json::value* under = base.get_object().if_contains(field.key);
        const json::value* over = top.get_object().if_contains(field.key);
        if (under == nullptr || (over == nullptr && field.omitted && !field.bookkeeping)) continue;
        merged[field.key] = over == nullptr ? *under : overlaid(field.shape, *under, *over);
    }
    return merged;
}

namespace {

/// Takes out the bookkeeping on the way to a place, if `top` did not give it: of a list, only that item.
bool drop_inherited(const Shape& shape, json::value& merged, const json::value& top,
                    std::string_view pointer) {
    const std::vector<std::string_view> segments = split(pointer, '/');
    std::string holder;
    for (std::size_t i = 1; i < segments.size(); ++i) {
        const std::string place = fmt::format("{}/{}", holder, segments[i]);
        if (at_pointer(merged, place) == nullptr) return false;
        if (at_pointer(top, place) != nullptr) {
            holder = place;
            continue;
        }
        const Field* field = shape.at(holder).field(segments[i]);
        if (field == nullptr || !field->bookkeeping) return false;
        json::array* items = merged.at_pointer(place).if_array();
        const auto index =
            i + 1 < segments.size() ? whole_number<std::size_t>(segments[i + 1]) : std::nullopt;
        if (items != nullptr && index && *index < items->size()) {
            items->erase(items->begin() + *index);
        } else {
            merged.at_pointer(holder).as_object().erase(segments[i]);
        }
        return true;
    }
    return false;
}

}  // namespace

void load_overlaid(const Shape& shape, const json::value& base, const json::value& top,
                   const std::function<void(const json::value&)>& load) {
    for (json::value merged = overlaid(shape, base, top);;) {
        try {
            load(merged);
            return;
        } catch (const BadInput& fault) {
            if (!drop_inherited(shape, merged, top, fault.pointer())) throw;
        }
    }
}

}  // namespace turnspec
