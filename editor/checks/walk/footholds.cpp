#include "editor/checks/walk/footholds.h"

namespace waygate {

Footholds::Footholds(const Surroundings& surroundings)
    : surroundings_(surroundings), square_(surroundings.square),
      halfHeightCm_(static_cast<float>(surroundings.character.capsuleHalfHeightCm)),
      columns_(sliceIntoColumns(surroundings)), killVolumes_(blockAt(0, square_.side)),
      patches_(columns_.surfaces.values.size(), none), areasKeys_(patches_.size()), innerWays_(patches_.size()) {
    DisjointSets sets(patches_.size());
    for (int row = 0; row < square_.side; row += blockCells) {
        for (int column = 0; column < square_.side; column += blockCells) {
            findRoom(column, row);
            if (!joinOpenGround(column, row)) {
                numberPatches(column, row, sets);
            }
        }
    }
}

/// Gives the patch 0 to each surface that a player can stand on.
void Footholds::findRoom(int firstColumn, int firstRow) {
    Bounds block = CellSquare{square_.x + firstColumn, square_.y + firstRow, blockCells}.bounds();
    std::vector<const UprightVolume*>& killVolumes = killVolumes_[blockAt(firstColumn, firstRow)];
    for (const UprightVolume& volume : surroundings_.killVolumes) {
        if (volume.bounds().touches(block)) {
            killVolumes.push_back(&volume);
        }
    }
    const auto lowestSafeCm = static_cast<float>(surroundings_.minZCm) - halfHeightCm_;
    float lowestCm = std::numeric_limits<float>::infinity();
    float highestCm = -lowestCm;
    forEachSurfaceIn(firstColumn, firstRow, [&](Spot spot) {
        const ColumnSurface& surface = surfaceOf(spot);
        if (surface.isFloor && surface.zCm >= lowestSafeCm && ceilingOf(spot) - surface.zCm >= 2 * halfHeightCm_ &&
            (killVolumes.empty() || !isDeadly(spot, surface.zCm))) {
            patches_[spot.surface] = 0;
            lowestCm = std::min(lowestCm, surface.zCm);
            highestCm = std::max(highestCm, surface.zCm);
        }
    });
    block.min.z = lowestCm + halfHeightCm_;
    block.max.z = highestCm + halfHeightCm_;
    markAreas(firstColumn, firstRow, block);
}

void Footholds::markAreas(int firstColumn, int firstRow, const Bounds& standing) {
    std::uint32_t everywhere = 0;
    for (const UprightVolume& area : surroundings_.rebornAreas) {
        if (!area.bounds().touches(standing)) {
            continue;
        }
        const auto key = static_cast<std::uint32_t>(ContentKey::of(std::array{area.box()}).low);
        if (area.bounds().holds(standing) && area.covers(standing)) {
            everywhere += key;
            continue;
        }
        forEachIn(firstColumn, firstRow, [&](Spot spot) {
            const Vec3 center = square_.pointAt(spot.column, spot.row, surfaceOf(spot).zCm + halfHeightCm_);
            areasKeys_[spot.surface] += area.meets(center, center.z) ? key : 0;
        });
    }
    if (everywhere != 0) {
        forEachIn(firstColumn, firstRow, [&](Spot spot) { areasKeys_[spot.surface] += everywhere; });
    }
}

/// `to` is where a step from `from` ends.
bool Footholds::belongTogether(Spot from, Spot to, std::size_t way) const {
    // A player only slides down a slope, but one patch for each cell of it would be too many. Within a band of this
    // height they are taken to move freely.
    constexpr float slopeBandCm = 400;
    if (to.surface == none || patchOf(to) == none || areasKeyOf(from) != areasKeyOf(to) ||
        surfaceOf(from).isWalkable != surfaceOf(to).isWalkable) {
        return false;
    }
    if (!surfaceOf(from).isWalkable &&
        std::floor(surfaceOf(from).zCm / slopeBandCm) != std::floor(surfaceOf(to).zCm / slopeBandCm)) {
        return false;
    }
    if (!surfaceOf(from).isWalkable && surfaceOf(from).isLandscape && surfaceOf(to).isLandscape) {
        return true;
    }
    const Step back = stepFrom(to, way ^ 2U);
    return !back.isBlocked && back.to.surface == from.surface;
}

/// Most blocks are one even floor with nothing on it, which needs no search. False if this one is not.
bool Footholds::joinOpenGround(int firstColumn, int firstRow) {
    const std::vector<std::uint32_t>& starts = columns_.surfaces.starts;
    const std::vector<ColumnSurface>& surfaces = columns_.surfaces.values;
    const std::uint32_t corner = starts[cellAt(firstColumn, firstRow)];
    for (int row = 0; row < blockCells; ++row) {
        const std::size_t cell = cellAt(firstColumn, firstRow + row);
        const auto hasWalls = [&](const CellLists<ColumnWall>& walls) {
            return walls.starts[cell] != walls.starts[cell + blockCells];
        };
        if (std::ranges::any_of(columns_.walls, hasWalls)) {
            return false;
        }
        for (std::uint32_t column = 0; column < blockCells; ++column) {
            const std::uint32_t at = starts[cell + column];
            if (starts[cell + column + 1] != at + 1 || patches_[at] != 0 || !surfaces[at].isWalkable ||
                areasKeys_[at] != areasKeys_[corner]) {
                return false;
            }
            const float leftCm = surfaces[column > 0 ? at - 1 : at].zCm;
            const float behindCm = surfaces[row > 0 ? starts[cell + column - square_.side] : at].zCm;
            if (std::max(std::abs(surfaces[at].zCm - leftCm), std::abs(surfaces[at].zCm - behindCm)) > climbCm) {
                return false;
            }
        }
    }
    for (int row = 0; row < blockCells; ++row) {
        std::uint8_t* ways = &innerWays_[starts[cellAt(firstColumn, firstRow + row)]];
        std::fill_n(ways, blockCells, 0b0101U | (row + 1 < blockCells ? 0b0010U : 0U) | (row > 0 ? 0b1000U : 0U));
        ways[0] &= 0b1011U;
        ways[blockCells - 1] &= 0b1110U;
    }
    return true;
}

void Footholds::numberPatches(int firstColumn, int firstRow, DisjointSets& sets) {
    const std::vector<std::uint32_t>& starts = columns_.surfaces.starts;
    forEachIn(firstColumn, firstRow, [&](Spot from) {
        const std::size_t cell = cellAt(from.column, from.row);
        const ColumnSurface& here = surfaceOf(from);
        for (std::size_t way = 0; way < (here.isWalkable ? 2 : 4); ++way) {
            const int column = from.column + cellWays[way][0];
            const int row = from.row + cellWays[way][1];
            if (((column - firstColumn) | (row - firstRow)) & ~(blockCells - 1)) {
                continue;
            }
            // Nearly every step is from one top surface to the next, with nothing between them.
            const std::size_t next = cellAt(column, row);
            Spot to{column, row, starts[next]};
            const bool isPlain = here.isWalkable && from.surface == starts[cell] && to.surface != starts[next + 1] &&
                                 columns_.walls[way].isEmptyAt(cell) && surfaceOf(to).isWalkable &&
                                 std::abs(surfaceOf(to).zCm - here.zCm) <= climbCm && patchOf(to) != none &&
                                 areasKeyOf(from) == areasKeyOf(to);
            if (!isPlain) {
                const Step step = stepFrom(from, way);
                to = step.to;
                if (step.isBlocked || !belongTogether(from, to, way)) {
                    continue;
                }
            }
            sets.join(from.surface, to.surface);
            innerWays_[from.surface] |= 1U << way;
            innerWays_[to.surface] |= 1U << (way ^ 2U);
        }
    });
    std::uint32_t count = 0;
    forEachIn(firstColumn, firstRow, [&](Spot spot) {
        const std::uint32_t first = sets.setOf(spot.surface);
        patches_[spot.surface] = first == spot.surface ? count++ : patches_[first];
    });
}

Footholds::Step Footholds::stepFrom(Spot from, std::size_t way) const {
    const float zCm = surfaceOf(from).zCm;
    const Spot to = floorAt(from.column + cellWays[way][0], from.row + cellWays[way][1], zCm + climbCm);
    float overCm = to.surface == none ? zCm : std::max(zCm, surfaceOf(to).zCm);
    float ceilingCm = std::min(ceilingOf(from), ceilingOf(to));
    for (const ColumnWall& wall : wallsAt(from.column, from.row, way)) {
        if (wall.highCm <= zCm + climbCm) {
            overCm = std::max(overCm, wall.highCm);
        } else {
            ceilingCm = std::min(ceilingCm, wall.lowCm);
        }
    }
    return {ceilingCm - overCm < 2 * halfHeightCm_, to, overCm};
}

bool Footholds::isDeadly(Spot spot, float topCm) const {
    if (spot.surface == none || surfaceOf(spot).zCm + halfHeightCm_ < surroundings_.minZCm) {
        return true;
    }
    const Vec3 center = square_.pointAt(spot.column, spot.row, surfaceOf(spot).zCm + halfHeightCm_);
    return std::ranges::any_of(killVolumes_[blockAt(spot.column, spot.row)], [&](const UprightVolume* volume) {
        return volume->meets(center, topCm + halfHeightCm_);
    });
}

} // namespace waygate
