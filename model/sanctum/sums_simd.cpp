// The quick twin of sums.cpp, which defines the sums. It lists the entries in columns, and mixes the
// columns a vector at a time. Highway compiles this file once for each instruction set.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/sanctum/sums_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include <turnspec/sanctum/checksum.hpp>

HWY_BEFORE_NAMESPACE();
namespace turnspec::sanctum::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using Word = std::uint32_t;
constexpr std::size_t max_lanes = 8;
constexpr hn::CappedTag<Word, max_lanes> words;
using Vector = decltype(hn::Zero(words));

/// The columns have room for this many groups, structures and spells.
constexpr std::size_t room = 128;

// What one more adds to a key.
constexpr Word next_slot = EntryKey{{}, 1, 0}.packed();
constexpr Word next_position = EntryKey{{}, 0, 1}.packed();

/// A whole vector can be read from any row.
template <std::size_t Rows>
using Column = std::array<Word, Rows + max_lanes>;

template <std::size_t Rows>
struct Table {
    Column<Rows> keys;
    Column<Rows> ids;
    Column<Rows> values;
};

HWY_INLINE Vector from(const Word& first) { return hn::LoadU(words, &first); }
HWY_INLINE Word total(Vector sums) { return hn::GetLane(hn::SumOfLanes(words, sums)); }

/// fmix32, in every lane.
HWY_INLINE Vector mix(Vector h) {
    h = hn::Mul(hn::Xor(h, hn::ShiftRight<16>(h)), hn::Set(words, 0x85ebca6bU));
    h = hn::Mul(hn::Xor(h, hn::ShiftRight<13>(h)), hn::Set(words, 0xc2b2ae35U));
    return hn::Xor(h, hn::ShiftRight<16>(h));
}

/// The terms of the first `rows` lanes, and 0 in the others.
HWY_INLINE Vector terms(std::size_t rows, Vector mixed_keys, Vector values) {
    return hn::IfThenElseZero(hn::FirstN(words, rows), mix(hn::Add(mixed_keys, values)));
}

HWY_INLINE Word sum_of(std::size_t rows, const auto& keys, const auto& values) {
    Vector sums = hn::Zero(words);
    for (std::size_t row = 0; row < rows; row += hn::Lanes(words))
        sums = hn::Add(sums, terms(rows - row, mix(from(keys[row])), from(values[row])));
    return total(sums);
}

/// Off the board the key and the terrain are both 0, and so is their term.
HWY_INLINE Word terrain_sum(const State& state) {
    static constexpr auto mixed_keys = [] {
        SquareMap<Word> keys;
        for (const Square square : board) keys[square] = fmix32(EntryKey{square}.packed());
        return keys.cells;
    }();
    const hn::Rebind<std::uint8_t, decltype(words)> bytes;
    const auto* cells = reinterpret_cast<const std::uint8_t*>(state.terrain.cells.data());
    Vector sums = hn::Zero(words);
    for (std::size_t cell = 0; cell < grid_size; cell += hn::Lanes(words)) {
        const Vector terrain = hn::PromoteTo(words, hn::LoadU(bytes, cells + cell));
        sums = hn::Add(sums, mix(hn::Add(from(mixed_keys[cell]), terrain)));
    }
    return total(sums);
}

/// The row that has this id, or else one at or past the end.
HWY_INLINE std::size_t row_of(int id, const auto& ids, std::size_t rows) {
    const Vector wanted = hn::Set(words, static_cast<Word>(id));
    for (std::size_t row = 0; row < rows; row += hn::Lanes(words)) {
        const auto lane = hn::FindFirstTrue(words, hn::Eq(from(ids[row]), wanted));
        if (lane >= 0) return row + static_cast<std::size_t>(lane);
    }
    return rows;
}

/// The spells of one category, which are numbered on each host as they come.
class Spells {
  public:
    HWY_INLINE void add(Word host, int id) {
        hosts_[rows_] = host;
        ids_[rows_++] = id;
        spells_on_[host] = 0;
    }

    HWY_INLINE Word sum() {
        Column<room> keys;
        for (std::size_t row = 0; row < rows_; ++row)
            keys[row] = hosts_[row] + next_position * spells_on_[hosts_[row]]++;
        return sum_of(rows_, keys, ids_);
    }

  private:
    std::size_t rows_ = 0;
    Column<room> hosts_;
    Column<room> ids_;
    std::array<std::uint8_t, next_position> spells_on_;  // set only for the hosts
};

Sums vector_sums(const State& state) {
    const std::array<const Side*, 3> sides{&state.players.red, &state.players.blue, &state.players.neutral};
    Table<room> structures;
    std::size_t structure_rows = 0;
    for (const Structure& structure : state.structures) {
        structures.keys[structure_rows] = EntryKey{structure.square}.packed();
        structures.values[structure_rows++] =
            4 * static_cast<int>(structure.kind) + static_cast<int>(structure.owner);
    }

    Table<room> groups;
    Table<room * max_group> minions;
    std::size_t group_rows = 0;
    std::size_t minion_rows = 0;
    for (std::size_t owner = 0; owner < sides.size(); ++owner) {
        for (const Group& group : sides[owner]->groups) {
            Word key = EntryKey{group.square}.packed();
            groups.keys[group_rows] = key;
            groups.ids[group_rows] = group.id;
            groups.values[group_rows++] = 4 * group.minions.size() + owner;
            for (const Minion& minion : group.minions) {
                minions.keys[minion_rows] = key;
                minions.ids[minion_rows] = minion.id;
                minions.values[minion_rows++] = minion.hp;
                key += next_slot;
            }
        }
    }
    const Word terrain = terrain_sum(state);

    Spells on_squares;
    Spells on_pieces;
    for (const Side* side : sides) {
        for (const Spell& spell : side->spells) {
            if (spell.on.square) {
                on_squares.add(EntryKey{*spell.on.square}.packed(), spell.id);
            } else if (spell.on.minion) {
                const std::size_t row = row_of(*spell.on.minion, minions.ids, minion_rows);
                if (row < minion_rows) on_pieces.add(minions.keys[row], spell.id);
            } else if (spell.on.group) {
                const std::size_t row = row_of(*spell.on.group, groups.ids, group_rows);
                if (row < group_rows) on_pieces.add(groups.keys[row] + next_slot * whole_group, spell.id);
            }
        }
    }

    // These two share their keys.
    Vector roster = hn::Zero(words);
    Vector hit_points = hn::Zero(words);
    for (std::size_t row = 0; row < minion_rows; row += hn::Lanes(words)) {
        const Vector keys = mix(from(minions.keys[row]));
        roster = hn::Add(roster, terms(minion_rows - row, keys, from(minions.ids[row])));
        hit_points = hn::Add(hit_points, terms(minion_rows - row, keys, from(minions.values[row])));
    }
    return {terrain,
            on_squares.sum(),
            sum_of(structure_rows, structures.keys, structures.values),
            sum_of(group_rows, groups.keys, groups.values),
            total(roster),
            total(hit_points),
            on_pieces.sum()};
}

}  // namespace turnspec::sanctum::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace turnspec::sanctum {

HWY_EXPORT(vector_sums);

Sums gather_sums(const State& state) {
    const auto& [red, blue, neutral] = state.players;
    const std::size_t rows =
        std::max({state.structures.size(), red.groups.size() + blue.groups.size() + neutral.groups.size(),
                  red.spells.size() + blue.spells.size() + neutral.spells.size()});
    return rows > HWY_NAMESPACE::room ? scalar_sums(state) : HWY_DYNAMIC_DISPATCH(vector_sums)(state);
}

}  // namespace turnspec::sanctum
#endif
