#pragma once

#include "editor/ui/context/jobs.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;

namespace waygate {

/// The oldest background job, with its progress and a button to cancel it. Quick work never shows.
class JobStatus : public QWidget {
    Q_OBJECT
public:
    explicit JobStatus(Jobs& jobs);

private:
    [[nodiscard]] BackgroundJob* shownJob() const;
    void showJob();

    Jobs& jobs_;
    QLabel* title_;
    QProgressBar* progress_;
    QTimer timer_;
};

} // namespace waygate
