#pragma once

#include "editor/ui/log_desk/log_desk.h"
#include "editor/ui/logs/episode_model.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;
class QLabel;
class QTableView;

namespace waygate {

class EmptyHint;

/// The episodes, under their counts and durations by mask path, each of which also filters them.
class EpisodesPanel : public QWidget {
    Q_OBJECT
public:
    EpisodesPanel(LogDesk& desk, QAction* openFiles, QAction* openFolder);

private:
    void resizeEvent(QResizeEvent* event) override;
    void revealSelection();
    void showSession(SessionChange change);
    void showSummary();
    void showRows();
    void showSelection();

    LogDesk& desk_;
    EditorContext& context_;
    EpisodeModel* model_;
    QTableView* table_;
    QWidget* top_;
    QLabel* headline_;
    QCheckBox* withFindings_;
    QGridLayout* summary_;
    EmptyHint* hint_;
    QList<QWidget*> hintButtons_;
    std::optional<MaskPath> path_;
    bool selecting_ = false;
    bool growing_ = false;
};

} // namespace waygate
