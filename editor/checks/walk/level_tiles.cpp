#include "editor/checks/walk/level_tiles.h"

#include "editor/checks/walk/footholds.h"
#include "editor/checks/walk/tile_survey.h"

namespace waygate {

LevelTiles::LevelTiles(const Level& level, const Constants& constants, const CollisionWorld& world, TileStore& store)
    : level_(level), constants_(constants), world_(world), store_(store), killVolumes_(treeOf(level.killVolumes)),
      rebornAreas_(treeOf(level.rebornAreas)) {}

Surroundings LevelTiles::surroundingsOf(CellSquare square) const {
    const Bounds region = square.bounds();
    Surroundings found{square, constants_.character, minZCmOf(level_, constants_)};
    for (const std::size_t index : world_.touching(region)) {
        const PlacedModel& placed = world_.models()[index];
        if (placed.box()) {
            found.boxes.emplace_back(*placed.box());
        } else if (const Heightfield* field = placed.model()->file().landscape.get()) {
            found.landscapes.push_back({field, placed.placement().inverse()});
        }
        placed.searchInstances(
            region.within(placed.bounds()), [&](std::size_t /*index*/, const MeshInstance& instance) {
                found.meshes.push_back({&placed.model()->shapeOf(instance), placed.placement() * instance.transform});
                return false;
            });
    }
    for (const std::size_t index : killVolumes_.touching(region)) {
        found.killVolumes.emplace_back(level_.killVolumes[index].box);
    }
    for (const std::size_t index : rebornAreas_.touching(region)) {
        found.rebornAreas.emplace_back(level_.rebornAreas[index].box);
    }
    return found;
}

const WalkTile& LevelTiles::at(CellSquare tile) const {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = tiles_.find(tile); found != tiles_.end()) {
            return *found->second;
        }
    }
    // A small level is surveyed in less time than anybody notices, and boxes alone are quick at any size.
    constexpr double largeLevelCm = 50'000;
    const Surroundings surroundings = surroundingsOf(tile.grown(tileMarginCells));
    const bool isWorthAFile = std::max(world_.bounds().size().x, world_.bounds().size().y) > largeLevelCm &&
                              !(surroundings.meshes.empty() && surroundings.landscapes.empty());
    auto surveyed = store_.fetch(surroundings.key(), isWorthAFile ? TileStore::Keep::OnDisk : TileStore::Keep::InMemory,
                                 [&] { return surveyTile(surroundings); });
    const std::scoped_lock lock(mutex_);
    return *tiles_.try_emplace(tile, std::move(surveyed)).first->second;
}

/// A tile does not keep which cell is whose, so the block is surveyed again.
const std::vector<LevelTiles::Stand>& LevelTiles::standsIn(CellSquare block) const {
    {
        const std::scoped_lock lock(mutex_);
        if (const auto found = stands_.find(block); found != stands_.end()) {
            return found->second;
        }
    }
    const Surroundings surroundings = surroundingsOf(block);
    const Footholds footholds(surroundings);
    std::vector<Stand> stands;
    footholds.forEachIn(0, 0, [&](Footholds::Spot spot) {
        stands.push_back({static_cast<std::uint16_t>(spot.column), static_cast<std::uint16_t>(spot.row),
                          footholds.surfaceOf(spot).zCm, footholds.patchOf(spot)});
    });
    const std::scoped_lock lock(mutex_);
    return stands_.try_emplace(block, std::move(stands)).first->second;
}

std::optional<PatchAddress> LevelTiles::patchUnder(Vec3 feet) const {
    const CellSquare square = CellSquare::around(feet, tileCells);
    const CellSquare block = CellSquare::around(feet, blockCells);
    const WalkTile& tile = at(square);
    const std::uint32_t first = tile.blockStarts[WalkTile::blockAt(block.x, block.y)];
    const std::uint32_t end = tile.blockStarts[WalkTile::blockAt(block.x, block.y) + 1];
    std::vector<std::uint32_t> atThatHeight;
    for (std::uint32_t patch = first; patch < end; ++patch) {
        if (feet.z >= tile.patches[patch].lowestCm - climbCm && feet.z <= tile.patches[patch].highestCm + climbCm) {
            atThatHeight.push_back(patch);
        }
    }
    if (atThatHeight.size() < 2) {
        return atThatHeight.empty() ? std::nullopt : std::optional(PatchAddress{square, atThatHeight.front()});
    }
    std::optional<PatchAddress> nearest;
    double nearestCm = climbCm + cellCm;
    for (const Stand& stand : standsIn(block)) {
        const double gapCm = distanceCm(block.pointAt(stand.column, stand.row, stand.zCm), feet);
        if (gapCm < nearestCm && first + stand.patchInBlock < end) {
            nearestCm = gapCm;
            nearest = {square, first + stand.patchInBlock};
        }
    }
    return nearest;
}

} // namespace waygate
