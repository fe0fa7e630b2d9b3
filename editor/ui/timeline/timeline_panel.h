#pragma once

#include "editor/ui/timeline/timeline_view.h"

class QComboBox;
class QLabel;
class QStackedWidget;
class QToolBar;

namespace waygate {

class EmptyHint;

/// The timeline with its transport: play, step, speed and zoom.
class TimelinePanel : public QWidget {
    Q_OBJECT
public:
    explicit TimelinePanel(EditorContext& context, QWidget* parent = nullptr);

    [[nodiscard]] TimelineView& view() { return *view_; }
    /// For a menu, which makes their shortcuts work while this panel is hidden. Some are separators.
    [[nodiscard]] const QList<QAction*>& playbackActions() const { return playbackActions_; }
    void setEmptyText(const QString& text);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addTransport();
    void addZoom();
    void showState();
    void showMoment();

    EditorContext& context_;
    TimelineView* view_;
    EmptyHint* hint_;
    QStackedWidget* pages_;
    QToolBar* bar_;
    QComboBox* speed_;
    QLabel* clock_;
    QLabel* moment_;
    QAction* play_ = nullptr;
    QList<QAction*> playbackActions_;
};

} // namespace waygate
