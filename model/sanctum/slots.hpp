// Sets of a group's slots, by which a fight narrows down its choices.
#pragma once

#include <bit>
#include <limits>

#include <turnspec/sanctum/state.hpp>

namespace turnspec::sanctum {

using Slot = std::size_t;
inline constexpr Slot nobody = max_group;

template <class T>
using BySlot = std::array<T, max_group>;

/// One bit for each slot. `nobody` is in no set.
struct Slots {
    unsigned bits = 0;

    struct Iterator {
        unsigned rest;
        Slot operator*() const { return static_cast<unsigned>(std::countr_zero(rest)); }
        void operator++() { rest &= rest - 1; }
        bool operator==(const Iterator&) const = default;
    };
    [[nodiscard]] Iterator begin() const { return {bits}; }
    [[nodiscard]] static Iterator end() { return {0}; }

    void add(Slot slot) { bits |= 1U << slot; }
    void remove(Slot slot) { bits &= ~(1U << slot); }
    [[nodiscard]] bool has(Slot slot) const { return (bits >> slot & 1U) != 0; }
    [[nodiscard]] bool empty() const { return bits == 0; }
    [[nodiscard]] bool several() const { return (bits & (bits - 1)) != 0; }
    Slots operator&(Slots others) const { return {bits & others.bits}; }
    Slots operator|(Slots others) const { return {bits | others.bits}; }
    Slots operator-(Slots others) const { return {bits & ~others.bits}; }

    [[nodiscard]] int size() const { return members[bits].size; }
    /// Counting from 0, in slot order.
    [[nodiscard]] Slot nth(int index) const { return members[bits].slots[index]; }

    /// Those that are also among the preferred, if any are.
    [[nodiscard]] Slots preferring(Slots preferred) const {
        return (*this & preferred).empty() ? *this : *this & preferred;
    }

    [[nodiscard]] Slots with_highest(auto score) const {
        if (!several()) return *this;
        Slots best;
        int highest = std::numeric_limits<int>::min();
        for (unsigned rest = bits; rest != 0; rest &= rest - 1) {
            const int own = score(*Iterator{rest});
            if (own < highest) continue;
            if (own > highest) best = {};
            highest = own;
            best.bits |= rest & -rest;
        }
        return best;
    }

    /// Tries all eight slots without a branch, which compilers do in vectors.
    [[nodiscard]] static Slots where(auto holds) {
        static constexpr BySlot<unsigned> bit{1, 2, 4, 8, 16, 32, 64, 128};
        Slots found;
        for (Slot slot = 0; slot < max_group; ++slot) found.bits |= bit[slot] & -unsigned{holds(slot)};
        return found;
    }

  private:
    struct Members {
        BySlot<std::uint8_t> slots;
        std::uint8_t size;
    };
    /// Every set, listed.
    static constexpr auto members = [] {
        std::array<Members, 1U << max_group> table{};
        for (unsigned set = 0; set < table.size(); ++set) {
            for (unsigned rest = set; rest != 0; rest &= rest - 1)
                table[set].slots[table[set].size++] = std::countr_zero(rest);
        }
        return table;
    }();
};

/// Slots in tiers by a stat that holds for a whole fight. There are seldom more than two.
class Ranking {
  public:
    void rank(Slots slots, auto stat) {
        for (Slots& tier : tiers_) {
            tier = slots.with_highest(stat);
            slots = slots - tier;
            if (slots.empty()) return;
        }
    }

    /// The highest of these, which are ranked and not none.
    [[nodiscard]] Slots best_of(Slots slots) const {
        const Slots* tier = tiers_.data();
        while ((slots & *tier).empty()) ++tier;
        return slots & *tier;
    }

  private:
    BySlot<Slots> tiers_{};
};

}  // namespace turnspec::sanctum
