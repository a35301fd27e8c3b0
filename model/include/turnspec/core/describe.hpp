// What the one field list of a type gives: names of enumerators, and a walk over fields.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>
#include <type_traits>

#include <boost/describe/class.hpp>
#include <boost/describe/enum.hpp>
#include <boost/describe/enumerators.hpp>
#include <boost/describe/members.hpp>
#include <boost/mp11/algorithm.hpp>

/// For more than the 52 names that Boost.Describe takes.
#define TURNSPEC_DEFINE_LONG_ENUM(E, ...)        \
    enum class E : std::uint8_t { __VA_ARGS__ }; \
    constexpr std::string_view enumerators_of(E) { return #__VA_ARGS__; }

namespace turnspec {

template <class E>
concept LongEnum = std::is_enum_v<E> && requires(E value) { enumerators_of(value); };

template <class E>
concept NamedEnum = boost::describe::has_describe_enumerators<E>::value || LongEnum<E>;

template <class T>
concept Record = boost::describe::has_describe_members<T>::value;

/// A record's keys that are special, as lists of names with spaces between them.
struct Keys {
    std::string_view required{};     ///< has no default
    std::string_view bookkeeping{};  ///< is compared only under --strict
    std::string_view omitted{};      ///< is not written while it has its empty value
};

/// True for a game's steps, which are spelt "phase.step".
template <class E>
inline constexpr bool is_step = false;

template <NamedEnum E>
inline constexpr std::size_t enum_size =
    boost::mp11::mp_size<boost::describe::describe_enumerators<E>>::value;
template <NamedEnum E>
    requires LongEnum<E>
inline constexpr std::size_t enum_size<E> = std::ranges::count(enumerators_of(E{}), ',') + 1;

namespace detail {

/// A trailing underscore only keeps a name clear of C++'s keywords.
constexpr std::string_view without_escape(std::string_view name) {
    return name.ends_with('_') ? name.substr(0, name.size() - 1) : name;
}

struct Spelling {
    std::array<char, 32> text{};
    std::size_t size = 0;

    constexpr Spelling() = default;
    constexpr Spelling(std::string_view identifier, bool dotted) {
        for (const char letter : without_escape(identifier)) {
            const char separator = dotted ? '.' : '-';
            text.at(size++) = letter == '_' ? separator : letter;
            dotted = dotted && letter != '_';
        }
    }
};

template <class E, template <class...> class List, class... Enumerator>
constexpr auto spell(List<Enumerator...> /*enumerators*/) {
    return std::array{Spelling(Enumerator::name, is_step<E>)...};
}

template <class E>
inline constexpr auto spellings = spell<E>(boost::describe::describe_enumerators<E>{});
template <LongEnum E>
inline constexpr auto spellings<E> = [] {
    std::array<Spelling, enum_size<E>> list;
    std::string_view rest = enumerators_of(E{});
    for (Spelling& spelling : list) {
        rest.remove_prefix(rest.find_first_not_of(", "));
        const std::string_view identifier = rest.substr(0, rest.find(','));
        spelling = Spelling(identifier, false);
        rest.remove_prefix(identifier.size());
    }
    return list;
}();

}  // namespace detail

/// Stands after a switch that returns in each case. With no `default`, a forgotten case does not compile.
[[noreturn]] inline void no_such_case() { throw std::logic_error("a state or a card is not well formed"); }

/// Every value of an enum, in order.
template <NamedEnum E>
inline constexpr auto all = [] {
    std::array<E, enum_size<E>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<E>(i);
    return values;
}();

/// The spec's spelling of a value: `Refusal::wrong_step` is "wrong-step".
template <NamedEnum E>
[[nodiscard]] constexpr std::string_view name_of(E value) {
    const auto& spelling = detail::spellings<E>[static_cast<std::size_t>(value)];
    return {spelling.text.data(), spelling.size};
}

template <NamedEnum E>
[[nodiscard]] constexpr std::optional<E> named(std::string_view name) {
    for (const E value : all<E>) {
        if (name_of(value) == name) return value;
    }
    return std::nullopt;
}

/// Calls `visit(key, pointer_to_member)` for each field, inherited ones first.
template <Record T, class Visit>
constexpr void for_each_field(Visit&& visit) {
    using namespace boost::describe;
    boost::mp11::mp_for_each<describe_members<T, mod_public | mod_inherited>>([&](auto field) {
        constexpr std::string_view key = detail::without_escape(decltype(field)::name);
        visit(key, field.pointer);
    });
}

}  // namespace turnspec
