#include "editor/ui/widgets/value_edit.h"

#include "editor/ui/theme/colors.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QPainter>
#include <QTimer>

namespace waygate {

ValueEdit::ValueEdit(const QString& unit, const QColor& stripe) : unit_(unit), stripe_(stripe) {
    setTextMargins(stripe.isValid() ? 2 : 1, 0, unit.isEmpty() ? 0 : fontMetrics().horizontalAdvance(unit) + 4, 0);
    connect(this, &QLineEdit::editingFinished, this, &ValueEdit::commit);
}

void ValueEdit::display(const QString& text, const QString& placeholder) {
    shown_ = text;
    setPlaceholderText(placeholder);
    if (!isModified() && text != this->text()) {
        setText(text);
        setCursorPosition(0);
    }
}

void ValueEdit::commit() {
    if (isModified()) {
        const QString typed = text().trimmed();
        setText(shown_); // until the edit, if it is accepted, comes back
        emit committed(typed);
    }
}

QSize ValueEdit::sizeHint() const {
    return {70, QLineEdit::sizeHint().height()};
}

bool ValueEdit::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto& key = *static_cast<QKeyEvent*>(event);
        if (key.matches(QKeySequence::Save)) {
            commit();
        }
        // With nothing typed, undo is the project's.
        if (!isModified() && (key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo))) {
            return false;
        }
        if (isModified() && key.key() == Qt::Key_Escape) {
            event->accept();
            return true;
        }
    }
    return QLineEdit::event(event);
}

void ValueEdit::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste) && takesPaste) {
        const bool wasModified = isModified();
        setModified(false);
        if (takesPaste(QGuiApplication::clipboard()->text())) {
            return;
        }
        setModified(wasModified);
    }
    if (event->key() == Qt::Key_Escape && isModified()) {
        setText(shown_);
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        commit();
        emit stepped((event->key() == Qt::Key_Up ? 1 : -1) * (event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1));
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void ValueEdit::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    if (event->reason() == Qt::MouseFocusReason) {
        QTimer::singleShot(0, this, &QLineEdit::selectAll); // after the click has put the cursor
    }
}

void ValueEdit::paintEvent(QPaintEvent* event) {
    QLineEdit::paintEvent(event);
    QPainter painter(this);
    if (stripe_.isValid()) {
        painter.fillRect(QRect(2, 4, 2, height() - 8), stripe_);
    }
    painter.setPen(colors::muted);
    const auto buttonsPx = static_cast<int>(22 * actions().size());
    painter.drawText(rect().adjusted(0, 0, -6 - buttonsPx, 0), Qt::AlignRight | Qt::AlignVCenter, unit_);
}

} // namespace waygate
