#include "editor/ui/shell/key_guard.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QKeyEvent>

namespace waygate {
namespace {

bool needsKey(const QObject& focused, const QKeyEvent& event) {
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) {
        return false;
    }
    const auto* view = qobject_cast<const QAbstractItemView*>(&focused);
    if (view == nullptr) {
        return event.key() == Qt::Key_Space && (focused.inherits("QAbstractButton") || focused.inherits("QComboBox"));
    }
    const QModelIndex current = view->currentIndex();
    if (event.key() == Qt::Key_Space) {
        return current.data(Qt::CheckStateRole).isValid();
    }
    const bool types =
        view->editTriggers().testFlag(QAbstractItemView::AnyKeyPressed) && current.flags().testFlag(Qt::ItemIsEditable);
    return event.key() == Qt::Key_Home || (types && !event.text().isEmpty() && event.text().front().isPrint());
}

class KeyGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride && needsKey(*watched, *static_cast<QKeyEvent*>(event))) {
            event->accept();
            return true;
        }
        return false;
    }
};

} // namespace

void guardFocusedKeys(QWidget& window) {
    auto* guard = new KeyGuard(&window);
    QObject::connect(qApp, &QApplication::focusChanged, guard, [guard](QWidget* /*old*/, QWidget* now) {
        if (now != nullptr) {
            now->installEventFilter(guard);
        }
    });
}

} // namespace waygate
