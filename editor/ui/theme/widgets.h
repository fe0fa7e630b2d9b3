#pragma once

#include "runtime/base/result.h"

#include <QDoubleSpinBox>
#include <QFrame>
#include <QKeySequence>

#include <functional>

class QAbstractItemView;
class QBoxLayout;
class QLabel;
class QPushButton;

namespace waygate {

enum class LabelRole { Body, Muted, Heading, Title };

/// A label that never reads its text as markup.
QLabel* plainLabel(const QString& text = {}, LabelRole role = LabelRole::Body);
/// A plainLabel() that wraps and can be selected.
QLabel* paragraphLabel(const QString& text = {}, LabelRole role = LabelRole::Body);

/// An action whose tooltip names its shortcut. `name` is its object name, by which tests find it; `iconName` may be
/// empty.
QAction* makeAction(QObject* parent, const QString& name, const QString& iconName, const QString& text,
                    const QKeySequence& shortcut = {}, const std::function<void()>& triggered = {});

/// Gives a table or tree the house look: whole rows, no grid, left-aligned headers.
void styleItemView(QAbstractItemView* view);

/// A column with no margins or gaps, as the layout of `panel`.
QBoxLayout* flushColumn(QWidget* panel, std::initializer_list<QWidget*> widgets);

/// What an empty panel shows: what to do next, and optionally buttons that do it.
class EmptyHint : public QWidget {
    Q_OBJECT
public:
    EmptyHint(const QString& iconName, const QString& text, QWidget* parent = nullptr);

    /// A hint that lies over the view while its model, which must be set already, has no rows.
    static EmptyHint* over(QAbstractItemView* view, const QString& iconName, const QString& text);

    void setText(const QString& text);
    QPushButton* addButton(const QString& text, const std::function<void()>& clicked);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* picture_;
    QLabel* label_;
    QBoxLayout* buttons_;
};

/// A number with its unit beside it. It shows no trailing zeros, reports a typed value only once it is complete, and
/// ignores the wheel unless it has the focus.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT
public:
    explicit NumberField(const QString& unit = {}, int decimals = 3, QWidget* parent = nullptr);

    [[nodiscard]] QString textFromValue(double value) const override;
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void wheelEvent(QWheelEvent* event) override;
};

/// A strip that says something without stopping the user. It starts hidden.
class Banner : public QFrame {
    Q_OBJECT
public:
    enum class Kind { Info, Good, Warning, Error };

    explicit Banner(QWidget* parent = nullptr);

    /// Shows it, with no buttons yet.
    void say(Kind kind, const QString& text);
    QPushButton* addButton(const QString& text, const std::function<void()>& clicked);
    void addCloseButton();

    /// Shows why an edit was refused, or hides if it was not. Returns whether it succeeded.
    bool report(const Status& status);
    [[nodiscard]] QString text() const;

private:
    QLabel* picture_;
    QLabel* label_;
    QList<QWidget*> buttons_;
};

} // namespace waygate
