#include "impl/json/diff.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

constexpr std::size_t max_differences = 32;

bool same_value(const json::value& a, const json::value& b) {
    if (a.is_number()) return b.is_number() && integer_of(a) == integer_of(b);
    if (!a.is_array() || !b.is_array()) return a == b;
    return std::ranges::equal(a.get_array(), b.get_array(), same_value);
}

bool is_empty_value(const json::value& value) { return value.is_null() || integer_of(value) == 0; }

class Differ {
  public:
    explicit Differ(const DiffOptions& options) : options_(options) { trail_.reserve(8); }

    void walk(const Shape& shape, const json::value& expected, const json::value& actual) {
        if (shape.kind == Shape::Kind::value || !expected.is_structured() ||
            expected.kind() != actual.kind()) {
            ++result.values;
            if (!same_value(expected, actual) && !is_empty_table(expected, actual))
                report(&expected, &actual);
        } else if (shape.kind == Shape::Kind::list) {
            walk_list(shape.item.front(), expected.get_array(), actual.get_array());
        } else if (shape.kind == Shape::Kind::map) {
            walk_map(shape, expected.get_object(), actual.get_object());
        } else {
            walk_record(shape, expected.get_object(), actual.get_object());
        }
    }

    Comparison result;

  private:
    struct Segment {
        std::string_view key{};
        std::size_t index = 0;
        const json::value* item = nullptr;  ///< set for a list item
        bool varies = false;                ///< it is not part of the field's name

        [[nodiscard]] std::string text() const {
            return item != nullptr ? std::to_string(index) : pointer_segment(key);
        }
    };

    /// Lua and PHP write an empty object and an empty list alike.
    static bool is_empty_table(const json::value& a, const json::value& b) {
        const auto is_empty = [](const json::value& v) { return v == json::object() || v == json::array(); };
        return is_empty(a) && is_empty(b);
    }

    [[nodiscard]] bool is_ignored() const {
        return std::ranges::any_of(options_.ignored, [&](const Pattern& pattern) {
            return std::ranges::equal(
                pattern.segments(), trail_, [](const std::string& wanted, const Segment& segment) {
                    return wanted == "*" ||
                           (segment.item == nullptr ? wanted == segment.key : wanted == segment.text());
                });
        });
    }

    /// Compares the two sides of one key or item. Either may be missing.
    void descend(const Segment& segment, const Shape& shape, const json::value* expected,
                 const json::value* actual) {
        trail_.push_back(segment);
        if (!is_ignored()) {
            if (expected != nullptr && actual != nullptr) {
                walk(shape, *expected, *actual);
            } else {
                report(expected, actual);
            }
        }
        trail_.pop_back();
    }

    void report(const json::value* expected, const json::value* actual) {
        if (result.differences.size() == max_differences) return;
        Difference& difference = result.differences.emplace_back();
        for (const Segment& segment : trail_) {
            const auto id = segment.item == nullptr ? std::nullopt : item_id(*segment.item);
            difference.pointer += "/" + segment.text();
            difference.path += "/" + (id ? fmt::format("#{}", *id) : segment.text());
            if (!segment.varies) difference.field += "/" + segment.text();
        }
        if (expected != nullptr) difference.expected.emplace(*expected, json::storage_ptr());
        if (actual != nullptr) difference.actual.emplace(*actual, json::storage_ptr());
    }

    /// Ports mostly keep the keys in the order in which they were loaded, which saves the search.
    static const json::value* lookup(const json::object& object, std::string_view key, std::size_t guess) {
        const auto* entry = object.begin() + guess;
        return guess < object.size() && std::string_view(entry->key()) == key ? &entry->value()
                                                                              : object.if_contains(key);
    }

    void walk_record(const Shape& shape, const json::object& expected, const json::object& actual) {
        std::size_t position = 0;
        for (const Field& field : shape.fields) {
            const json::value* wanted = lookup(expected, field.key, position);
            const std::size_t guess = wanted == nullptr ? position : position++;
            if (field.bookkeeping && !options_.bookkeeping) continue;
            const json::value* found = lookup(actual, field.key, guess);
            if (wanted == nullptr && (found == nullptr || is_empty_value(*found))) continue;
            if (found != nullptr || !options_.partial) descend({field.key}, field.shape, wanted, found);
        }
    }

