#include "editor/viewport/scene/terrain_detail.h"

#include <set>

namespace waygate {
namespace {

constexpr double terrainErrorPx = 2;
/// Without a graphics card, a small triangle costs as much as a large one.
constexpr double leastCellPx = 10;
/// Colour and fog are worked out at the vertices, so even a plain needs some.
constexpr double mostCellPx = 64;

TerrainPatch quarterOf(const TerrainPatch& patch, std::size_t quarter) {
    return {patch.level - 1, 2 * patch.column + quarter % 2, 2 * patch.row + quarter / 2};
}

} // namespace

TerrainDetail::TerrainDetail(std::shared_ptr<const Heightfield> field, const JobControl& work)
    : field_(std::move(field)) {
    while (grids_.empty() || grids_.back().reliefs.size() > 1) {
        const std::size_t level = grids_.size();
        const std::size_t cells = patchCells << level;
        Grid grid{(field_->columns + cells - 2) / cells, (field_->rows + cells - 2) / cells, {}};
        grid.reliefs.resize(grid.columns * grid.rows);
        forEachInParallel(grid.rows, {.threads = work.threads, .stop = work.stop}, [&](std::size_t row) {
            for (std::size_t column = 0; column < grid.columns; ++column) {
                grid.reliefs[row * grid.columns + column] =
                    level == 0 ? measureFinest({level, column, row}) : measureCoarser({level, column, row});
            }
        });
        grids_.push_back(std::move(grid));
    }
}

std::size_t TerrainDetail::sampleAt(std::size_t column, std::size_t row) const {
    return std::min(row, field_->rows - 1) * field_->columns + std::min(column, field_->columns - 1);
}

TerrainDetail::Relief TerrainDetail::measureFinest(const TerrainPatch& patch) const {
    Relief relief;
    for (std::size_t row = 0; row <= patchCells; ++row) {
        for (std::size_t column = 0; column <= patchCells; ++column) {
            const std::size_t at = sampleAt(patch.column * patchCells + column, patch.row * patchCells + row);
            if (isVoid(at)) {
                relief.hasVoid = true;
            } else {
                relief.lowest = std::min(relief.lowest, field_->samples[at]);
                relief.highest = std::max(relief.highest, field_->samples[at]);
            }
        }
    }
    return relief;
}

TerrainDetail::Relief TerrainDetail::measureCoarser(const TerrainPatch& patch) const {
    Relief relief;
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
        if (const Relief* part = reliefOf(quarterOf(patch, quarter))) {
            relief = {std::min(relief.lowest, part->lowest), std::max(relief.highest, part->highest),
                      std::max(relief.error, part->error), relief.hasVoid || part->hasVoid};
        }
    }
    if (relief.hasVoid) {
        return relief; // it is drawn as finely as any patch is
    }
    // Each sample that this level drops lies half-way along an edge or a diagonal of its cells.
    const std::size_t half = std::size_t{1} << (patch.level - 1);
    const auto heightAt = [&](std::size_t column, std::size_t row) -> int {
        return field_->samples[sampleAt((2 * patch.column * patchCells + column) * half,
                                        (2 * patch.row * patchCells + row) * half)];
    };
    for (std::size_t row = 0; row <= 2 * patchCells; ++row) {
        for (std::size_t column = 0; column <= 2 * patchCells; ++column) {
            const int drawn =
                (heightAt(column - column % 2, row - row % 2) + heightAt(column + column % 2, row + row % 2)) / 2;
            relief.error = std::max(relief.error, static_cast<std::uint16_t>(std::abs(heightAt(column, row) - drawn)));
        }
    }
    return relief;
}

const TerrainDetail::Relief* TerrainDetail::reliefOf(const TerrainPatch& patch) const {
    const Grid& grid = grids_[patch.level];
    return patch.column < grid.columns && patch.row < grid.rows ? &grid.reliefs[patch.row * grid.columns + patch.column]
                                                                : nullptr;
}

Bounds TerrainDetail::boundsOf(const TerrainPatch& patch, const Relief& relief) const {
    const auto cornerAt = [&](std::size_t beyond, double sample) {
        const std::size_t cells = patchCells << patch.level;
        return Vec3{static_cast<double>(std::min((patch.column + beyond) * cells, field_->columns - 1)) *
                        field_->scale.x,
                    static_cast<double>(std::min((patch.row + beyond) * cells, field_->rows - 1)) * field_->scale.y,
                    field_->heightCmOf(sample)};
    };
    Bounds bounds;
    bounds.add(cornerAt(0, relief.lowest));
    bounds.add(cornerAt(1, relief.highest));
    return bounds;
}

