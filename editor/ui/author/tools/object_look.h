#pragma once

#include "editor/project/level_objects.h"

#include <QIcon>

namespace waygate {

// How the panels name and picture a level's objects.

QIcon kindIcon(ObjectKind kind);
/// Tells the kinds of node apart, and a mesh from a box.
QIcon objectIcon(const Project& project, const ObjectKey& key);
QString kindName(ObjectKind kind);

/// "12.5 × 40 × 3.2 m"
QString metresText(Vec3 sizeM);

} // namespace waygate
