#pragma once

#include "editor/ui/shell/workspace.h"

namespace waygate {

/// Opens traces and scenario files, and saves the current session, from whichever workspace it came.
class TraceCommands : public QObject {
    Q_OBJECT
public:
    explicit TraceCommands(Workspace& workspace);

    enum class Form { Trace, ChromeTrace };
    void save(const QString& file, Form form);
    void askToCompare();

private:
    void load(const QString& file, const std::function<void(SharedSession)>& loaded);
    void open(const QString& file);
    void openScenario(const QString& file);
    void askToSave(Form form);
    [[nodiscard]] QString askForTrace(const QString& title) const;

    Workspace& workspace_;
    EditorContext& context_;
    BackgroundJob loading_;
};

} // namespace waygate
