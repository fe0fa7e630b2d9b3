#pragma once

#include "editor/ui/log_desk/log_desk.h"

class QAction;

namespace waygate {

/// What leaves the workspace: a page or a table for a bug report, and a scenario that reproduces an episode.
class LogExports : public QObject {
    Q_OBJECT
public:
    LogExports(LogDesk& desk, QWidget& window);

    [[nodiscard]] QList<QAction*> exportActions() const {
        return {episodePage_, wholePage_, table_, addNote_, redact_};
    }
    [[nodiscard]] QAction* reproduceAction() const { return reproduce_; }

private:
    void exportPage(bool onlyEpisode);
    void exportTable();
    [[nodiscard]] QString askForFile(const QString& suffix, const QString& filter) const;
    void askForNote();
    void reproduceEpisode();
    void enableActions();

    EditorContext& context_;
    QWidget& window_;
    QAction* episodePage_;
    QAction* wholePage_;
    QAction* table_;
    QAction* addNote_;
    QAction* redact_;
    QAction* reproduce_;
    QString note_;
};

} // namespace waygate
