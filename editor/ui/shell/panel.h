#pragma once

#include <QString>

class QWidget;

namespace waygate {

/// Panels that name the same place are tabs of one another, in the order in which they were added.
enum class Place { Left, LeftBelow, Right, RightBelow, Bottom, BottomRight };

struct Panel {
    QString name; ///< unique, and never translated: layouts and tests know the panel by it
    QString title;
    QWidget* widget = nullptr; ///< the window takes it over
    Place place = Place::Bottom;
};

/// Where in the shared menus an action can go.
enum class MenuPlace {
    FileOpen,     ///< under "Open Project"
    FileExchange, ///< importing and exporting, under "Save"
    Edit,         ///< under "Redo"
    View,
    Help
};

} // namespace waygate
