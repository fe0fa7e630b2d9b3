#pragma once

#include "editor/base/job.h"
#include "editor/world/collision_world.h"

#include <QImage>

namespace waygate {

/// The ground in `areaCm` from straight above, with X to the right and Y down, shaded by slope and height. Where there
/// is none, the image is transparent.
QImage reliefImageOf(const CollisionWorld& world, const std::vector<Geometry>& geometry, const QRectF& areaCm,
                     QSize size, const JobControl& work);

} // namespace waygate
