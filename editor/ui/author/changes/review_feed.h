#pragma once

#include "editor/base/debouncer.h"
#include "editor/review/review.h"
#include "editor/ui/context/editor_context.h"

namespace waygate {

/// Keeps the comparison of the open project with an older state up to date, in the background.
class ReviewFeed : public QObject {
    Q_OBJECT
public:
    explicit ReviewFeed(EditorContext& context);

    /// The folder of the older state; empty for the project's own files, as they were last saved.
    [[nodiscard]] const std::filesystem::path& oldFolder() const { return oldFolder_; }
    void compareWith(std::filesystem::path folder);
    /// It works only while somebody looks.
    void setWanted(bool wanted);
    /// Reads the older state again.
    void refresh();

    /// The latest result, or why there is none. Absent until the first has come.
    [[nodiscard]] const std::optional<Result<Review>>& review() const { return review_; }
    [[nodiscard]] bool isCurrent() const { return !stale_ && !job_.isRunning(); }

signals:
    void reviewChanged();
    /// isCurrent() may differ.
    void stateChanged();

private:
    void compare();
    void publish(std::optional<Result<Review>> review);

    EditorContext& context_;
    std::filesystem::path oldFolder_;
    std::optional<Result<Review>> review_;
    bool wanted_ = false;
    bool stale_ = false;
    BackgroundJob job_;
    Debouncer due_{this, 400, &ReviewFeed::compare};
};

} // namespace waygate
