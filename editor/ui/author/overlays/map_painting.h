#pragma once

#include "editor/checks/ground/fall_map.h"
#include "editor/checks/ground/landing_map.h"
#include "editor/viewport/scene/scene.h"

class QPainter;

namespace waygate {

/// A map's kinds differ in how much of a square they fill, as well as in colour.
struct LegendEntry {
    QString text;
    QColor color;
    double fill = 1;
    std::size_t count = 0;
};

/// A map, ready to draw. Any thread may make one.
struct PaintedMap {
    std::shared_ptr<const std::vector<SceneTile>> tiles;
    std::vector<SceneLine> lines;
    QString title;
    QString extent;                  ///< says which part of the level is shown; empty if all of it is
    std::vector<LegendEntry> legend; ///< in the order of Landing or FallVerdict
    std::vector<FallEdge> edges;     ///< of a fall map: one for each tile
};

inline constexpr std::size_t mostPaintedEdges = 20'000;

/// `part` is the region that was mapped, if that is not the whole level.
PaintedMap paintLandings(const LandingMap& map, const std::optional<Bounds>& part);
/// Of more than `mostPaintedEdges`, only those nearest to `pivot` are painted. The legend counts all.
PaintedMap paintFalls(const FallMap& map, const Constants& constants, Vec3 pivot);
QColor fallColor(FallVerdict verdict);

void paintLegend(QPainter& painter, QPointF bottomLeft, const PaintedMap& map);

} // namespace waygate
