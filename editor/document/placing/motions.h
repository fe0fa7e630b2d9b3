#pragma once

#include "editor/document/placing/pieces.h"

namespace waygate {

// What the gizmos and End do to pieces. Results are rounded, since people read them in the files.

/// Rounds to the nearest multiple of `step`; a step of 0 gives whole numbers.
double snapped(double value, double step);

/// Rounds a point to a hundredth of a centimetre.
Vec3 inHundredths(Vec3 point);

void movePiece(PlacedPiece& placed, Vec3 offsetCm);
void turnPiece(PlacedPiece& placed, Vec3 about, double byDeg);

/// Pushes out the face of its box that `side`, an axis of the box or its opposite, points at.
void stretchPiece(PlacedPiece& placed, Vec3 side, double byCm, bool bothFaces);

/// The floor straight below, or at most `reachUpCm` above.
std::optional<RayHit> floorUnder(const CollisionWorld& world, Vec3 point, double reachUpCm);

/// How far above the ground a point of that shape rests.
double restingHeightCm(ObjectShape shape, const Constants& constants);

/// Puts the piece on the ground. Returns false if there is nothing to rest on.
bool dropPiece(PlacedPiece& placed, const CollisionWorld& world, const Constants& constants);

} // namespace waygate