    void walk_map(const Shape& shape, const json::object& expected, const json::object& actual) {
        ++result.values;
        for (const auto& [key, wanted] : expected) {
            const json::value* found = actual.if_contains(key);
            descend({.key = key, .varies = true}, shape.item.front(), &wanted,
                    found == nullptr ? &shape.absent : found);
        }
        for (const auto& [key, found] : actual) {
            if (!expected.contains(key))
                descend({.key = key, .varies = true}, shape.item.front(), &shape.absent, &found);
        }
    }

    [[nodiscard]] bool ids_are_compared(const Shape& item, const json::array& actual) {
        if (item.field("id") == nullptr ||
            !std::ranges::all_of(actual, [](const auto& one) { return item_id(one).has_value(); })) {
            return false;
        }
        static const json::value any;
        trail_.push_back({.item = &any});
        trail_.push_back({"id"});
        const bool ignored = is_ignored();
        trail_.resize(trail_.size() - 2);
        return !ignored;
    }

    void walk_list(const Shape& item, const json::array& expected, const json::array& actual) {
        if (expected.empty()) ++result.values;
        // Items that only differ in their ids are still in the same places.
        const auto in_place = [&](const json::value& wanted, const json::value& found) {
            return item_id(wanted) == item_id(found) || (with_id(actual, item_id(wanted)) == nullptr &&
                                                         with_id(expected, item_id(found)) == nullptr);
        };
        const bool lined_up = item.kind == Shape::Kind::record
                                  ? std::ranges::equal(expected, actual, in_place)
                                  : expected.size() == actual.size();
        if (!lined_up && ids_are_compared(item, actual)) {
            walk_by_id(item, expected, actual);
        } else if (expected.size() != actual.size()) {
            const json::value wanted(expected);
            const json::value found(actual);
            report(&wanted, &found);
        } else {
            for (std::size_t i = 0; i < expected.size(); ++i)
                descend({{}, i, &expected[i], true}, item, &expected[i], &actual[i]);
        }
    }

    void walk_by_id(const Shape& item, const json::array& expected, const json::array& actual) {
        const std::size_t before = result.differences.size();
        for (std::size_t i = 0; i < expected.size(); ++i) {
            descend({{}, i, &expected[i], true}, item, &expected[i], with_id(actual, item_id(expected[i])));
        }
        for (std::size_t i = 0; i < actual.size(); ++i) {
            if (with_id(expected, item_id(actual[i])) == nullptr)
                descend({{}, i, &actual[i], true}, item, nullptr, &actual[i]);
        }
        if (result.differences.size() > before) return;

        // The same items, in another order or some of them twice.
        const json::value wanted(expected);
        const json::value found(actual);
        report(&wanted, &found);
    }

    const DiffOptions& options_;
    std::vector<Segment> trail_;
};

}  // namespace

Pattern::Pattern(std::string_view pointer) {
    const auto parts = split(pointer, '/');
    segments_.assign(parts.begin() + 1, parts.end());
}

bool Pattern::covers(const Pattern& inner) const {
    const auto same = [](const std::string& outer, const std::string& segment) {
        return outer == "*" || outer == segment;
    };
    return std::ranges::mismatch(segments_, inner.segments_, same).in1 == segments_.end();
}

bool Pattern::overlaps(const Pattern& other) const {
    const auto same = [](const std::string& a, const std::string& b) {
        return a == "*" || b == "*" || a == b;
    };
    const auto [ours, theirs] = std::ranges::mismatch(segments_, other.segments_, same);
    return ours == segments_.end() || theirs == other.segments_.end();
}

bool DiffOptions::ignores(const Pattern& place) const {
    return std::ranges::any_of(ignored, [&](const Pattern& pattern) { return pattern.covers(place); });
}

Comparison compare(const Shape& shape, const json::value& expected, const json::value& actual,
                   const DiffOptions& options) {
    Differ differ(options);
    if (!options.ignores(Pattern(""))) differ.walk(shape, expected, actual);
    return std::move(differ.result);
}

std::string contrast(const std::optional<json::value>& expected, const std::optional<json::value>& actual,
                     std::string_view other_side) {
    return fmt::format("expected {}, {} has {}", expected ? shown(*expected) : "nothing", other_side,
                       actual ? shown(*actual) : "nothing there");
}

}  // namespace turnspec
