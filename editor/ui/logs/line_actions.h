#pragma once

#include "editor/ui/log_desk/log_desk.h"
#include "editor/ui/logs/line_view.h"

namespace waygate {

/// What can be done with the selected lines: the view's context menu and its shortcuts.
class LineActions : public QObject {
    Q_OBJECT
public:
    LineActions(LogDesk& desk, LineView& view);

private:
    void copyLines();
    void copyPosition(bool asBugItGo);
    [[nodiscard]] std::string currentText() const;
    [[nodiscard]] std::optional<Pose> currentPose() const;

    LogDesk& desk_;
    LineView& view_;
};

} // namespace waygate
