#pragma once

#include "editor/checks/walk/surroundings.h"
#include "editor/checks/walk/tile_store.h"
#include "runtime/config/project.h"

namespace waygate {

struct PatchAddress {
    CellSquare tile;
    std::uint32_t patch = 0; ///< into WalkTile::patches

    auto operator<=>(const PatchAddress&) const = default;
};

/// The tiles of one level, each surveyed when it is first asked for. It refers to its arguments, and any number of
/// threads may share it.
class LevelTiles {
public:
    LevelTiles(const Level& level, const Constants& constants, const CollisionWorld& world,
               TileStore& store = TileStore::shared());

    /// The result lives as long as this object.
    [[nodiscard]] const WalkTile& at(CellSquare tile) const;

    /// The patch on which a player stands with their feet there; none if the grid has no room for them within a metre.
    [[nodiscard]] std::optional<PatchAddress> patchUnder(Vec3 feet) const;

    [[nodiscard]] const BoundsTree& rebornAreas() const { return rebornAreas_; }

private:
    /// A cell of a block on which a player can stand.
    struct Stand {
        std::uint16_t column = 0;
        std::uint16_t row = 0;
        float zCm = 0;
        std::uint32_t patchInBlock = 0;
    };

    [[nodiscard]] Surroundings surroundingsOf(CellSquare square) const;
    [[nodiscard]] const std::vector<Stand>& standsIn(CellSquare block) const;

    const Level& level_;
    const Constants& constants_;
    const CollisionWorld& world_;
    TileStore& store_;
    BoundsTree killVolumes_;
    BoundsTree rebornAreas_;
    mutable std::mutex mutex_;
    mutable std::map<CellSquare, std::shared_ptr<const WalkTile>> tiles_;
    mutable std::map<CellSquare, std::vector<Stand>> stands_;
};

} // namespace waygate
