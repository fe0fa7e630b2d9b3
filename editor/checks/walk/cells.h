#pragma once

#include "editor/world/meshes/bounds.h"

#include <array>
#include <compare>
#include <cstdint>

namespace waygate {

// Walking is worked out on one grid along the level's axes, whatever the level's size. A block is a square of cells,
// and a tile is a square of blocks.
inline constexpr double cellCm = 50;
inline constexpr int blockCells = 16;
inline constexpr int tileBlocks = 16;
inline constexpr int tileCells = blockCells * tileBlocks;

/// The four ways to a neighbouring cell. `way % 2` is the axis, and `way ^ 2` the opposite.
inline constexpr std::array<std::array<int, 2>, 4> cellWays{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

inline std::int64_t cellOf(double coordinateCm) {
    return static_cast<std::int64_t>(std::floor(std::clamp(coordinateCm / cellCm, -1e15, 1e15)));
}

constexpr double middleCmOf(std::int64_t cell) {
    return (static_cast<double>(cell) + 0.5) * cellCm;
}

/// Rounds down to a multiple of `side`, which is a power of two.
constexpr std::int64_t firstCellOf(std::int64_t cell, int side) {
    return cell & -std::int64_t{side};
}

/// A square of cells, from the one with the least X and Y.
struct CellSquare {
    std::int64_t x = 0;
    std::int64_t y = 0;
    int side = 0;

    /// The block or tile that holds the point.
    static CellSquare around(Vec3 point, int side) {
        return {firstCellOf(cellOf(point.x), side), firstCellOf(cellOf(point.y), side), side};
    }

    [[nodiscard]] CellSquare grown(int cells) const { return {x - cells, y - cells, side + 2 * cells}; }

    /// The middle of a cell, which is counted from the square's first.
    [[nodiscard]] Vec3 pointAt(int column, int row, double zCm) const {
        return {middleCmOf(x + column), middleCmOf(y + row), zCm};
    }

    /// Its cells, at any height.
    [[nodiscard]] Bounds bounds() const {
        constexpr double endlessCm = 1e11;
        return Bounds{pointAt(0, 0, -endlessCm), pointAt(side - 1, side - 1, endlessCm)}.grown(
            {cellCm / 2, cellCm / 2, 0});
    }

    auto operator<=>(const CellSquare&) const = default;
};

} // namespace waygate
