// Small value containers that are indexed by an enum.
#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>

#include <turnspec/core/describe.hpp>

namespace turnspec {

/// One number for each value of an enum.
template <NamedEnum E>
struct EnumMap {
    std::array<int, enum_size<E>> values{};

    constexpr int& operator[](E key) { return values[static_cast<std::size_t>(key)]; }
    constexpr int operator[](E key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const EnumMap&) const = default;
};

namespace detail {

/// The bits of a set that one word cannot hold.
struct TwoWords {
    std::uint64_t low = 0;
    std::uint64_t high = 0;

    constexpr TwoWords operator<<(unsigned by) const {
        return by < 64 ? TwoWords{low << by, 0} : TwoWords{0, low << (by - 64)};
    }
    constexpr TwoWords operator&(TwoWords other) const { return {low & other.low, high & other.high}; }
    constexpr void operator|=(TwoWords other) { *this = {low | other.low, high | other.high}; }
    bool operator==(const TwoWords&) const = default;
};

}  // namespace detail

template <NamedEnum E>
struct EnumSet {
    static_assert(enum_size<E> <= 128);
    using Word = std::conditional_t<(enum_size<E> > 32), std::uint64_t, std::uint32_t>;
    using Bits = std::conditional_t<(enum_size<E> > 64), detail::TwoWords, Word>;
    Bits bits{};

    constexpr EnumSet() = default;
    constexpr EnumSet(std::initializer_list<E> members) {
        for (const E member : members) add(member);
    }

    constexpr void add(E member) { bits |= Bits{1} << static_cast<unsigned>(member); }
    constexpr void add(EnumSet others) { bits |= others.bits; }
    [[nodiscard]] constexpr bool has(E member) const { return has_any(EnumSet{member}); }
    [[nodiscard]] constexpr bool has_any(EnumSet others) const { return (bits & others.bits) != Bits{}; }
    [[nodiscard]] constexpr bool has_all(EnumSet others) const { return (bits & others.bits) == others.bits; }
    [[nodiscard]] constexpr bool empty() const { return bits == Bits{}; }
    bool operator==(const EnumSet&) const = default;
};

}  // namespace turnspec
