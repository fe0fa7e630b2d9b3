#pragma once

#include "editor/base/debouncer.h"
#include "editor/checks/problem.h"
#include "editor/document/placing/pieces.h"
#include "editor/ui/context/editor_context.h"

namespace waygate {

class ProjectChecker;

/// Keeps the open project's problems up to date, in the background.
class ProblemFeed : public QObject {
    Q_OBJECT
public:
    explicit ProblemFeed(EditorContext& context);

    /// All problems, errors first.
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }
    /// The warnings that accepted.yaml names, which are not among the problems. Each one's fix removes its entry.
    [[nodiscard]] const std::vector<Problem>& accepted() const { return accepted_; }
    [[nodiscard]] std::optional<Severity> worstOf(const ObjectKey& key) const;
    /// Whether the open project has had its first check.
    [[nodiscard]] bool hasChecked() const { return hasChecked_; }

signals:
    void changed();

private:
    void restart();
    void noteEdit();
    void check();
    void checkFallsNow();
    void publish();
    std::vector<Problem> takeAccepted(std::vector<Problem>& problems, bool areAll) const;

    EditorContext& context_;
    std::shared_ptr<ProjectChecker> checker_;
    std::vector<Problem> checked_;
    std::vector<Problem> falls_;
    std::vector<Problem> problems_;
    std::vector<Problem> accepted_;
    std::map<ObjectKey, Severity> worst_;
    bool stale_ = false;
    bool hasChecked_ = false;
    bool fallsAreCurrent_ = false;
    BackgroundJob job_;
    BackgroundJob fallJob_;
    Debouncer due_{this, 30, &ProblemFeed::check};
    /// The fall maps take a while, so they wait for a pause in the editing.
    Debouncer fallsDue_{this, 700, &ProblemFeed::checkFallsNow};
};

} // namespace waygate
