#pragma once

#include "runtime/base/millis.h"

#include <QFont>

namespace waygate {

/// Gives the running application its style, palette, font and icon.
void applyTheme();

QFont monospaceFont();

/// A time as "0:04.250", and from an hour on as "1:02:04.250".
QString clockText(Millis timeMs);

/// A tooltip that shows this text as it is, wrapped, whatever markup it seems to hold.
QString plainToolTip(const QString& text);

} // namespace waygate
