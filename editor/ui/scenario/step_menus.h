#pragma once

class QMenu;
class QWidget;

namespace waygate {

class Driver;
class EditorContext;

// Each entry adds a step for the watched player at the playhead.

QMenu* makeNodeMenu(Driver& driver, EditorContext& context, QWidget* parent);
QMenu* makeFaultMenu(Driver& driver, EditorContext& context, QWidget* parent);

} // namespace waygate
