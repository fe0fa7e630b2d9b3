#pragma once

#include "editor/ui/theme/colors.h"

#include <QIcon>

namespace waygate {

/// resources/icons/<name>.svg, sharp at any size. The file must exist.
QIcon themeIcon(const QString& name, const QColor& color = colors::text);

QIcon applicationIcon();
QIcon severityIcon(Severity severity);
QIcon nodeIcon(NodeKind kind);
QIcon episodeIcon(Mover kind, const QColor& color = colors::muted);
/// A swatch in the cover's colour and pattern.
QIcon coverIcon(Cover cover);
/// The swatch of the path's cover, or an empty frame.
QIcon maskPathIcon(MaskPath path);

} // namespace waygate
