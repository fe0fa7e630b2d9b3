#include "editor/checks/walk/columns.h"

#include <numeric>

namespace waygate {
namespace {

template <class Value>
using LooseValues = std::vector<std::pair<std::uint32_t, Value>>;

template <class Value>
CellLists<Value> sortedIntoLists(const LooseValues<Value>& loose, std::size_t listCount) {
    CellLists<Value> lists{std::vector<std::uint32_t>(listCount + 1), std::vector<Value>(loose.size())};
    for (const auto& [list, value] : loose) {
        ++lists.starts[list];
    }
    std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
    for (const auto& [list, value] : loose) {
        lists.values[--lists.starts[list]] = value;
    }
    return lists;
}

/// Two triangles that share an edge, or two floors at one height, give one surface.
void sortAndMerge(CellLists<ColumnSurface>& lists) {
    constexpr float sameCm = 0.5F;
    std::uint32_t kept = 0;
    for (std::size_t cell = 0; cell + 1 < lists.starts.size(); ++cell) {
        const std::span column(lists.values.data() + lists.starts[cell], lists.values.data() + lists.starts[cell + 1]);
        if (column.size() > 1) {
            std::ranges::sort(column, std::greater(), &ColumnSurface::zCm);
        }
        lists.starts[cell] = kept;
        for (const ColumnSurface surface : column) {
            if (kept == lists.starts[cell] || lists.values[kept - 1].zCm - surface.zCm > sameCm) {
                lists.values[kept++] = surface;
                continue;
            }
            ColumnSurface& above = lists.values[kept - 1];
            above = {above.zCm, above.isFloor || surface.isFloor, above.isWalkable || surface.isWalkable,
                     above.isLandscape || surface.isLandscape};
        }
    }
    lists.starts.back() = kept;
    lists.values.resize(kept);
}

/// Where a triangle meets an upright plane along one of the grid's lines. `from` has the lesser `x`, which is the
/// distance along that line in cells.
struct Cut {
    Vec3 from;
    Vec3 to;

    [[nodiscard]] float heightAt(double along) const {
        const double share = to.x > from.x ? std::clamp((along - from.x) / (to.x - from.x), 0.0, 1.0) : 0;
        return static_cast<float>(from.z + (to.z - from.z) * share);
    }
};

class Slicer {
public:
    explicit Slicer(const Surroundings& surroundings)
        : square_(surroundings.square), region_(square_.bounds()),
          leastWalkableNormalZ_(std::cos(radians(surroundings.character.walkableAngleDeg))) {
        surfaces_.reserve(cellCount() * 5 / 4);
    }

    void addBox(const Box& box) {
        const Transform transform = Transform::of(box);
        for (std::size_t index = 0; index < unitCube()->triangles.size(); ++index) {
            addTriangle(transformed(unitCube()->triangle(index), transform), true);
        }
    }

    void addMesh(const Surroundings::Mesh& mesh) {
        const Bounds reach = region_.within(mesh.transform.boundsOf(mesh.shape->mesh().bounds)).grown({1, 1, 1});
        mesh.shape->anyTriangleNear(mesh.transform.inverse().boundsOf(reach), [&](const Triangle& triangle) {
            addTriangle(transformed(triangle, mesh.transform), false);
            return false;
        });
    }

