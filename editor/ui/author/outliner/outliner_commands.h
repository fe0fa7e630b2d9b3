#pragma once

#include "editor/ui/author/editing/authoring.h"

class QAction;

namespace waygate {

/// The commands that hide and lock the selection, and put it in a folder.
class OutlinerCommands : public QObject {
    Q_OBJECT
public:
    OutlinerCommands(Authoring& authoring, QWidget& window);

    [[nodiscard]] const QList<QAction*>& actions() const { return actions_; }

private:
    void toggle(Mark mark);
    void askForFolder();
    void enable();

    Authoring& authoring_;
    QWidget& window_;
    QList<QAction*> actions_;
};

} // namespace waygate
