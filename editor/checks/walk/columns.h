#pragma once

#include "editor/checks/walk/surroundings.h"

#include <span>

namespace waygate {

/// Where geometry crosses the upright line through the middle of a cell. Which way it faces does not matter.
struct ColumnSurface {
    float zCm = 0;
    bool isFloor = true;    ///< false for the underside of a box
    bool isWalkable = true; ///< it is not too steep
    bool isLandscape = false;
};

/// The heights between which steep geometry stands between the middles of two cells.
struct ColumnWall {
    float lowCm = 0;
    float highCm = 0;
};

/// A short list for each cell, all in one array.
template <class Value>
struct CellLists {
    std::vector<std::uint32_t> starts; ///< and the end
    std::vector<Value> values;

    [[nodiscard]] std::span<const Value> at(std::size_t list) const {
        return {values.data() + starts[list], values.data() + starts[list + 1]};
    }
    [[nodiscard]] bool isEmptyAt(std::size_t list) const { return starts[list] == starts[list + 1]; }
};

/// The geometry of a square as the grid sees it. Cells count row by row. What a cell holds does not depend on the
/// square.
struct Columns {
    CellLists<ColumnSurface> surfaces;          ///< the top one first
    std::array<CellLists<ColumnWall>, 2> walls; ///< towards the next cell along X, and along Y
};

/// Cuts every triangle along the grid's lines, which is many times faster than casting rays.
Columns sliceIntoColumns(const Surroundings& surroundings);

} // namespace waygate
