#pragma once

#include <QList>

class QWidget;

namespace waygate {

/// Brings it to the front, and gives the keyboard to its table or view, or else to its first control.
void focusPanel(QWidget& panel);

/// Moves the keyboard on by one panel either way, round the list.
void focusNeighbouringPanel(QList<QWidget*> panels, int step);

} // namespace waygate
