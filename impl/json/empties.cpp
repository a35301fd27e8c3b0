// Puts back what a serialiser has left out for being empty.
#include <algorithm>
#include <deque>
#include <map>

#include "impl/json/shape.hpp"

namespace turnspec {
namespace {

bool has_type(const Shape& shape, std::string_view name) {
    const json::value* type = shape.schema.if_contains("type");
    return type != nullptr && *type == json::string_view(name);
}

bool is_left_out(const json::value* value) {
    return value == nullptr || value->is_null() || integer_of(*value) == 0 || *value == false ||
           (value->is_array() && value->get_array().empty());
}

/// What a missing key stands for. Null if it can stand for nothing, as for a name.
json::value empty_value(const Field& field, const json::value* expected) {
    const Shape& shape = field.shape;
    const auto is_empty = [](const auto& entry) { return is_left_out(&entry.value()); };
    // Such as a bond to group 0.
    if (field.omitted && expected != nullptr && expected->is_object() &&
        std::ranges::all_of(expected->get_object(), is_empty))
        return json::object();
    if (shape.nullable || field.omitted)
        return expected != nullptr && integer_of(*expected) == 0 ? json::value(0) : json::value();
    if (shape.kind == Shape::Kind::list) return json::array();
    if (shape.kind != Shape::Kind::value) return json::object();
    if (has_type(shape, "integer")) return 0;
    if (has_type(shape, "boolean")) return false;
    return nullptr;
}

/// Equal for two records that look the same once what is empty has been left out.
std::string outline_of(const Shape& shape, const json::value& record) {
    std::string outline;
    if (!record.is_object()) return outline;
    for (const Field& field : shape.fields) {
        const json::value* part = record.get_object().if_contains(field.key);
        if (field.bookkeeping || is_left_out(part)) continue;
        outline.append(field.key);
        if (part->is_string()) outline.append(as_text(*part));
        if (const auto number = integer_of(*part)) outline += std::to_string(*number);
        outline += outline_of(field.shape, *part) + ',';
    }
    return outline;
}

/// Whether they have the same card and the like, so that one can say what the other's gaps mean.
bool are_of_one_kind(const json::value& given, const json::value& expected) {
    if (!given.is_object() || !expected.is_object()) return true;
    return std::ranges::all_of(given.get_object(), [&](const auto& entry) {
        const json::value* wanted = expected.get_object().if_contains(entry.key());
        return wanted == nullptr || !wanted->is_string() || *wanted == entry.value();
    });
}

/// For each given item, the expected one with its id, or else one that looks the same, since the list may be
/// in another order. Failing that, the one in its place.
std::vector<const json::value*> counterparts(const Shape& item, const json::array& expected,
                                             const json::array& given) {
    std::vector<const json::value*> found(given.size());
    if (item.kind != Shape::Kind::record || expected.empty()) return found;
    if (item.field("id") != nullptr) {
        const ItemsById by_id(expected);
        std::ranges::transform(given, found.begin(), [&](const json::value& one) { return by_id.like(one); });
    } else {
        std::map<std::string, std::deque<const json::value*>> unused;
        for (const json::value& one : expected) unused[outline_of(item, one)].push_back(&one);
        for (std::size_t i = 0; i < given.size(); ++i) {
            std::deque<const json::value*>& alike = unused[outline_of(item, given[i])];
            if (alike.empty()) continue;
            found[i] = alike.front();
            alike.pop_front();
        }
    }
    for (std::size_t i = 0; i < given.size(); ++i) {
        if (found[i] == nullptr) found[i] = expected.if_contains(i);
        if (found[i] != nullptr && !are_of_one_kind(given[i], *found[i])) found[i] = nullptr;
    }
    return found;
}

/// As a target that is a unit has, beside one that is a player.
bool has_other_optional_key(const Shape& shape, const json::object& given, const json::object& expected) {
    return std::ranges::any_of(shape.fields, [&](const Field& field) {
        return field.omitted && !field.bookkeeping && !expected.contains(field.key) &&
               !is_left_out(given.if_contains(field.key));
    });
}

void fill(const Shape& shape, const json::value* expected, json::value& given, bool bookkeeping) {
    if (shape.kind == Shape::Kind::list && given.is_array()) {
        const json::array none;
        const bool is_list = expected != nullptr && expected->is_array();
        json::array& items = given.get_array();
        const auto wanted = counterparts(shape.item.front(), is_list ? expected->get_array() : none, items);
        for (std::size_t i = 0; i < items.size(); ++i)
            fill(shape.item.front(), wanted[i], items[i], bookkeeping);
    }
    if (!given.is_object()) return;
    json::object& keys = given.get_object();
    const json::object* expected_keys = expected == nullptr ? nullptr : expected->if_object();
    const bool is_other_form =
        expected_keys != nullptr && has_other_optional_key(shape, keys, *expected_keys);
    for (const Field& field : shape.fields) {
        const json::value* wanted =
            expected_keys == nullptr ? nullptr : expected_keys->if_contains(field.key);
        if (!keys.contains(field.key) || keys.at(field.key).is_null()) {
            json::value empty = empty_value(field, is_other_form && field.omitted ? nullptr : wanted);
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

/// The optional numbers that are missing at the place of a fault: that key itself, or those of that record.
std::vector<std::string> gaps_at(const Shape& shape, const json::value& state, const std::string& pointer) {
    const bool is_missing = at_pointer(state, pointer) == nullptr;
    const std::string holder = is_missing ? pointer.substr(0, pointer.rfind('/')) : pointer;
    const json::value* record = at_pointer(state, holder);
    std::vector<std::string> gaps;
    if (record == nullptr || !record->is_object()) return gaps;
    for (const Field& field : shape.at(holder).fields) {
        std::string gap = holder + '/' + std::string(field.key);
        if (field.omitted && has_type(field.shape, "integer") && at_pointer(state, gap) == nullptr &&
            (is_missing ? gap == pointer : record->get_object().empty()))
            gaps.push_back(std::move(gap));
    }
    return gaps;
}

}  // namespace

json::value with_empties(const Shape& shape, const json::value* expected, json::value given,
                         bool bookkeeping) {
    fill(shape, expected, given, bookkeeping);
    return given;
}

void load_with_zeros(const Shape& shape, json::value state,
                     const std::function<void(const json::value&)>& load) {
    const auto fault_in = [&](const json::value& candidate) -> std::optional<std::string> {
        try {
            load(candidate);
            return std::nullopt;
        } catch (const BadInput& fault) {
            return fault.pointer();
        }
    };
    const auto mend = [&](std::optional<std::string>& place, const std::string& pointer) {
        for (const std::string& gap : gaps_at(shape, state, pointer)) {
            json::value candidate = state;
            const std::size_t key = gap.rfind('/');
            candidate.at_pointer(gap.substr(0, key)).as_object()[gap.substr(key + 1)] = 0;
            place = fault_in(candidate);
            if (place == pointer) continue;
            state = std::move(candidate);
            return true;
        }
        return false;
    };
    auto place = fault_in(state);
    while (place && mend(place, std::string(*place))) {
    }
    if (place) load(state);  // throws
}

}  // namespace turnspec
