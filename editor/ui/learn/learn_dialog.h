#pragma once

#include "editor/learn/learning.h"
#include "editor/ui/context/jobs.h"

#include <QDialog>

class QLineEdit;

namespace waygate {

class Banner;
class EditorContext;
class LearningView;
class MainWindow;

/// Leads from the game's source folder to the project's log rules and constants.
class LearnDialog : public QDialog {
    Q_OBJECT

public:
    /// Adds the command that opens it to the File menu and to the Logs workspace's tool bar.
    static void addTo(MainWindow& window);

    LearnDialog(EditorContext& context, QWidget* parent);

    void accept() override;

private:
    QLayout* inputRows();
    void askForSource();
    void askForLogs();
    void readSource();
    void compareWithProject();
    void showFailure(const Error& error);
    void showChoice();

    EditorContext& context_;
    BackgroundJob job_;
    QLineEdit* source_;
    QLineEdit* logs_;
    Banner* state_;
    LearningView* view_;
    QPushButton* takeOver_ = nullptr;
    QString readFolder_;
    QStringList logPaths_;
    std::shared_ptr<const SourceScan> scan_;
};

} // namespace waygate
