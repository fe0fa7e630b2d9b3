#include "tests/editor/ui/audit/window_audit.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QDockWidget>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QScrollBar>
#include <QTabBar>
#include <QTableView>
#include <QTreeView>

namespace waygate::test {
namespace {

QString placeOf(const QWidget& widget) {
    const QWidget* owner = &widget;
    while (owner->parentWidget() != nullptr && !owner->isWindow() && !owner->inherits("QDockWidget")) {
        owner = owner->parentWidget();
    }
    return owner->windowTitle() + " / " + widget.metaObject()->className() + ' ' + widget.objectName();
}

bool scrolls(const QWidget* widget) {
    return widget != nullptr && (widget->inherits("QAbstractScrollArea") || scrolls(widget->parentWidget()));
}

QString faultOfLabel(const QLabel& label) {
    const bool fits = label.wordWrap() ? label.heightForWidth(label.width()) <= label.height()
                                       : label.sizeHint().width() <= label.width();
    return fits || label.toolTip().contains(label.text()) ? QString() : "clips " + label.text();
}

QString faultOfButton(const QAbstractButton& button) {
    if (button.objectName() == "qt_toolbar_ext_button" || button.parent()->inherits("QTabBar")) {
        return button.isEnabled() ? "hides what does not fit" : "";
    }
    if (button.text().isEmpty()) {
        const bool isQts = button.parent()->inherits("QLineEdit") || button.objectName().startsWith("qt_");
        return isQts || !button.toolTip().isEmpty() ? "" : "has no words";
    }
    return button.width() < button.sizeHint().width() ? "clips " + button.text() : QString();
}

QString faultOfLine(const QLineEdit& line) {
    const QString shown = line.text().isEmpty() ? line.placeholderText() : line.text();
    const bool mayScroll = !line.text().isEmpty() && !line.parent()->inherits("QAbstractSpinBox");
    return mayScroll || line.fontMetrics().horizontalAdvance(shown) + 4 <= line.width() ? QString() : "clips " + shown;
}

QString faultOfChoice(const QComboBox& box) {
    QStyleOptionComboBox option;
    option.initFrom(&box);
    const int room =
        box.style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &box).width();
    return box.isEditable() || box.fontMetrics().horizontalAdvance(box.currentText()) <= room
               ? QString()
               : "clips " + box.currentText();
}

QString faultOfHeader(const QHeaderView& header) {
    for (int section = 0; header.orientation() == Qt::Horizontal && section < header.count(); ++section) {
        const QString title = header.model()->headerData(section, Qt::Horizontal).toString();
        if (!header.isSectionHidden(section) && !title.isEmpty() &&
            header.fontMetrics().horizontalAdvance(title) + 8 > header.sectionSize(section)) {
            return "clips " + title;
        }
    }
    return {};
}

/// A cell may be cut short if its tool tip has the rest.
QString faultOfCells(const QAbstractItemView& view) {
    // Qt shows and hides the bars in a queued call.
    QCoreApplication::sendPostedEvents(view.viewport()->parent(), QEvent::MetaCall);
    if (view.horizontalScrollBar()->isVisible()) {
        return QStringLiteral("scrolls sideways by %1 px").arg(view.horizontalScrollBar()->maximum());
    }
    for (int y = 4; y < view.viewport()->height(); y += 16) {
        for (int x = 4; x < view.viewport()->width(); x += 24) {
            const QModelIndex index = view.indexAt({x, y});
            if (index.isValid() && !index.data().toString().isEmpty() &&
                index.data(Qt::ToolTipRole).toString().isEmpty() &&
                view.sizeHintForIndex(index).width() > view.visualRect(index).width()) {
                return "clips " + index.data().toString();
            }
        }
    }
    return {};
}

QString faultOf(const QWidget& widget) {
    const QWidget* parent = widget.parentWidget();
    if (!widget.isWindow() && !scrolls(parent) && !parent->rect().contains(widget.geometry())) {
        return "reaches beyond its parent";
    }
    if (const auto* label = qobject_cast<const QLabel*>(&widget)) {
        return faultOfLabel(*label);
    }
    if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
        return faultOfButton(*button);
    }
    if (const auto* line = qobject_cast<const QLineEdit*>(&widget)) {
        return faultOfLine(*line);
    }
    if (const auto* box = qobject_cast<const QComboBox*>(&widget)) {
        return faultOfChoice(*box);
    }
    if (const auto* header = qobject_cast<const QHeaderView*>(&widget)) {
        return faultOfHeader(*header);
    }
    if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
        return tabs->sizeHint().width() > tabs->width() ? "shortens its tabs" : "";
    }
    const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
    return view != nullptr ? faultOfCells(*view) : QString();
}

} // namespace

QStringList layoutFaults(QWidget& window) {
    QStringList faults;
    if (window.width() > 1366 || window.height() > 768) {
        faults << placeOf(window) + " is larger than a small screen";
    }
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (widget->isVisible() && !widget->visibleRegion().isEmpty() && widget->window() == &window) {
            if (const QString fault = faultOf(*widget); !fault.isEmpty()) {
                faults << placeOf(*widget) + ' ' + fault;
            }
        }
    }
    return faults;
}

} // namespace waygate::test