    void addLandscape(const Surroundings::Landscape& landscape) {
        const Heightfield& field = *landscape.field;
        const Transform toSamples = Transform::of({}, 0, 0, 0, field.scale).inverse() * landscape.inverse;
        const double baseCm = -landscape.inverse.origin.z;
        const double slopeX = field.scale.z / 128 / field.scale.x;
        const double slopeY = field.scale.z / 128 / field.scale.y;
        const double mostSlopeSquared = 1 / (leastWalkableNormalZ_ * leastWalkableNormalZ_) - 1;
        const auto lastColumn = static_cast<double>(field.columns - 1);
        const auto lastRow = static_cast<double>(field.rows - 1);
        std::vector<float> heights(cellCount(), std::numeric_limits<float>::quiet_NaN());
        for (int y = 0; y < square_.side; ++y) {
            const Vec3 rowStart = toSamples.origin + toSamples.axes[1] * middleCmOf(square_.y + y);
            for (int x = 0; x < square_.side; ++x) {
                const Vec3 at = rowStart + toSamples.axes[0] * middleCmOf(square_.x + x);
                if (at.x < 0 || at.y < 0 || at.x > lastColumn || at.y > lastRow) {
                    continue;
                }
                const auto column = static_cast<std::uint32_t>(std::min(at.x, lastColumn - 1));
                const auto row = static_cast<std::uint32_t>(std::min(at.y, lastRow - 1));
                if (!field.hasCell(column, row)) {
                    continue;
                }
                const std::uint16_t* near = &field.samples[row * field.columns + column];
                const std::uint16_t* far = near + field.columns;
                const bool inFirst = at.x - column >= at.y - row;
                const double riseX = inFirst ? near[1] - near[0] : far[1] - far[0];
                const double riseY = inFirst ? far[1] - near[1] : far[0] - near[0];
                const double sample = near[0] + riseX * (at.x - column) + riseY * (at.y - row);
                const bool isWalkable =
                    riseX * slopeX * riseX * slopeX + riseY * slopeY * riseY * slopeY <= mostSlopeSquared;
                const std::uint32_t cell = cellAt(x, y);
                heights[cell] = static_cast<float>(baseCm + field.heightCmOf(sample));
                surfaces_.push_back({cell, {heights[cell], true, isWalkable, true}});
                addCliff(0, cell - 1, x > 0 ? heights[cell - 1] : heights[cell], heights[cell]);
                addCliff(1, cell - square_.side, y > 0 ? heights[cell - square_.side] : heights[cell], heights[cell]);
            }
        }
    }

    [[nodiscard]] Columns finish() const {
        Columns columns{sortedIntoLists(surfaces_, cellCount()),
                        {sortedIntoLists(walls_[0], cellCount()), sortedIntoLists(walls_[1], cellCount())}};
        sortAndMerge(columns.surfaces);
        return columns;
    }

private:
    [[nodiscard]] std::size_t cellCount() const { return static_cast<std::size_t>(square_.side) * square_.side; }
    [[nodiscard]] std::uint32_t cellAt(std::int64_t column, std::int64_t row) const {
        return static_cast<std::uint32_t>(row * square_.side + column);
    }

    /// Without this, a player would step under ground that rises out of reach within one cell.
    void addCliff(std::size_t axis, std::uint32_t cell, float firstCm, float secondCm) {
        constexpr float cliffCm = 80;
        if (std::abs(firstCm - secondCm) > cliffCm) {
            walls_[axis].push_back({cell, {std::min(firstCm, secondCm), std::max(firstCm, secondCm)}});
        }
    }

    /// The whole numbers from `least` to `most` that are cells of the square along that axis, counted from its first.
    [[nodiscard]] std::pair<std::int64_t, std::int64_t> cellsBetween(double least, double most,
                                                                     std::size_t axis) const {
        const std::int64_t first = axis == 0 ? square_.x : square_.y;
        const auto low = static_cast<double>(first);
        const double high = low + square_.side - 1;
        return {static_cast<std::int64_t>(std::ceil(std::clamp(least, low, high + 1))) - first,
                static_cast<std::int64_t>(std::floor(std::clamp(most, low - 1, high))) - first};
    }

