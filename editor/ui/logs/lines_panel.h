#pragma once

#include "editor/ui/log_desk/log_desk.h"
#include "editor/ui/logs/line_filter_bar.h"
#include "editor/ui/logs/line_view.h"

class QStackedWidget;

namespace waygate {

/// The raw log of the watched player, in step with the playhead and the chosen episode.
class LinesPanel : public QWidget {
    Q_OBJECT
public:
    LinesPanel(LogDesk& desk, QAction* follow);

    void startSearch() { bar_->startSearch(); }

private:
    using Lines = std::shared_ptr<const std::vector<std::int64_t>>;

    void showLogs(SessionChange change);
    void showLog(std::size_t log);
    void showPreview(const std::vector<std::string>& lines);
    void showRows(LineRows rows);
    void query();
    void step(bool forward);
    void showStatus();
    void showMarks();
    void showSelection();
    void showMoment();
    void reveal(std::size_t log, std::int64_t line);
    void seekTo(std::int64_t line, bool chooseEpisode);

    LogDesk& desk_;
    EditorContext& context_;
    LineFilterBar* bar_;
    LineView* view_;
    QStackedWidget* pages_;
    std::size_t log_ = 0;
    Lines matches_;
    LineQuery answered_;          ///< what `matches_` are the answer to
    std::int64_t wantedLine_ = 0; ///< to show once the rows arrive
    std::optional<std::pair<Millis, std::optional<std::size_t>>> shownMoment_;
    bool seeking_ = false;
    BackgroundJob job_;
};

} // namespace waygate
