#pragma once

#include "editor/world/meshes/triangle_mesh.h"

namespace waygate {

/// A landscape, kept as its samples: two bytes each, where its triangles would take sixty. The first sample lies over
/// the origin, columns run along X and rows along Y. A cell is the square between four samples.
struct Heightfield {
    std::size_t columns = 0;
    std::size_t rows = 0;
    Vec3 scale{100, 100, 100}; ///< of Unreal's landscape actor
    std::vector<std::uint16_t> samples;
    std::vector<bool> voids; ///< the samples that are in a hole or a missing tile; empty if none is
    Bounds bounds;

    [[nodiscard]] double heightCmOf(double sample) const { return (sample - 32768) / 128 * scale.z; }

    [[nodiscard]] Vec3 vertex(std::size_t column, std::size_t row) const {
        return {static_cast<double>(column) * scale.x, static_cast<double>(row) * scale.y,
                heightCmOf(samples[row * columns + column])};
    }

    /// A cell has ground only if all its four samples have.
    [[nodiscard]] bool hasCell(std::size_t column, std::size_t row) const {
        const std::size_t at = row * columns + column;
        return voids.empty() || !(voids[at] || voids[at + 1] || voids[at + columns] || voids[at + columns + 1]);
    }

    /// Both face up.
    [[nodiscard]] std::array<Triangle, 2> trianglesOf(std::size_t column, std::size_t row) const {
        const Vec3 first = vertex(column, row);
        const Vec3 last = vertex(column + 1, row + 1);
        return {{{first, vertex(column + 1, row), last}, {first, last, vertex(column, row + 1)}}};
    }

    /// A rectangle of cells. The ends are one past the last.
    struct Cells {
        std::size_t firstColumn = 0;
        std::size_t endColumn = 0;
        std::size_t firstRow = 0;
        std::size_t endRow = 0;

        [[nodiscard]] bool empty() const { return firstColumn >= endColumn || firstRow >= endRow; }
    };

    /// The cells that the region touches, as seen from above.
    [[nodiscard]] Cells cellsUnder(const Bounds& region) const {
        const auto clamped = [](double cell, std::size_t sampleCount) {
            return static_cast<std::size_t>(std::clamp(cell, 0.0, static_cast<double>(sampleCount - 1)));
        };
        return {clamped(region.min.x / scale.x, columns), clamped(region.max.x / scale.x + 1, columns),
                clamped(region.min.y / scale.y, rows), clamped(region.max.y / scale.y + 1, rows)};
    }
};

} // namespace waygate
