// From a type's one field list to JSON and back, and to its Shape.
#pragma once

#include <map>

#include <fmt/format.h>
#include <boost/container/static_vector.hpp>

#include <turnspec/core/card_set.hpp>
#include <turnspec/core/enum_containers.hpp>
#include <turnspec/core/rng.hpp>

#include "impl/json/shape.hpp"
#include "impl/support/text.hpp"

namespace turnspec {

/// The longest list of any kind but cards.
inline constexpr std::size_t max_items = 10'000;
inline constexpr std::size_t max_name_bytes = 200;

/// Specialised for each type, with `write`, `read` and `shape`. `write` describes a value to a Writer, a
/// Printer or a Glance, in the calls that all three have.
template <class T>
struct Codec;

/// Makes a tree.
struct Writer {
    const CardNames& cards;
    json::storage_ptr storage{};

    template <class T>
    json::value operator()(const T& value) const {
        return Codec<T>::write(*this, value);
    }

    /// Null, a boolean, a 64-bit integer or a view of a text.
    [[nodiscard]] json::value plain(auto value) const { return json::value(value, storage); }
    [[nodiscard]] json::value card(CardId /*card*/, std::string_view name) const { return plain(name); }
    /// Two numbers that are compared as one value.
    [[nodiscard]] json::value pair(int first, int second) const { return list(std::array{first, second}); }

    [[nodiscard]] json::value list(const auto& items) const {
        json::array array(storage);
        array.reserve(items.size());
        for (const auto& item : items) array.push_back((*this)(item));
        return array;
    }
    /// `each_field(visit)` calls `visit(field, value)`, at most `most` times.
    [[nodiscard]] json::value record(std::size_t most, auto each_field) const {
        json::object object(most, storage);
        each_field([&](const Field& field, const auto& value) { object.emplace(field.key, (*this)(value)); });
        return object;
    }
    /// `each_entry(visit)` calls `visit(key, value)`.
    [[nodiscard]] json::value map(auto each_entry) const {
        json::object object(storage);
        each_entry([&](std::string_view key, const auto& value) { object.emplace(key, (*this)(value)); });
        return object;
    }
};

struct Reader {
    const CardNames& cards;
    /// For an input that the rules should get to refuse: any card name and any 32-bit number will do.
    bool lenient = false;
    std::size_t max_text_bytes = max_name_bytes;