    /// Calls `visit(line, cut)` for each of the grid's lines along that axis that crosses the triangle.
    template <class Visit>
    void forEachCut(const Triangle& triangle, std::size_t axis, const Visit& visit) const {
        Triangle corners; // in cells, so that their middles are whole numbers
        for (std::size_t index = 0; index < 3; ++index) {
            const Vec3 corner = triangle[index];
            corners[index] = {(axis == 0 ? corner.x : corner.y) / cellCm - 0.5,
                              (axis == 0 ? corner.y : corner.x) / cellCm - 0.5, corner.z};
        }
        for (const std::size_t first : {0U, 1U, 0U}) {
            if (corners[first].y > corners[first + 1].y) {
                std::swap(corners[first], corners[first + 1]);
            }
        }
        const auto [low, middle, high] = corners;
        const auto [firstLine, lastLine] = cellsBetween(low.y, high.y, 1 - axis);
        for (std::int64_t line = firstLine; line <= lastLine; ++line) {
            const auto across = static_cast<double>(line + (axis == 0 ? square_.y : square_.x));
            const auto crossing = [across](Vec3 from, Vec3 to) {
                return from + (to - from) * ((across - from.y) / (to.y - from.y));
            };
            // A line through the last corner belongs to the triangles that begin there.
            if (across < high.y) {
                const Vec3 first = crossing(low, high);
                const Vec3 second = across < middle.y ? crossing(low, middle) : crossing(middle, high);
                visit(line, first.x <= second.x ? Cut{first, second} : Cut{second, first});
            }
        }
    }

    void addWalls(std::size_t axis, std::int64_t line, const Cut& cut) {
        // A wall through the very middle of a cell shuts both its sides, or rounding could leave a way through.
        constexpr double marginCells = 1e-5;
        const auto [first, last] = cellsBetween(cut.from.x - 1 - marginCells, cut.to.x + marginCells, axis);
        for (std::int64_t cell = first; cell <= last; ++cell) {
            const auto along = static_cast<double>(cell + (axis == 0 ? square_.x : square_.y));
            const float fromCm =
                along <= cut.from.x + marginCells ? static_cast<float>(cut.from.z) : cut.heightAt(along);
            const float toCm =
                along + 1 >= cut.to.x - marginCells ? static_cast<float>(cut.to.z) : cut.heightAt(along + 1);
            walls_[axis].push_back({axis == 0 ? cellAt(cell, line) : cellAt(line, cell),
                                    {std::min(fromCm, toCm), std::max(fromCm, toCm)}});
        }
    }

    void addTriangle(const Triangle& triangle, bool ofBox) {
        // Above this, even walkable ground rises out of reach within one cell.
        constexpr double leastGentleNormalZ = 0.5;
        constexpr double edgeCells = 1e-7;
        const Vec3 normal = cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
        const double normalZ = std::abs(normal.z) / std::max(length(normal), 1e-30);
        const bool isWall = normalZ < std::max(leastWalkableNormalZ_, leastGentleNormalZ);
        ColumnSurface surface{0, !ofBox || normal.z > 0, normalZ >= leastWalkableNormalZ_};
        forEachCut(triangle, 0, [&](std::int64_t row, const Cut& cut) {
            const auto [first, last] = cellsBetween(cut.from.x - edgeCells, cut.to.x + edgeCells, 0);
            for (std::int64_t column = first; column <= last && normalZ > 1e-6; ++column) {
                surface.zCm = cut.heightAt(static_cast<double>(column + square_.x));
                surfaces_.emplace_back(cellAt(column, row), surface);
            }
            if (isWall) {
                addWalls(0, row, cut);
            }
        });
        if (isWall) {
            forEachCut(triangle, 1, [&](std::int64_t column, const Cut& cut) { addWalls(1, column, cut); });
        }
    }

    CellSquare square_;
    Bounds region_;
    double leastWalkableNormalZ_;
    LooseValues<ColumnSurface> surfaces_;
    std::array<LooseValues<ColumnWall>, 2> walls_;
};

} // namespace

Columns sliceIntoColumns(const Surroundings& surroundings) {
    Slicer slicer(surroundings);
    for (const Surroundings::Landscape& landscape : surroundings.landscapes) {
        slicer.addLandscape(landscape);
    }
    for (const UprightVolume& box : surroundings.boxes) {
        slicer.addBox(box.box());
    }
    for (const Surroundings::Mesh& mesh : surroundings.meshes) {
        slicer.addMesh(mesh);
    }
    return slicer.finish();
}

} // namespace waygate
