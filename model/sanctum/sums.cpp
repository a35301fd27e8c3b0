// The seven sums, as the spec defines them (sa.checksum.sums). sums_simd.cpp is the quick twin.
#include "model/sanctum/rules.hpp"

namespace turnspec::sanctum {
namespace {

/// Calls `visit(category, key, value)` for every entry of every category.
void for_each_entry(const State& state, auto visit) {
    for (const Square square : board)
        visit(Category::terrain, {square}, static_cast<int>(state.terrain[square]));

    for (const Structure& structure : state.structures) {
        visit(Category::structures, {structure.square},
              4 * static_cast<int>(structure.kind) + static_cast<int>(structure.owner));
    }

    SquareMap<std::array<std::uint16_t, whole_group + 2>>
        spells_on{};  // by slot; the last is the square itself
    for (const Owner owner : all<Owner>) {
        for (const Group& group : state.side(owner).groups) {
            visit(Category::groups, {group.square}, 4 * count(group.minions) + static_cast<int>(owner));
            for (int slot = 0; slot < count(group.minions); ++slot) {
                visit(Category::roster, {group.square, slot}, group.minions[slot].id);
                visit(Category::hit_points, {group.square, slot}, group.minions[slot].hp);
            }
        }
        for (const Spell& spell : state.side(owner).spells) {
            if (const auto square = spell.on.square) {
                visit(Category::square_spells, {*square, 0, spells_on[*square].back()++}, spell.id);
            } else if (const auto host = find_host(state, spell.on)) {
                const Square where = host.group->square;
                const int slot = spell.on.minion ? host.slot : whole_group;
                visit(Category::minion_spells, {where, slot, spells_on[where][slot]++}, spell.id);
            }
        }
    }
}

}  // namespace

std::vector<Entry> entries_of(const State& state, Category category) {
    std::vector<Entry> entries;
    for_each_entry(state, [&](Category of, EntryKey key, int value) {
        if (of == category) entries.push_back({key.packed(), static_cast<std::uint32_t>(value)});
    });
    std::ranges::sort(entries);
    return entries;
}

Sums scalar_sums(const State& state) {
    Sums sums{};
    for_each_entry(state, [&](Category category, EntryKey key, int value) {
        sums[static_cast<std::size_t>(category)] +=
            fmix32(fmix32(key.packed()) + static_cast<std::uint32_t>(value));
    });
    return sums;
}

#ifndef TURNSPEC_HIGHWAY
Sums gather_sums(const State& state) { return scalar_sums(state); }
#endif

}  // namespace turnspec::sanctum
