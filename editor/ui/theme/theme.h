#pragma once

#include "runtime/base/millis.h"

#include <QFont>

namespace waygate {

/// Gives the running application its style, palette, font and icon.
void applyTheme();

QFont monospaceFont();

/// A tooltip that shows this text as it is, wrapped, whatever markup it seems to hold.
QString plainToolTip(const QString& text);

} // namespace waygate
