#include "editor/ui/context/jobs.h"

namespace waygate {

Jobs::Jobs() {
    // A long search must not keep a quick simulation waiting for a thread.
    pool_.setMaxThreadCount(std::max(8, QThread::idealThreadCount()));
}

BackgroundJob::~BackgroundJob() {
    forget();
}

void BackgroundJob::launch(const QString& title, std::function<void(JobControl&)> work, std::function<void()> done) {
    if (control_) {
        control_->cancelled = true;
    } else {
        jobs_.running_.push_back(this);
    }
    title_ = title;
    done_ = std::move(done);
    control_ = std::make_shared<JobControl>();
    // The pool is the registry's, so the registry outlives the work even if this job does not.
    jobs_.pool_.start([&jobs = jobs_, control = control_, work = std::move(work)] {
        if (!control->cancelled) {
            work(*control);
        }
        QMetaObject::invokeMethod(&jobs, [&jobs, control] {
            const auto owner = std::ranges::find(jobs.running_, control, &BackgroundJob::control_);
            if (owner != jobs.running_.end()) {
                const std::function<void()> deliver = std::move((*owner)->done_);
                (*owner)->forget();
                deliver();
            }
        });
    });
    emit jobs_.changed();
}

bool BackgroundJob::forget() {
    if (!control_) {
        return false;
    }
    std::exchange(control_, nullptr)->cancelled = true;
    done_ = nullptr;
    std::erase(jobs_.running_, this);
    emit jobs_.changed();
    return true;
}

void BackgroundJob::cancel() {
    if (forget()) {
        emit cancelled();
    }
}

} // namespace waygate
