#pragma once

#include "editor/ui/episodes/episode_table.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;
class QLabel;

namespace waygate {

class EmptyHint;

/// The episodes, under their counts and durations by mask path, each of which also filters them.
class EpisodesPanel : public QWidget {
    Q_OBJECT
public:
    EpisodesPanel(EditorContext& context, QAction* openFiles, QAction* openFolder);

private:
    void showSession(SessionChange change);
    void showSummary();
    void showRows();

    EditorContext& context_;
    EpisodeTable* table_;
    QWidget* top_;
    QLabel* headline_;
    QCheckBox* withFindings_;
    QGridLayout* summary_;
    EmptyHint* hint_;
    QList<QWidget*> hintButtons_;
    std::optional<MaskPath> path_;
};

} // namespace waygate
