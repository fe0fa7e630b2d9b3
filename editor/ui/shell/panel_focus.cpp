#include "editor/ui/shell/panel_focus.h"

#include <QApplication>
#include <QWidget>

namespace waygate {

void focusPanel(QWidget& panel) {
    panel.raise();
    QList<QWidget*> controls;
    for (QWidget* widget = panel.nextInFocusChain(); widget != &panel; widget = widget->nextInFocusChain()) {
        if (panel.isAncestorOf(widget) && widget->isVisibleTo(&panel) && widget->isEnabled() &&
            (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->inherits("QScrollArea")) {
            controls << widget;
        }
    }
    const auto view =
        std::ranges::find_if(controls, [](const QWidget* one) { return one->inherits("QAbstractScrollArea"); });
    QWidget* chosen = view != controls.end() ? *view : controls.value(0, &panel);
    chosen->activateWindow(); // a floating panel is a window of its own
    chosen->setFocus(Qt::TabFocusReason);
}

void focusNeighbouringPanel(QList<QWidget*> panels, int step) {
    panels.removeIf([](const QWidget* panel) { return !panel->isVisible(); });
    const auto holder = std::ranges::find_if(
        panels, [](const QWidget* panel) { return panel->isAncestorOf(QApplication::focusWidget()); });
    if (!panels.isEmpty()) {
        const qsizetype index = holder == panels.end() ? 0 : holder - panels.begin() + step;
        focusPanel(*panels[(index + panels.size()) % panels.size()]);
    }
}

} // namespace waygate
