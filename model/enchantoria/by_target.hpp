// Finds what concerns one player or unit without a walk through all the others: a long game has hundreds.
#pragma once

#include <span>

#include <boost/container/small_vector.hpp>

#include "model/enchantoria/rules.hpp"

namespace turnspec::enchantoria {

template <class Item>
class ByTarget {
  public:
    struct Entry {
        std::int64_t key = 0;
        const Item* item = nullptr;

        auto operator<=>(const Entry&) const = default;
    };

    /// `targets_of(item, add)` calls `add` with each target that the item concerns.
    ByTarget(const std::vector<Item>& items, auto targets_of) {
        for (const Item& item : items)
            targets_of(item, [&](const Target& target) { entries_.push_back({key_of(target), &item}); });
        std::sort(entries_.begin(), entries_.end());
    }

    /// In the order of their list.
    [[nodiscard]] std::span<const Entry> at(const Target& target) const {
        return std::ranges::equal_range(std::span(entries_.data(), entries_.size()), key_of(target), {},
                                        &Entry::key);
    }

  private:
    static std::int64_t key_of(const Target& target) {
        return target.unit ? 2 * std::int64_t{*target.unit} + 1 : 2 * std::int64_t{target.player.value()};
    }

    boost::container::small_vector<Entry, 256> entries_;
};

}  // namespace turnspec::enchantoria
