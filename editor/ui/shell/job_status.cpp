#include "editor/ui/shell/job_status.h"

#include "editor/ui/theme/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

namespace waygate {

JobStatus::JobStatus(Jobs& jobs) : jobs_(jobs), title_(plainLabel({}, LabelRole::Muted)), progress_(new QProgressBar) {
    setObjectName("jobStatus");
    title_->setMaximumWidth(420);
    progress_->setTextVisible(false);
    progress_->setFixedSize(140, 6);
    auto* cancel = new QToolButton;
    cancel->setIconSize({11, 11});
    cancel->setDefaultAction(makeAction(this, "cancelJob", "close", tr("Cancel"), {}, [this] {
        if (BackgroundJob* job = shownJob()) {
            job->cancel();
        }
    }));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(title_);
    row->addWidget(progress_);
    row->addWidget(cancel);
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true); // or the status bar would change its height
    setSizePolicy(policy);
    hide();

    timer_.setInterval(200);
    connect(&timer_, &QTimer::timeout, this, &JobStatus::showJob);
    connect(&jobs, &Jobs::changed, this, [this] {
        if (shownJob() == nullptr) {
            timer_.stop();
            hide();
        } else if (!timer_.isActive()) {
            timer_.start();
        }
    });
}

BackgroundJob* JobStatus::shownJob() const {
    const auto found =
        std::ranges::find_if(jobs_.running(), [](const BackgroundJob* job) { return !job->title().isEmpty(); });
    return found == jobs_.running().end() ? nullptr : *found;
}

void JobStatus::showJob() {
    if (const BackgroundJob* job = shownJob()) {
        title_->setText(job->title());
        progress_->setRange(0, job->progress() < 0 ? 0 : 1000);
        progress_->setValue(qRound(job->progress() * 1000));
        show();
    }
}

} // namespace waygate
