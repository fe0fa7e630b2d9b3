#pragma once

#include "editor/checks/walk/columns.h"
#include "editor/checks/walk/movement.h"
#include "editor/world/disjoint_sets.h"

namespace waygate {

/// How far up or down a player gets from one cell to the next, with a jump if need be.
inline constexpr float climbCm = static_cast<float>(jumpHeightCm) + 0.01F;

/// The surfaces of a square of whole blocks: which of them a player can stand on, which patch each belongs to, and
/// where a step from each leads. A block's patches depend on that block alone, so every square gives them one number.
class Footholds {
public:
    static constexpr std::uint32_t none = ~0U;

    /// One surface, and its cell within the square.
    struct Spot {
        int column = 0;
        int row = 0;
        std::uint32_t surface = none;
    };

    struct Step {
        bool isBlocked = true;
        Spot to;          ///< its surface is `none` over a void
        float overCm = 0; ///< the height of the feet on the way
    };

    /// It refers to its argument.
    explicit Footholds(const Surroundings& surroundings);

    [[nodiscard]] const ColumnSurface& surfaceOf(Spot spot) const { return columns_.surfaces.values[spot.surface]; }

    /// The number of its patch within its block; `none` where a player does not fit, or dies.
    [[nodiscard]] std::uint32_t patchOf(Spot spot) const { return patches_[spot.surface]; }
    [[nodiscard]] std::uint32_t areasKeyOf(Spot spot) const { return areasKeys_[spot.surface]; }

    /// Calls `visit(spot)` for each surface of the block that has a patch, with the first of each patch in their order.
    template <class Visit>
    void forEachIn(int firstColumn, int firstRow, const Visit& visit) const {
        forEachSurfaceIn(firstColumn, firstRow, [&](Spot spot) {
            if (patchOf(spot) != none) {
                visit(spot);
            }
        });
    }

    /// The ways from the spot, as bits, that only lead on within its patch. It may leave some of them out.
    [[nodiscard]] unsigned innerWaysOf(Spot spot) const { return innerWays_[spot.surface]; }

    /// The next cell must be in the square.
    [[nodiscard]] Step stepFrom(Spot from, std::size_t way) const;

    /// The top surface of the cell that is no higher than that.
    [[nodiscard]] Spot floorAt(int column, int row, float highestCm) const;

    /// The height of the next surface above the spot's, or above the void.
    [[nodiscard]] float ceilingOf(Spot spot) const;

    [[nodiscard]] std::span<const ColumnWall> wallsAt(int column, int row, std::size_t way) const {
        const auto [x, y] = cellWays[way];
        return columns_.walls[way % 2].at(cellAt(column + std::min(x, 0), row + std::min(y, 0)));
    }

    /// Whether a player dies whose feet come down from `topCm` to the spot.
    [[nodiscard]] bool isDeadly(Spot spot, float topCm) const;

private:
    [[nodiscard]] std::size_t cellAt(int column, int row) const {
        return static_cast<std::size_t>(row) * square_.side + static_cast<std::size_t>(column);
    }
    [[nodiscard]] std::size_t blockAt(int column, int row) const {
        return static_cast<std::size_t>(row / blockCells) * (square_.side / blockCells) +
               static_cast<std::size_t>(column / blockCells);
    }

    template <class Visit>
    void forEachSurfaceIn(int firstColumn, int firstRow, const Visit& visit) const {
        for (int row = firstRow; row < firstRow + blockCells; ++row) {
            for (int column = firstColumn; column < firstColumn + blockCells; ++column) {
                const std::uint32_t* starts = &columns_.surfaces.starts[cellAt(column, row)];
                for (std::uint32_t surface = starts[0], end = starts[1]; surface < end; ++surface) {
                    visit(Spot{column, row, surface});
                }
            }
        }
    }

    void findRoom(int firstColumn, int firstRow);
    void markAreas(int firstColumn, int firstRow, const Bounds& standing);
    bool joinOpenGround(int firstColumn, int firstRow);
    void numberPatches(int firstColumn, int firstRow, DisjointSets& sets);
    [[nodiscard]] bool belongTogether(Spot from, Spot to, std::size_t way) const;

    const Surroundings& surroundings_;
    CellSquare square_;
    float halfHeightCm_;
    Columns columns_;
    std::vector<std::vector<const UprightVolume*>> killVolumes_; ///< of each block
    std::vector<std::uint32_t> patches_;                         ///< this and the next two are by surface
    std::vector<std::uint32_t> areasKeys_;
    std::vector<std::uint8_t> innerWays_;
};

inline Footholds::Spot Footholds::floorAt(int column, int row, float highestCm) const {
    const std::size_t cell = cellAt(column, row);
    for (std::uint32_t surface = columns_.surfaces.starts[cell]; surface < columns_.surfaces.starts[cell + 1];
         ++surface) {
        if (columns_.surfaces.values[surface].zCm <= highestCm) {
            return {column, row, surface};
        }
    }
    return {column, row, none};
}

inline float Footholds::ceilingOf(Spot spot) const {
    const std::size_t cell = cellAt(spot.column, spot.row);
    const std::uint32_t below = spot.surface == none ? columns_.surfaces.starts[cell + 1] : spot.surface;
    return below == columns_.surfaces.starts[cell] ? std::numeric_limits<float>::infinity()
                                                   : columns_.surfaces.values[below - 1].zCm;
}

} // namespace waygate
