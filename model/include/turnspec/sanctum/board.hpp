// Sanctum's board (spec/sanctum/pieces.md).
#pragma once

#include <array>
#include <compare>
#include <cstdint>

#include <turnspec/core/describe.hpp>

namespace turnspec::sanctum {

BOOST_DEFINE_FIXED_ENUM_CLASS(Direction, std::uint8_t, north, south, east, west)
BOOST_DEFINE_FIXED_ENUM_CLASS(Terrain, std::uint8_t, plains, barren, forest, mountain, desert, lava, volcano,
                              water, void_, swamp, ice)
BOOST_DEFINE_FIXED_ENUM_CLASS(Realm, std::uint8_t, veldt, volgaria, badlands, great_frost, arboria)

inline constexpr int grid_width = 12;
inline constexpr int grid_size = grid_width * grid_width;

/// What one move covers.
struct Stride {
    int dx = 0;
    int dy = 0;

    [[nodiscard]] constexpr bool is_long() const { return dx * dx + dy * dy > 1; }
    /// One square's worth of it.
    [[nodiscard]] constexpr Stride unit() const { return {std::clamp(dx, -1, 1), std::clamp(dy, -1, 1)}; }
    /// For a diagonal one, its north or south part.
    [[nodiscard]] constexpr Direction direction() const {
        if (dy != 0) return dy < 0 ? Direction::north : Direction::south;
        return dx > 0 ? Direction::east : Direction::west;
    }

    bool operator==(const Stride&) const = default;
};
BOOST_DESCRIBE_STRUCT(Stride, (), (dx, dy))

/// Those of the four directions, and then the long ones.
inline constexpr auto strides = std::to_array<Stride>(
    {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {0, -2}, {0, 2}, {2, 0}, {-2, 0}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}});

[[nodiscard]] constexpr Stride stride_of(Direction direction) {
    return strides[static_cast<std::size_t>(direction)];
}

struct Square {
    int x = 0;
    int y = 0;

    /// The board is this grid without its corners.
    [[nodiscard]] constexpr bool on_grid() const {
        return x >= 0 && x < grid_width && y >= 0 && y < grid_width;
    }
    [[nodiscard]] constexpr bool on_board() const {
        return on_grid() && x + y >= 4 && x + y <= 18 && x - y <= 6 && y - x <= 6;
    }

    /// The square's number, which is also its rank in reading order.
    [[nodiscard]] constexpr int index() const { return y * grid_width + x; }

    [[nodiscard]] constexpr Square towards(Direction direction) const {
        switch (direction) {
            case Direction::north: return {x, y - 1};
            case Direction::south: return {x, y + 1};
            case Direction::east: return {x + 1, y};
            case Direction::west: return {x - 1, y};
        }
        no_such_case();
    }

    [[nodiscard]] constexpr Square after(Stride stride) const { return {x + stride.dx, y + stride.dy}; }

    /// The stride that leads to another square, if one does.
    [[nodiscard]] constexpr std::optional<Stride> stride_to(Square other) const {
        for (const Stride stride : strides) {
            if (after(stride) == other) return stride;
        }
        return std::nullopt;
    }

    /// The direction of an adjacent square.
    [[nodiscard]] constexpr std::optional<Direction> direction_to(Square other) const {
        for (const Direction direction : all<Direction>) {
            if (towards(direction) == other) return direction;
        }
        return std::nullopt;
    }

    bool operator==(const Square&) const = default;
};
BOOST_DESCRIBE_STRUCT(Square, (), (x, y))

[[nodiscard]] constexpr Direction opposite(Direction direction) {
    switch (direction) {
        case Direction::north: return Direction::south;
        case Direction::south: return Direction::north;
        case Direction::east: return Direction::west;
        case Direction::west: return Direction::east;
    }
    no_such_case();
}

/// The 94 squares, in reading order.
inline constexpr auto board = [] {
    std::array<Square, 94> squares{};
    std::size_t next = 0;
    for (int index = 0; index < grid_size; ++index) {
        const Square square{index % grid_width, index / grid_width};
        if (square.on_board()) squares.at(next++) = square;
    }
    return squares;
}();

inline constexpr Square red_sanctum{3, 2};
inline constexpr Square blue_sanctum{8, 9};

/// One value for each square of the board.
template <class T>
struct SquareMap {
    std::array<T, grid_size> cells{};

    constexpr T& operator[](Square square) { return cells[square.index()]; }
    constexpr const T& operator[](Square square) const { return cells[square.index()]; }
    bool operator==(const SquareMap&) const = default;
};

}  // namespace turnspec::sanctum
