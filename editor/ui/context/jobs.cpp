#include "editor/ui/context/jobs.h"

namespace waygate {

Jobs::Jobs() {
    // A long search must not keep a quick simulation waiting for a thread.
    pool_.setMaxThreadCount(std::max(8, QThread::idealThreadCount()));
}

BackgroundJob::~BackgroundJob() {
    forget();
}

void BackgroundJob::launch(const QString& title, std::function<void(const JobControl&)> work,
                           std::function<void()> done) {
    if (run_) {
        run_->stop.request_stop();
    } else {
        jobs_.running_.push_back(this);
    }
    title_ = title;
    done_ = std::move(done);
    run_ = std::make_shared<Run>();
    // The pool is the registry's, so the registry outlives the work even if this job does not.
    jobs_.pool_.start([&jobs = jobs_, run = run_, work = std::move(work)] {
        if (!run->stop.stop_requested()) {
            work({.stop = run->stop.get_token(), .onProgress = [&run](double share) { run->progress = share; }});
        }
        QMetaObject::invokeMethod(&jobs, [&jobs, run] {
            const auto owner = std::ranges::find(jobs.running_, run, &BackgroundJob::run_);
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
    if (!run_) {
        return false;
    }
    std::exchange(run_, nullptr)->stop.request_stop();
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
