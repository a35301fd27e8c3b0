#include "impl/json/diff.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <span>

#include <fmt/format.h>

#include "impl/support/text.hpp"

namespace turnspec {
namespace {

constexpr std::size_t most_of_one_field = 99;  // enough for every square of a board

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

    [[nodiscard]] bool is_at_one_of(const std::vector<Pattern>& patterns) const {
        return std::ranges::any_of(patterns, [&](const Pattern& pattern) {
            return std::ranges::equal(
                pattern.segments(), trail_, [](const std::string& wanted, const Segment& segment) {
                    return wanted == "*" ||
                           (segment.item == nullptr ? wanted == segment.key : wanted == segment.text());
                });
        });
    }

    [[nodiscard]] bool is_ignored() const { return is_at_one_of(options_.ignored); }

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
        ++found_;
        if (is_probing_) return;
        Difference difference;
        for (const Segment& segment : trail_) {
            const auto id = segment.item == nullptr ? std::nullopt : item_id(*segment.item);
            difference.pointer += "/" + segment.text();
            difference.path += "/" + (id ? fmt::format("#{}", *id) : segment.text());
            if (!segment.varies) difference.field += "/" + segment.text();
            difference.pattern += "/" + (segment.varies ? "*" : segment.text());
        }
        if (++of_field_[difference.field] > most_of_one_field) return;
        if (expected != nullptr) difference.expected.emplace(*expected, json::storage_ptr());
        if (actual != nullptr) difference.actual.emplace(*actual, json::storage_ptr());
        result.differences.push_back(std::move(difference));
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
            if (!expected.contains(key) && shape.may_have_key(key))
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
        const bool is_unordered = expected.size() > 1 && is_at_one_of(options_.unordered);
        const auto has_same_id = [](const json::value& wanted, const json::value& found) {
            return item_id(wanted) == item_id(found);
        };
        const bool has_other_ids = !std::ranges::equal(expected, actual, has_same_id);
        if (has_other_ids && ids_are_compared(item, actual) && !only_ids_differ(expected, actual)) {
            walk_by_id(item, expected, actual, is_unordered);
        } else if (expected.size() != actual.size()) {
            report_whole(expected, actual);
        } else if (is_unordered) {
            walk_in_any_order(item, expected, actual);
        } else {
            for (std::size_t i = 0; i < expected.size(); ++i) walk_item(item, expected, i, &actual[i]);
        }
    }

    void walk_item(const Shape& item, const json::array& expected, std::size_t i, const json::value* found) {
        descend({{}, i, &expected[i], true}, item, &expected[i], found);
    }

    void report_whole(const json::array& expected, const json::array& actual) {
        const json::value wanted(expected);
        const json::value found(actual);
        report(&wanted, &found);
    }

    /// Items that only differ in their ids are still in the same places.
    static bool only_ids_differ(const json::array& expected, const json::array& actual) {
        const ItemsById wanted_ids(expected);
        const ItemsById found_ids(actual);
        return std::ranges::equal(expected, actual, [&](const json::value& wanted, const json::value& found) {
            return item_id(wanted) == item_id(found) ||
                   (found_ids.like(wanted) == nullptr && wanted_ids.like(found) == nullptr);
        });
    }

    void walk_by_id(const Shape& item, const json::array& expected, const json::array& actual,
                    bool is_unordered) {
        const ItemsById wanted_ids(expected);
        const ItemsById found_ids(actual);
        const std::size_t before = found_;
        for (std::size_t i = 0; i < expected.size(); ++i)
            walk_item(item, expected, i, found_ids.like(expected[i]));
        for (std::size_t i = 0; i < actual.size(); ++i) {
            if (wanted_ids.like(actual[i]) == nullptr)
                descend({{}, i, &actual[i], true}, item, nullptr, &actual[i]);
        }
        // The same items, in another order or some of them twice.
        if (found_ == before && (!is_unordered || expected.size() != actual.size()))
            report_whole(expected, actual);
    }

