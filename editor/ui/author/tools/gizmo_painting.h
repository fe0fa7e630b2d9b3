#pragma once

#include "editor/ui/author/gizmo/gizmo.h"

#include <QColor>

class QPainter;

namespace waygate {

/// Red, green and blue for X, Y and Z, as in Unreal.
QColor axisColor(std::size_t axis);

/// `hot` is the handle under the pointer or in its hold, and may be null.
void paintGizmo(QPainter& painter, const Gizmo& gizmo, const GizmoHandle* hot);

} // namespace waygate
