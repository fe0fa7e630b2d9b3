#pragma once

#include "editor/ui/theme/widgets.h"

#include <QPointer>

namespace waygate {

/// A banner that floats over the viewport, so that showing it moves nothing under the pointer.
class Prompt : public QObject {
    Q_OBJECT
public:
    Prompt(QWidget& viewport, const QString& name, Qt::Edge edge = Qt::TopEdge);
    ~Prompt() override;

    void say(Banner::Kind kind, const QString& text);
    /// Adds a button that leaves the keyboard focus in the viewport.
    QPushButton* addButton(const QString& name, const QString& text, const std::function<void()>& clicked);
    void hide();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void arrange();

    QWidget& viewport_;
    Qt::Edge edge_;
    QPointer<QFrame> frame_;
    Banner* banner_;
    int wantedWidth_ = 0;
};

} // namespace waygate