std::vector<TerrainPatch> TerrainDetail::patchesIn(const ViewVolume& view, const Horizon& horizon) const {
    std::vector<Sighted<TerrainPatch>> found;
    std::vector<TerrainPatch> open{{grids_.size() - 1, 0, 0}};
    while (!open.empty()) {
        const TerrainPatch patch = open.back();
        open.pop_back();
        const Relief* relief = reliefOf(patch);
        if (relief == nullptr || !relief->hasGround()) {
            continue;
        }
        const Bounds bounds = boundsOf(patch, *relief);
        const Vec3 top = view.placement().pointOf(raised(bounds.center(), bounds.size().z / 2));
        if (!view.sees(bounds) || horizon.hides(top, std::hypot(bounds.size().x, bounds.size().y) / 2)) {
            continue;
        }
        const double pixelsPerCm = view.clearPixelsPerCmAt(bounds);
        const double cellPx =
            std::ldexp(std::max(field_->scale.x, field_->scale.y), static_cast<int>(patch.level)) * pixelsPerCm;
        const bool strays = relief->hasVoid || relief->error / 128.0 * field_->scale.z * pixelsPerCm > terrainErrorPx;
        if (patch.level > 0 && cellPx > (strays ? leastCellPx : mostCellPx)) {
            for (std::size_t quarter = 0; quarter < 4; ++quarter) {
                open.push_back(quarterOf(patch, quarter));
            }
        } else {
            found.push_back({patch, pixelsPerCm});
        }
    }
    std::ranges::stable_sort(found, std::greater(), &Sighted<TerrainPatch>::radiusPx);
    std::vector<TerrainPatch> patches(found.size());
    std::ranges::transform(found, patches.begin(), &Sighted<TerrainPatch>::item);
    return patches;
}

DrawnMesh::Vertex TerrainDetail::vertexAt(std::size_t column, std::size_t row, std::size_t stride) const {
    const Vec3 point = field_->vertex(column, row);
    const auto beside = [&](std::size_t otherColumn, std::size_t otherRow) {
        return isVoid(sampleAt(otherColumn, otherRow))
                   ? point
                   : field_->vertex(std::min(otherColumn, field_->columns - 1), std::min(otherRow, field_->rows - 1));
    };
    Vec3 normal = cross(beside(column + stride, row) - beside(column - std::min(column, stride), row),
                        beside(column, row + stride) - beside(column, row - std::min(row, stride)));
    normal = length(normal) > 0 ? normal * (1 / length(normal)) : Vec3{0, 0, 1};
    const auto floatsOf = [](Vec3 value) {
        return std::array{static_cast<float>(value.x), static_cast<float>(value.y), static_cast<float>(value.z)};
    };
    return {floatsOf(point), floatsOf(normal)};
}

void TerrainDetail::addPatch(DrawnMesh& mesh, const TerrainPatch& patch, std::array<std::size_t, 4> steps) const {
    constexpr std::size_t side = patchCells + 1;
    const std::size_t stride = std::size_t{1} << patch.level;
    const std::size_t firstColumn = patch.column * patchCells * stride;
    const std::size_t firstRow = patch.row * patchCells * stride;
    const std::size_t across = std::min(patchCells, (field_->columns - firstColumn + stride - 2) / stride);
    const std::size_t down = std::min(patchCells, (field_->rows - firstRow + stride - 2) / stride);
    std::array<std::optional<std::uint32_t>, side * side> indices;
    for (std::size_t y = 0; y <= down; ++y) {
        for (std::size_t x = 0; x <= across; ++x) {
            // Along a coarser neighbour, a vertex that the neighbour lacks gives way to the one before it.
            const std::size_t backY = y == down ? 0 : x == 0 ? y % steps[0] : x == across ? y % steps[1] : 0;
            const std::size_t backX = x == across ? 0 : y == 0 ? x % steps[2] : y == down ? x % steps[3] : 0;
            const std::size_t column = std::min(firstColumn + x * stride, field_->columns - 1);
            const std::size_t row = std::min(firstRow + y * stride, field_->rows - 1);
            if (backX + backY > 0) {
                indices[y * side + x] = indices[(y - backY) * side + x - backX];
            } else if (!isVoid(sampleAt(column, row))) {
                indices[y * side + x] = static_cast<std::uint32_t>(mesh.vertices.size());
                mesh.vertices.push_back(vertexAt(column, row, stride));
            }
        }
    }
    const auto addTriangle = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        if (a != b && b != c && a != c) {
            mesh.indices.insert(mesh.indices.end(), {a, b, c});
        }
    };
    for (std::size_t at = 0; at < down * side; ++at) {
        if (at % side < across && indices[at] && indices[at + 1] && indices[at + side] && indices[at + side + 1]) {
            addTriangle(*indices[at], *indices[at + 1], *indices[at + side + 1]);
            addTriangle(*indices[at], *indices[at + side + 1], *indices[at + side]);
        }
    }
}

DrawnMesh TerrainDetail::meshOf(const std::vector<TerrainPatch>& patches) const {
    const std::set<TerrainPatch> drawn(patches.begin(), patches.end());
    DrawnMesh mesh;
    for (const TerrainPatch& patch : patches) {
        // Before the first column or row, the number wraps round to one that no patch has.
        const auto stepTo = [&](std::size_t column, std::size_t row) {
            for (std::size_t up = 1; patch.level + up < grids_.size(); ++up) {
                if (drawn.contains({patch.level + up, column >> up, row >> up})) {
                    return std::size_t{1} << up;
                }
            }
            return std::size_t{1};
        };
        addPatch(mesh, patch,
                 {stepTo(patch.column - 1, patch.row), stepTo(patch.column + 1, patch.row),
                  stepTo(patch.column, patch.row - 1), stepTo(patch.column, patch.row + 1)});
    }
    return mesh;
}

} // namespace waygate
