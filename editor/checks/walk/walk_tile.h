#pragma once

#include "editor/checks/walk/cells.h"

#include <span>
#include <vector>

namespace waygate {

/// Ground within one block over which a player moves freely, and that lies in the same reborn areas.
struct Patch {
    std::uint32_t firstLink = 0;
    std::uint32_t firstDeadlyStep = 0;
    std::uint32_t areasKey = 0; ///< the same for the same set of reborn areas, and 0 for none
    float lowestCm = 0;
    float highestCm = 0;
    std::uint16_t onLandscape = 0;
    std::uint16_t opensOut = 0; ///< a player can fall off it to their death, so it is not walled in
};

/// A step, a drop or a jump to another patch. It may not be possible the other way.
struct PatchLink {
    std::int16_t column = 0; ///< where it ends, from the tile's first cell; it may lie in a neighbouring tile
    std::int16_t row = 0;
    std::uint32_t patchInBlock = 0;
    float zCm = 0;
};

/// A step that kills.
struct DeadlyStep {
    std::uint8_t column = 0;
    std::uint8_t row = 0;
    std::uint16_t way = 0; ///< into cellWays
    float zCm = 0;         ///< of the ground that it leaves
    float overCm = 0;      ///< of the feet, over the next cell
};

/// Where a player can go within one tile. It holds no position in the level, so equal tiles are stored once.
struct WalkTile {
    std::vector<std::uint32_t> blockStarts; ///< into `patches`, row by row, and the end
    std::vector<Patch> patches;             ///< one more than there are, which marks the ends of the lists below
    std::vector<PatchLink> links;
    std::vector<DeadlyStep> deadlySteps;

    [[nodiscard]] static constexpr std::size_t blockAt(std::int64_t column, std::int64_t row) {
        return static_cast<std::size_t>((row & (tileCells - 1)) / blockCells * tileBlocks +
                                        (column & (tileCells - 1)) / blockCells);
    }
    [[nodiscard]] std::span<const PatchLink> linksOf(std::size_t patch) const {
        return {links.data() + patches[patch].firstLink, links.data() + patches[patch + 1].firstLink};
    }
    [[nodiscard]] std::span<const DeadlyStep> deadlyStepsOf(std::size_t patch) const {
        return {deadlySteps.data() + patches[patch].firstDeadlyStep,
                deadlySteps.data() + patches[patch + 1].firstDeadlyStep};
    }
};

} // namespace waygate
