#pragma once

#include "editor/ui/context/editor_context.h"

class QWidget;

namespace waygate {

class DiskWatcher;
class Recovery;

/// Making, opening, saving and closing a project, with the questions that keep work from being lost.
class ProjectCommands : public QObject {
    Q_OBJECT
public:
    ProjectCommands(EditorContext& context, QWidget& window);
    ~ProjectCommands() override;

    void askForNew();
    void askToOpen();
    /// Reads it in the background. `opened` is called only if it opens.
    void open(const QString& folder, const std::function<void()>& opened = {});
    /// Opens the user's own copy of the sample project, made on first use.
    void openSample();
    /// Empty if this installation has none.
    [[nodiscard]] static QString sampleFolder();

    /// False if it failed, which it has then said.
    bool save();
    void close();
    /// Asks about unsaved edits. False if the user would rather stay.
    [[nodiscard]] bool mayLeave();

private:
    void adopt(std::unique_ptr<Document> document);
    void offerRecovery();
    void collectPendingEdits();
    bool isBusySaving();
    void resolveConflict(const std::string& name);

    EditorContext& context_;
    QWidget& window_;
    BackgroundJob job_;
    std::unique_ptr<DiskWatcher> watcher_;
    std::unique_ptr<Recovery> recovery_;
};

} // namespace waygate
