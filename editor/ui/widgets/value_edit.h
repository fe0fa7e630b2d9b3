#pragma once

#include <QLineEdit>

namespace waygate {

/// A line of text with its unit beside it. It may be blank, which a spin box cannot.
class ValueEdit : public QLineEdit {
    Q_OBJECT
public:
    /// A valid `stripe` colour marks the line as one axis of a vector.
    explicit ValueEdit(const QString& unit = {}, const QColor& stripe = {});

    /// Leaves alone what the user is in the middle of typing.
    void display(const QString& text, const QString& placeholder = {});
    /// A hook that gets the clipboard on a paste. It returns true to keep the text out of the line.
    std::function<bool(const QString& text)> takesPaste;

    [[nodiscard]] QSize sizeHint() const override;

signals:
    /// The user has typed, and then pressed Enter or left the line.
    void committed(const QString& text);
    /// The user has pressed Up or Down, which is one step, or ten with Shift.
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
