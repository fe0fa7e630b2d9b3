#include "editor/ui/author/overlays/map_painting.h"

#include "editor/base/translation.h"
#include "editor/ui/theme/colors.h"

#include <QPainter>

#include <set>

namespace waygate {
namespace {

constexpr QColor deadlyColor{0xd0, 0x7c, 0xff};
constexpr std::size_t mostRebornArrows = 1500;

/// One arrow for each patch of ground that reborns end on.
std::vector<SceneLine> rebornArrows(const std::vector<FallEdge>& edges, double halfHeightCm) {
    Scene scene;
    std::set<std::array<long, 3>> patches;
    for (const FallEdge& edge : edges) {
        const Vec3 foot = raised(edge.reborn.position, 12 - halfHeightCm);
        if (patches.size() < mostRebornArrows &&
            patches.insert({std::lround(foot.x / 300), std::lround(foot.y / 300), std::lround(foot.z / 300)}).second) {
            scene.addArrow(foot, foot + rotatedByYaw({160, 0, 0}, edge.reborn.yawDeg), colors::text, 1.6);
        }
    }
    return std::move(scene.lines);
}

} // namespace

PaintedMap paintLandings(const LandingMap& map, const std::optional<Bounds>& part) {
    PaintedMap painted;
    if (part) {
        painted.extent =
            toQString(Text("author.map_part", "Only {width} × {depth} m around the view's centre, at {spacing} cm")
                          .with("width", std::lround(part->size().x / 100))
                          .with("depth", std::lround(part->size().y / 100))
                          .with("spacing", std::lround(map.spacingCm)));
    }
    painted.legend = {{toQString(Text("author.map_good", "A teleport can land")), colors::good, 1},
                      {toQString(Text("author.map_strands", "The probe finds no ground")), colors::error, 0.8},
                      {toQString(Text("author.map_blocked", "No room for the capsule")), colors::warning, 0.55},
                      {toQString(Text("author.map_deadly", "In a kill volume, or too low")), deadlyColor, 0.35}};
    std::vector<SceneTile> tiles;
    tiles.reserve(map.samples.size());
    for (const LandingSample& sample : map.samples) {
        if (sample.landing != Landing::Steep) {
            LegendEntry& entry = painted.legend[static_cast<std::size_t>(sample.landing)];
            ++entry.count;
            const QColor color = withAlpha(entry.color, sample.landing == Landing::Good ? 120 : 210);
            tiles.push_back({sample.ground, map.spacingCm * entry.fill, color.rgba(), sample.normal});
        }
    }
    painted.tiles = std::make_shared<const std::vector<SceneTile>>(std::move(tiles));
    painted.title = toQString(Text("author.map_landings", "Landing map: the probe fails on {percent}% of this ground")
                                  .with("percent", std::lround(map.strandingShare() * 100)));
    return painted;
}

QColor fallColor(FallVerdict verdict) {
    return std::array{colors::good, colors::warning, colors::accent, deadlyColor,
                      colors::error}[static_cast<std::size_t>(verdict)];
}

PaintedMap paintFalls(const FallMap& map, const Constants& constants, Vec3 pivot) {
    PaintedMap painted;
    for (const Text& text : {Text("author.fall_fine", "Reborn nearby"), Text("author.fall_far", "A long set-back"),
                             Text("author.fall_born", "Sent back to the born point"),
                             Text("author.fall_may_loop", "May loop"), Text("author.fall_loops", "Loops for ever")}) {
        const std::size_t rank = painted.legend.size();
        painted.legend.push_back(
            {toQString(text), fallColor(static_cast<FallVerdict>(rank)), 0.6 + 0.1 * static_cast<double>(rank)});
    }
    const double halfHeightCm = constants.character.capsuleHalfHeightCm;
    std::vector<SceneTile> tiles;
    for (const FallEdge& edge : map.edges) {
        ++painted.legend[static_cast<std::size_t>(edge.verdict)].count;
    }
    if (map.edges.size() <= mostPaintedEdges) {
        painted.edges = map.edges;
    } else {
        painted.edges.resize(mostPaintedEdges);
        const auto remoteness = [&](const FallEdge& edge) { return dot(edge.position - pivot, edge.position - pivot); };
        std::ranges::partial_sort_copy(map.edges, painted.edges, {}, remoteness, remoteness);
        painted.extent = toQString(
            Text("author.map_nearest_edges", "Only the {shown} edges nearest to the view's centre, of {count}")
                .with("shown", mostPaintedEdges)
                .with("count", map.edges.size()));
    }
    for (const FallEdge& edge : painted.edges) {
        const LegendEntry& entry = painted.legend[static_cast<std::size_t>(edge.verdict)];
        tiles.push_back(
            {raised(edge.position, 4 - halfHeightCm), std::max(map.spacingCm, 90.0) * entry.fill, entry.color.rgba()});
    }
    painted.tiles = std::make_shared<const std::vector<SceneTile>>(std::move(tiles));
    painted.lines = rebornArrows(painted.edges, halfHeightCm);
    painted.title =
        toQString(map.edges.empty() ? Text("author.no_falls", "Fall map: no deadly edge can be reached")
                                    : Text("author.map_falls", "Fall map: point at an edge to see its reborn"));
    if (map.cutShortAt) {
        painted.title = toQString(
            Text("author.map_falls_cut", "Fall map: cut short, since players reach more ground than the limit"));
    }
    return painted;
}

void paintLegend(QPainter& painter, QPointF bottomLeft, const PaintedMap& map) {
    const QFontMetrics metrics = painter.fontMetrics();
    const int rowPx = metrics.height() + 2;
    int widthPx = std::max(metrics.horizontalAdvance(map.title), metrics.horizontalAdvance(map.extent));
    for (const LegendEntry& entry : map.legend) {
        widthPx = std::max(widthPx, metrics.horizontalAdvance(entry.text) + 22);
    }
    QRectF card(0, 0, widthPx + 20, rowPx * (std::ssize(map.legend) + (map.extent.isEmpty() ? 1 : 2)) + 12);
    card.moveBottomLeft(bottomLeft);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(colors::window, 220));
    painter.drawRoundedRect(card, 5, 5);
    QRectF row(card.left() + 10, card.top() + 6, widthPx + 2, rowPx);
    painter.setPen(colors::text);
    painter.drawText(row, Qt::AlignVCenter, map.title);
    if (!map.extent.isEmpty()) {
        row.translate(0, rowPx);
        painter.setPen(colors::warning);
        painter.drawText(row, Qt::AlignVCenter, map.extent);
    }
    for (const LegendEntry& entry : map.legend) {
        row.translate(0, rowPx);
        QRectF swatch(0, 0, 13 * entry.fill, 13 * entry.fill);
        swatch.moveCenter({row.left() + 7, row.center().y()});
        painter.fillRect(swatch, entry.color);
        painter.setPen(entry.count > 0 ? colors::text : colors::faint);
        painter.drawText(row.adjusted(22, 0, 0, 0), Qt::AlignVCenter, entry.text);
    }
}

} // namespace waygate
