#pragma once

#include "runtime/events/event_table.h"

#include <functional>

class QMenu;
class QWidget;

namespace waygate {

/// Every event that a log line can stand for: those that verdicts rest on, then all by module.
QMenu* eventMenu(QWidget* parent, const std::function<void(EventKind)>& chosen);

} // namespace waygate
