#pragma once

#include "editor/checks/problem.h"
#include "editor/ui/author/editing/pieces.h"
#include "editor/ui/context/editor_context.h"

namespace waygate {

class ProjectChecker;

/// Keeps the open project's problems up to date, in the background.
class ProblemFeed : public QObject {
    Q_OBJECT
public:
    explicit ProblemFeed(EditorContext& context);

    /// Errors come first.
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    [[nodiscard]] std::optional<Severity> worstOf(const ObjectKey& key) const;
    /// False until the project that has been opened has had its first check.
    [[nodiscard]] bool hasChecked() const { return hasChecked_; }

signals:
    void changed();

private:
    void restart();
    void noteEdit();
    void check();
    void checkFallsNow();
    void publish();

    EditorContext& context_;
    std::shared_ptr<ProjectChecker> checker_;
    std::vector<Problem> checked_;
    std::vector<Problem> falls_;
    std::vector<Problem> problems_;
    std::map<ObjectKey, Severity> worst_;
    bool stale_ = false;
    bool hasChecked_ = false;
    BackgroundJob job_;
    BackgroundJob fallJob_;
    QTimer due_;
    QTimer fallsDue_;
};

/// None for a problem of the project, the constants or a scenario.
std::optional<Piece> pieceOf(const ProblemSubject& subject);

/// All of them as one undo step.
Status applyFixes(Document& document, std::span<const ProblemFix> fixes);

} // namespace waygate
