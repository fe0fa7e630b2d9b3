#include "editor/ui/author/gizmo/picking.h"

#include "editor/document/placing/motions.h"
#include "editor/ui/author/gizmo/gizmo.h"
#include "editor/world/intersections.h"
#include "editor/world/sight.h"

namespace waygate {
namespace {

constexpr double sightCm = 2e7;
/// A point at the horizon is never what was meant.
constexpr double farthestOverVoidCm = 1e6;

/// Where the ray enters the box: negative from inside, and nothing if it passes by.
std::optional<double> entryCm(const Box& box, const ViewRay& ray) {
    const Vec3 origin = rotatedByYaw(ray.origin - box.center, -box.yawDeg);
    const Vec3 direction = rotatedByYaw(ray.direction, -box.yawDeg);
    const auto passage = passageThrough({origin, direction, sightCm}, Bounds::around({}, box.size * 0.5));
    return passage ? std::optional(passage->enterCm) : std::nullopt;
}

std::optional<double> missOfPointPx(const PlacedPiece& placed, const Projection& view, QPointF pixel) {
    // A node's column of light reaches above its capsule.
    const bool isNode = placed.piece.key.kind == ObjectKind::Node && placed.piece.part == Part::Body;
    const auto middle = view.project(placed.box.center);
    const auto top = middle ? view.project(raised(placed.box.center, isNode ? placed.box.size.z : 0)) : std::nullopt;
    if (!top) {
        return std::nullopt;
    }
    const double missPx = distanceToSegmentPx(pixel, {*middle, *top});
    const double reachPx = std::max(placed.box.size.z / 2 / view.cmPerPixelAt(placed.box.center), 10.0);
    return missPx <= reachPx ? std::optional(missPx + QLineF(*middle, pixel).length()) : std::nullopt;
}

std::optional<double> missOfEdgesPx(const Box& box, const Projection& view, QPointF pixel) {
    double missPx = sightCm;
    for (int bits = 0; bits < 8; ++bits) {
        for (const int axis : {1, 2, 4}) {
            const auto edge =
                (bits & axis) == 0 ? view.project(cornerOf(box, bits), cornerOf(box, bits | axis)) : std::nullopt;
            missPx = edge ? std::min(missPx, distanceToSegmentPx(pixel, *edge)) : missPx;
        }
    }
    return missPx <= 5 ? std::optional(missPx) : std::nullopt;
}

} // namespace

std::vector<const PlacedPiece*> piecesUnder(std::span<const PlacedPiece> pieces, const CollisionWorld* world,
                                            const Projection& view, QPointF pixel) {
    const ViewRay ray = view.unproject(pixel);
    const auto hit = world != nullptr ? castSight(*world, ray.origin, ray.direction, sightCm) : std::nullopt;
    enum Rank { Point, Edge, InSight };
    std::vector<std::tuple<Rank, double, const PlacedPiece*>> found;
    for (const PlacedPiece& placed : pieces) {
        const Vec3 size = placed.bounds.size();
        if (placed.isPoint()) {
            if (const auto missPx = missOfPointPx(placed, view, pixel)) {
                found.emplace_back(Point, *missPx, &placed);
            }
        } else if (placed.shape != ObjectShape::Volume) {
            if (hit && std::cmp_equal(&placed - pieces.data(), hit->geometryIndex)) {
                found.emplace_back(InSight, size.x * size.y, &placed);
            }
        } else if (const auto missPx = missOfEdgesPx(placed.box, view, pixel)) {
            found.emplace_back(Edge, *missPx, &placed);
        } else if (const auto at = entryCm(placed.box, ray); at && *at > 0 && (!hit || *at <= hit->distanceCm)) {
            found.emplace_back(InSight, size.x * size.y, &placed);
        }
    }
    std::ranges::sort(found);
    std::vector<const PlacedPiece*> under(found.size());
    std::ranges::transform(found, under.begin(), [](const auto& one) { return std::get<2>(one); });
    return under;
}

const PlacedPiece* pieceLabelledAt(std::span<const PlacedPiece> pieces, Vec3 position, std::string_view text) {
    const PlacedPiece* best = nullptr;
    const auto rank = [&](const PlacedPiece& one) {
        return std::pair(!text.starts_with(one.piece.key.id), std::abs(one.box.center.z - position.z));
    };
    for (const PlacedPiece& placed : pieces) {
        const bool isUnder = placed.box.center.x == position.x && placed.box.center.y == position.y;
        if (isUnder && !rowOf(placed.piece.key.kind).isScenery && (best == nullptr || rank(placed) < rank(*best))) {
            best = &placed;
        }
    }
    return best;
}

std::set<Piece> piecesWithin(std::span<const PlacedPiece> pieces, const Projection& view, const QRectF& rectangle) {
    const auto isInside = [&](Vec3 point) {
        const auto pixel = view.project(point);
        return pixel && rectangle.contains(*pixel);
    };
    std::set<Piece> within;
    for (const PlacedPiece& placed : pieces) {
        const Box box = placed.shape == ObjectShape::Mesh ? boxAround({&placed, 1}) : placed.box;
        bool inside = isInside(box.center);
        for (int bits = 0; inside && !placed.isPoint() && bits < 8; ++bits) {
            inside = isInside(cornerOf(box, bits));
        }
        if (inside) {
            within.insert(placed.piece);
        }
    }
    return within;
}

std::optional<GroundPoint> groundOn(const ViewRay& ray, const CollisionWorld* world, double stepCm, double clearanceCm,
                                    double voidZCm) {
    const auto onGrid = [&](Vec3 point) {
        return inHundredths({snapped(point.x, stepCm), snapped(point.y, stepCm), point.z});
    };
    const auto hit = world != nullptr ? castSight(*world, ray.origin, ray.direction, sightCm) : std::nullopt;
    if (!hit) {
        const std::optional<Vec3> point = ray.meet({0, 0, voidZCm}, {0, 0, 1});
        return point && distanceCm(*point, ray.origin) < farthestOverVoidCm
                   ? std::optional(GroundPoint{onGrid(*point), true})
                   : std::nullopt;
    }
    const bool isWall = hit->normal.z < 0.2;
    const Vec3 point = onGrid(isWall ? hit->point + hit->normal * (clearanceCm + stepCm + 1) : hit->point);
    const double slackCm = std::max(stepCm, 2.0) * 4;
    const auto floor = floorUnder(*world, point, isWall ? 0 : std::min(slackCm, 150.0));
    // The grid may have carried the point just over an edge, which is no reason to plunge.
    const bool isMeant = floor && (isWall || point.z - floor->point.z <= slackCm);
    return GroundPoint{isMeant ? inHundredths(floor->point) : point, !floor && isWall, !isWall};
}

} // namespace waygate
