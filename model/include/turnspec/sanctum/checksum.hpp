// The seven sums that two clients compare (sa.checksum.sums).
#pragma once

#include <turnspec/sanctum/state.hpp>

namespace turnspec::sanctum {

/// A key and a value.
using Entry = std::array<std::uint32_t, 2>;

/// The slot that a group spell has in its key.
inline constexpr int whole_group = max_group;

/// Where an entry's value lies.
struct EntryKey {
    Square square;
    int slot = 0;
    int position = 0;

    [[nodiscard]] constexpr std::uint32_t packed() const {
        return static_cast<std::uint32_t>(square.index() + 256 * slot + 4096 * position);
    }
    [[nodiscard]] static constexpr EntryKey unpack(std::uint32_t key) {
        const auto index = static_cast<int>(key % 256);
        return {{index % grid_width, index / grid_width},
                static_cast<int>(key / 256 % 16),
                static_cast<int>(key / 4096)};
    }
};

/// One category's entries, in order of key.
[[nodiscard]] std::vector<Entry> entries_of(const State& state, Category category);

/// The sums, computed just as the spec defines them.
[[nodiscard]] Sums scalar_sums(const State& state);

/// The same sums. A build with Highway uses vector instructions, chosen for this processor.
[[nodiscard]] Sums gather_sums(const State& state);

}  // namespace turnspec::sanctum
