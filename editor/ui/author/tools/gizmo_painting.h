#pragma once

#include "editor/ui/author/gizmo/gizmo.h"

#include <QColor>

class QPainter;

namespace waygate {

/// Paints the gizmo. `hot` is the handle that is pointed at or dragged, and may be null.
void paintGizmo(QPainter& painter, const Gizmo& gizmo, const GizmoHandle* hot);

} // namespace waygate