    /// Keys that the JSON leaves out keep the values that `value` has.
    template <class T>
    void operator()(const json::value& from, T& value) const {
        Codec<T>::read(*this, from, value);
    }
};

template <class T>
Shape shape_of() {
    return Codec<T>::shape();
}

// What needs no template is in codec.cpp.
[[nodiscard]] Shape integer_shape(std::int64_t least, std::int64_t most);
[[nodiscard]] Shape plain_shape(std::string_view type);
[[nodiscard]] Shape choice_shape(const std::vector<std::string_view>& names);
[[nodiscard]] Shape list_shape(Shape item, std::size_t least, std::size_t most);
[[nodiscard]] Shape map_shape(Shape item);
[[nodiscard]] const json::array& as_list(const json::value& from, std::size_t least, std::size_t most);
[[noreturn]] void refuse_name(std::string_view what, std::string_view name,
                              const std::vector<std::string_view>& valid);
void check_record_keys(const Shape& shape, const json::object& object);

#define TURNSPEC_DECLARE_CODEC(Type, written)                                      \
    template <>                                                                    \
    struct Codec<Type> {                                                           \
        using Value = Type;                                                        \
        static auto write(const auto& out, const Value& value) { return written; } \
        static void read(const Reader& in, const json::value& from, Value& value); \
        static Shape shape();                                                      \
    }

TURNSPEC_DECLARE_CODEC(bool, out.plain(value));
TURNSPEC_DECLARE_CODEC(int, out.plain(std::int64_t{value}));
TURNSPEC_DECLARE_CODEC(std::uint32_t, out.plain(std::int64_t{value}));
TURNSPEC_DECLARE_CODEC(std::string, out.plain(std::string_view(value)));
TURNSPEC_DECLARE_CODEC(CardId, value == CardId::unknown ? out.plain(std::string_view("no-such-card"))
                                                        : out.card(value, out.cards.name(value)));
TURNSPEC_DECLARE_CODEC(Rng, out.list(value.words));

template <NamedEnum E>
std::vector<std::string_view> names_of() {
    std::vector<std::string_view> names;
    for (const E value : all<E>) names.push_back(name_of(value));
    return names;
}

template <NamedEnum E>
E enum_named(std::string_view name) {
    const auto value = named<E>(name);
    if (!value) refuse_name(is_step<E> ? "step" : "name", name, names_of<E>());
    return *value;
}

template <NamedEnum E>
struct Codec<E> {
    static auto write(const auto& out, E value) { return out.plain(name_of(value)); }
    static void read(const Reader& /*in*/, const json::value& from, E& value) {
        value = enum_named<E>(as_text(from));
    }
    static Shape shape() { return choice_shape(names_of<E>()); }
};

template <class T>
struct Codec<std::optional<T>> {
    static auto write(const auto& out, const std::optional<T>& value) {
        return value ? out(*value) : out.plain(nullptr);
    }
    static void read(const Reader& in, const json::value& from, std::optional<T>& value) {
        value.reset();
        if (!from.is_null()) in(from, value.emplace());
    }
    static Shape shape() {
        Shape shape = shape_of<T>();
        shape.nullable = true;
        return shape;
    }
};

template <class List, std::size_t Least, std::size_t Most>
struct ListCodec {
    static auto write(const auto& out, const List& items) { return out.list(items); }
    static void read(const Reader& in, const json::value& from, List& items) {
        const json::array& array = as_list(from, Least, Most);
        if constexpr (Least != Most) items.assign(array.size(), {});
        for (std::size_t i = 0; i < array.size(); ++i) within(i, [&] { in(array[i], items[i]); });
    }
    static Shape shape() { return list_shape(shape_of<typename List::value_type>(), Least, Most); }
};

template <class T>
struct Codec<std::vector<T>>
    : ListCodec<std::vector<T>, 0, std::is_same_v<T, CardId> ? max_deck : max_items> {};
template <class T, std::size_t Size>
struct Codec<std::array<T, Size>> : ListCodec<std::array<T, Size>, Size, Size> {};
template <class T, std::size_t Most>
struct Codec<boost::container::static_vector<T, Most>>
    : ListCodec<boost::container::static_vector<T, Most>, 0, Most> {};

template <class E>
struct Codec<EnumSet<E>> {
    static auto write(const auto& out, EnumSet<E> set) {
        boost::container::static_vector<E, enum_size<E>> members;
        for (const E value : all<E>) {
            if (set.has(value)) members.push_back(value);
        }
        return out.list(members);
    }
    static void read(const Reader& in, const json::value& from, EnumSet<E>& set) {
        std::vector<E> members;
        in(from, members);
        set = {};
        for (const E value : members) set.add(value);
    }
    static Shape shape() { return list_shape(shape_of<E>(), 0, enum_size<E>); }
};

/// A pool: an amount of 0 or more for every name.
template <class E>
struct Codec<EnumMap<E>> {
    static auto write(const auto& out, const EnumMap<E>& map) {
        static const Shape record = shape();
        return out.record(enum_size<E>, [&](auto visit) {
            auto field = record.fields.begin();
            for (const E key : all<E>) visit(*field++, map[key]);
        });
    }
    static void read(const Reader& /*in*/, const json::value& from, EnumMap<E>& map) {
        for (const auto& entry : as_object(from)) {
            const std::string_view key = entry.key();
            within(key,
                   [&] { map[enum_named<E>(key)] = static_cast<int>(as_integer(entry.value(), 0, bound)); });
        }
    }
    static Shape shape() {
        Shape shape{Shape::Kind::record, plain_shape("object").schema};
        for (const E key : all<E>) shape.fields.push_back({name_of(key), integer_shape(0, bound)});
        return shape;
    }
};

template <class Key, class T>
struct Codec<std::map<Key, T>> {
    static auto write(const auto& out, const std::map<Key, T>& map) {
        return out.map([&](auto visit) {
            for (const auto& [key, value] : map) visit(as_text(Writer{out.cards}(key)), value);
        });
    }
    static void read(const Reader& in, const json::value& from, std::map<Key, T>& map) {
        if (as_object(from).size() > max_items) throw BadInput("has more than the limit of 10,000 keys");
        for (const auto& entry : from.get_object()) {
            within(std::string_view(entry.key()), [&] {
                Key key{};
                in(json::value(entry.key()), key);
                in(entry.value(), map[key]);
            });
        }
    }
    static Shape shape() { return map_shape(shape_of<T>()); }
};

template <class T>
struct RecordCodec {
    static constexpr Keys keys = [] {
        if constexpr (requires { T::keys; }) {
            return T::keys;
        } else {
            return Keys{};
        }
    }();

    static const Shape& cached_shape() {
        static const Shape shape = [] {
            Shape record{Shape::Kind::record, plain_shape("object").schema};
            for_each_field<T>([&]<class Member, class Owner>(std::string_view key, Member Owner::*) {
                record.fields.push_back({key, shape_of<Member>(), has_word(keys.required, key),
                                         has_word(keys.bookkeeping, key), has_word(keys.omitted, key)});
            });
            return record;
        }();
        return shape;
    }
    static Shape shape() { return cached_shape(); }

    /// Calls `visit(field, value)` for each field that is written.
    static void visit_written(const T& record, auto visit) {
        auto fields = cached_shape().fields.begin();
        for_each_field<T>([&]<class Member, class Owner>(std::string_view /*key*/, Member Owner::*member) {
            const Field& field = *fields++;
            if (!field.omitted || record.*member != Member{}) visit(field, record.*member);
        });
    }

    static auto write(const auto& out, const T& record) {
        return out.record(cached_shape().fields.size(), [&](auto visit) { visit_written(record, visit); });
    }

    static void read(const Reader& in, const json::value& from, T& record) {
        const json::object& object = as_object(from);
        check_record_keys(cached_shape(), object);
        for_each_field<T>([&](std::string_view key, auto member) {
            if (const json::value* value = object.if_contains(key))
                within(key, [&] { in(*value, record.*member); });
        });
    }
};

template <Record T>
struct Codec<T> : RecordCodec<T> {};

}  // namespace turnspec
