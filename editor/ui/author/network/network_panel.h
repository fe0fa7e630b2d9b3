#pragma once

#include "editor/base/debouncer.h"
#include "editor/checks/level_network.h"

#include <QSplitter>

class QListWidget;
class QListWidgetItem;

namespace waygate {

class Authoring;
class EmptyHint;
class NetworkView;

/// The network of teleports, and beside it the ways into and out of the level in the viewport.
class NetworkPanel : public QSplitter {
    Q_OBJECT
public:
    explicit NetworkPanel(Authoring& authoring);

    /// It follows the edits only while it is in sight.
    void setInSight(bool inSight);

private:
    void reload();
    void showLevel();
    void choose(const QListWidgetItem* item);

    Authoring& authoring_;
    LevelNetwork network_;
    NetworkView* view_;
    QListWidget* ways_;
    EmptyHint* hint_;
    bool inSight_ = false;
    Debouncer due_{this, 100, &NetworkPanel::reload};
};

} // namespace waygate
