#pragma once

#include "editor/ui/theme/colors.h"

#include <QIcon>

namespace waygate {

/// The icon resources/icons/<name>.svg, in one colour. The file must exist.
QIcon themeIcon(const QString& name, const QColor& color = colors::text);

QIcon applicationIcon();
QIcon severityIcon(Severity severity);
QIcon nodeIcon(NodeKind kind);
QIcon kindIcon(ObjectKind kind);

/// The icon of the object's kind, except that the kinds of node differ, and a mesh differs from a box.
QIcon objectIcon(const LevelObject& object);
QIcon objectIcon(const Project& project, const ObjectKey& key);

QIcon episodeIcon(Mover kind, const QColor& color = colors::muted);
/// A swatch in the cover's colour and pattern.
QIcon coverIcon(Cover cover);
/// The swatch of the path's cover, or an empty frame.
QIcon maskPathIcon(MaskPath path);

} // namespace waygate
