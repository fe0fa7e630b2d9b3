#include "editor/checks/walk/surroundings.h"

#include "editor/world/meshes/packed_values.h"

namespace waygate {
namespace {

/// Raise it whenever a survey gives something else, or a tile is stored in another way.
constexpr double walkTileVersion = 1;

ContentKey keyOfLandscape(const Surroundings::Landscape& landscape, const Bounds& region) {
    const Heightfield& field = *landscape.field;
    const Heightfield::Cells cells = field.cellsUnder(landscape.inverse.boundsOf(region));
    if (cells.empty()) {
        return {};
    }
    const Vec3 first = field.vertex(cells.firstColumn, cells.firstRow);
    Packer packer;
    packer.put(field.scale);
    packer.put(landscape.inverse.axes);
    packer.put(landscape.inverse.pointOf({region.min.x, region.min.y, 0}) - Vec3{first.x, first.y, 0});
    for (std::size_t row = cells.firstRow; row <= cells.endRow; ++row) {
        const std::size_t at = row * field.columns;
        packer.putList(std::span(&field.samples[at + cells.firstColumn], cells.endColumn - cells.firstColumn + 1));
        for (std::size_t index = at + cells.firstColumn; !field.voids.empty() && index <= at + cells.endColumn;
             ++index) {
            packer.bytes += field.voids[index] ? '1' : '0';
        }
    }
    return ContentKey::of(packer.bytes);
}

} // namespace

ContentKey Surroundings::key() const {
    const Bounds region = square.bounds();
    ContentKey sum =
        ContentKey::of(std::array{walkTileVersion, character.capsuleHalfHeightCm, character.walkableAngleDeg, minZCm});
    // A sum, since the order of the parts depends on what else is in the level.
    const auto add = [&](char kind, const auto&... values) {
        Packer packer{{kind}};
        (packer.put(values), ...);
        const ContentKey part = ContentKey::of(packer.bytes);
        sum = {sum.low + part.low, sum.high + part.high};
    };
    const auto addVolumes = [&](char kind, const std::vector<UprightVolume>& volumes) {
        for (const UprightVolume& volume : volumes) {
            add(kind, volume.box(), volume.covers(region) ? Vec3{} : region.min);
        }
    };
    addVolumes('b', boxes);
    addVolumes('k', killVolumes);
    addVolumes('a', rebornAreas);
    for (const Mesh& mesh : meshes) {
        add('m', mesh.shape->key(), mesh.transform, region.min);
    }
    for (const Landscape& landscape : landscapes) {
        add('l', keyOfLandscape(landscape, region));
    }
    return sum;
}

} // namespace waygate