    [[nodiscard]] bool agree(const Shape& item, const json::array& expected, std::size_t i,
                             const json::value& found) {
        const bool was_probing = std::exchange(is_probing_, true);
        const std::pair before(found_, result.values);
        walk_item(item, expected, i, &found);
        const bool agrees = found_ == before.first;
        std::tie(found_, result.values) = before;
        is_probing_ = was_probing;
        return agrees;
    }

    /// Equal items are taken out first, and what is left is compared in order.
    void walk_in_any_order(const Shape& item, const json::array& expected, const json::array& actual) {
        std::map<std::string, std::deque<std::size_t>> unused;
        for (std::size_t i = 0; i < actual.size(); ++i) unused[sorting_key(item, actual[i])].push_back(i);
        std::vector<const json::value*> partners(expected.size());
        for (std::size_t i = 0; i < expected.size(); ++i) {
            std::deque<std::size_t>& alike = unused[sorting_key(item, expected[i])];
            const auto equal = std::ranges::find_if(
                alike, [&](std::size_t other) { return agree(item, expected, i, actual[other]); });
            if (equal == alike.end()) continue;
            partners[i] = &actual[*equal];
            alike.erase(equal);
        }
        std::vector<std::size_t> left;
        for (const auto& [key, indexes] : unused) left.insert(left.end(), indexes.begin(), indexes.end());
        std::ranges::sort(left);
        auto next = left.begin();
        for (std::size_t i = 0; i < expected.size(); ++i)
            walk_item(item, expected, i, partners[i] != nullptr ? partners[i] : &actual[*next++]);
    }

    /// Equal for equal items, so that each is tried against few others.
    [[nodiscard]] std::string sorting_key(const Shape& item, const json::value& value) const {
        if (value.is_string()) return std::string(value.get_string());
        if (value.is_number()) return fmt::to_string(integer_of(value).value_or(0));
        std::string key;
        const auto reaches_in = [&](const Pattern& ignored) {
            return ignored.segments().size() > trail_.size();
        };
        if (!value.is_object() || options_.partial || std::ranges::any_of(options_.ignored, reaches_in))
            return key;
        for (const Field& field : item.fields) {
            const json::value* part = value.get_object().if_contains(field.key);
            if (part != nullptr && !field.bookkeeping && !is_empty_value(*part))
                key += sorting_key(field.shape, *part);
        }
        return key;
    }

    const DiffOptions& options_;
    std::vector<Segment> trail_;
    std::map<std::string, std::size_t> of_field_;
    std::size_t found_ = 0;
    bool is_probing_ = false;  ///< differences are only counted
};

void erase_at(json::value& value, std::span<const std::string> segments) {
    const auto visit = [&](std::string_view name, json::value& part) {
        if (segments.front() != "*" && segments.front() != name) return false;
        if (segments.size() > 1) erase_at(part, segments.subspan(1));
        return segments.size() == 1;
    };
    if (json::array* items = value.if_array()) {
        for (std::size_t i = 0; i < items->size(); ++i) {
            if (visit(std::to_string(i), (*items)[i])) (*items)[i] = nullptr;
        }
    } else if (json::object* keys = value.if_object()) {
        for (auto* entry = keys->begin(); entry != keys->end();)
            entry = visit(entry->key(), entry->value()) ? keys->erase(entry) : entry + 1;
    }
}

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

std::vector<Pattern> patterns_in(std::string_view pointers) {
    std::vector<Pattern> patterns;
    for (const std::string_view pointer : split(pointers, ' ')) {
        if (!pointer.empty()) patterns.emplace_back(pointer);
    }
    return patterns;
}

json::value without(json::value value, const std::vector<Pattern>& patterns) {
    for (const Pattern& pattern : patterns) {
        if (pattern.segments().empty()) return json::object();
        erase_at(value, pattern.segments());
    }
    return value;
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
