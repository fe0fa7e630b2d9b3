#pragma once

#include "runtime/base/geometry.h"

#include <array>
#include <cstdint>
#include <unordered_map>

namespace waygate {

/// A number for each square of an endless grid on the ground, 0 until it is set. Squares are kept in tiles, since a
/// hash table with an entry for each spends its time waiting for memory.
class ColumnGrid {
public:
    explicit ColumnGrid(double spacingCm) : spacingCm_(spacingCm) {}

    std::uint32_t& at(Vec3 position) {
        const auto column = static_cast<std::int64_t>(std::floor(position.x / spacingCm_));
        const auto row = static_cast<std::int64_t>(std::floor(position.y / spacingCm_));
        Tile& tile = tiles_[(column >> tileBits) * (std::int64_t{1} << 32) + (row >> tileBits)];
        return tile[static_cast<std::size_t>((column & (tileSide - 1)) * tileSide + (row & (tileSide - 1)))];
    }

private:
    static constexpr int tileBits = 4;
    static constexpr std::int64_t tileSide = 1 << tileBits;
    using Tile = std::array<std::uint32_t, tileSide * tileSide>;

    double spacingCm_;
    std::unordered_map<std::int64_t, Tile> tiles_;
};

} // namespace waygate
