#pragma once

#include "editor/document/placing/pieces.h"
#include "editor/viewport/scene/camera.h"

#include <QRectF>

namespace waygate {

/// What a click there may mean, likeliest first: points, then volumes by their edges, then the smallest thing in sight.
/// `pieces` is what piecesIn() gave for `world`, which may be null.
std::vector<const PlacedPiece*> piecesUnder(std::span<const PlacedPiece> pieces, const CollisionWorld* world,
                                            const Projection& view, QPointF pixel);

/// The piece that a label with that text and position stands over, or null.
const PlacedPiece* pieceLabelledAt(std::span<const PlacedPiece> pieces, Vec3 position, std::string_view text);

/// The points in the rectangle, and whatever else lies wholly in it.
std::set<Piece> piecesWithin(std::span<const PlacedPiece> pieces, const Projection& view, const QRectF& rectangle);

struct GroundPoint {
    Vec3 position;
    bool overVoid = false;
    bool isFloor = false; ///< the ray met neither a wall nor a void
};

/// The ground that the ray points at, on a grid of `stepCm`; for a wall, at its foot and `clearanceCm` from it.
/// Where there is none, the ray's point at the height `voidZCm`.
std::optional<GroundPoint> groundOn(const ViewRay& ray, const CollisionWorld* world, double stepCm, double clearanceCm,
                                    double voidZCm);

} // namespace waygate
