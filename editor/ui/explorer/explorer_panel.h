#pragma once

#include "editor/explorer/explorer.h"
#include "editor/ui/context/editor_context.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace waygate {

class CoverageTree;
class EmptyHint;
class NumberField;

/// Runs the explorer on the open project, edits included, and opens its failures in the debugger.
class ExplorerPanel : public QWidget {
    Q_OBJECT
public:
    explicit ExplorerPanel(EditorContext& context);

signals:
    /// The debugger now holds one of the failures.
    void failureOpened();

private:
    struct SharedWithSearch;

    QWidget* buildControls();
    void buildFailureList();
    void start();
    void stop();
    void showProgress();
    void finish(Result<Exploration> result);
    void reset();
    void showState();
    void open(int row);

    EditorContext& context_;
    NumberField* runs_;
    NumberField* seed_;
    QPushButton* button_;
    QProgressBar* progress_;
    QLabel* status_;
    QTreeWidget* failureList_;
    EmptyHint* hint_ = nullptr;
    CoverageTree* coverage_;
    std::shared_ptr<SharedWithSearch> search_; ///< null unless a search runs
    std::optional<Exploration> exploration_;
    bool outdated_ = false;
    QTimer refreshTimer_;
    BackgroundJob job_;
};

} // namespace waygate
