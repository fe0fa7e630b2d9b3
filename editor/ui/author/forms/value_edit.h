#pragma once

#include <QLineEdit>

namespace waygate {

/// A line of text with its unit beside it. It may be blank, which a spin box cannot.
class ValueEdit : public QLineEdit {
    Q_OBJECT
public:
    /// `stripe` marks an axis.
    explicit ValueEdit(const QString& unit = {}, const QColor& stripe = {});

    /// Leaves alone what the user is in the middle of typing.
    void display(const QString& text, const QString& placeholder = {});
    /// Is offered the clipboard on a paste, and returns true to keep it from the line.
    std::function<bool(const QString& text)> takesPaste;

    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// On Enter or on leaving, if the user has typed.
    void committed(const QString& text);
    /// Up and Down; by ten with Shift.
    void stepped(int steps);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void commit();

    QString unit_;
    QColor stripe_;
    QString shown_;
};

} // namespace waygate
