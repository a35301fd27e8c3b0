// A 64-bit digest of a whole value, driven by its field list. It is not stable between releases.
#pragma once

#include <bit>
#include <cstdint>
#include <ranges>
#include <type_traits>

#include <turnspec/core/describe.hpp>

namespace turnspec {

class Digest {
  public:
    template <class T>
    void add(const T& value) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            mix(static_cast<std::uint64_t>(value));
        } else if constexpr (Record<T>) {
            for_each_field<T>([&](std::string_view, auto member) { add(value.*member); });
        } else if constexpr (requires { value.has_value(); }) {
            add(value.has_value());
            if (value) add(*value);
        } else if constexpr (std::ranges::sized_range<T>) {
            add(std::ranges::size(value));
            for (const auto& item : value) add(item);
        } else if constexpr (requires { value.second; }) {
            add(value.first);
            add(value.second);
        } else {
            const auto& [content] = value;  // a wrapper around one member
            add(content);
        }
    }

    [[nodiscard]] std::uint64_t value() const { return hash_; }

  private:
    // The finaliser of SplitMix64 after every word, so that no two changes cancel out.
    void mix(std::uint64_t word) {
        std::uint64_t z = hash_ + word + 0x9e3779b97f4a7c15U;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9U;
        z = (z ^ (z >> 27)) * 0x94d049bb133111ebU;
        hash_ = z ^ (z >> 31);
    }

    std::uint64_t hash_ = 0;
};

template <class... T>
[[nodiscard]] std::uint64_t digest(const T&... values) {
    Digest result;
    (result.add(values), ...);
    return result.value();
}

}  // namespace turnspec
