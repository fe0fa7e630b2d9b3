#pragma once

#include "editor/base/job.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

namespace waygate {

class BackgroundJob;

/// All background work. The status bar shows it, and can cancel it.
class Jobs : public QObject {
    Q_OBJECT
public:
    Jobs();

    /// Oldest first.
    [[nodiscard]] const std::vector<BackgroundJob*>& running() const { return running_; }

signals:
    void changed();

private:
    friend class BackgroundJob;
    QThreadPool pool_;
    std::vector<BackgroundJob*> running_;
};

/// One kind of background work, of which only the latest request matters. Keep it as a member: destroying it cancels
/// the work, and then no result arrives. The work may outlive it, so it must own (copy or share) what it reads.
class BackgroundJob : public QObject {
    Q_OBJECT
public:
    explicit BackgroundJob(Jobs& jobs) : jobs_(jobs) {}
    ~BackgroundJob() override;

    /// Runs `work(const JobControl&)` on another thread, then `done(result)` on this one. Work that is still running is
    /// cancelled, and its result dropped. With an empty title, the status bar does not show it.
    template <class Work, class Done>
    void start(const QString& title, Work work, Done done) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work&, const JobControl&>>>();
        launch(
            title,
            [result, work = std::move(work)](const JobControl& control) mutable { result->emplace(work(control)); },
            [result, done = std::move(done)]() mutable { done(std::move(**result)); });
    }

    void cancel();
    [[nodiscard]] bool isRunning() const { return run_ != nullptr; }
    [[nodiscard]] const QString& title() const { return title_; }
    [[nodiscard]] double progress() const { return run_ ? run_->progress.load() : -1; }

signals:
    /// By cancel() or from the status bar; not when newer work replaces it.
    void cancelled();

private:
    struct Run {
        std::stop_source stop;
        std::atomic<double> progress = -1;
    };

    void launch(const QString& title, std::function<void(const JobControl&)> work, std::function<void()> done);
    bool forget();

    Jobs& jobs_;
    QString title_;
    std::shared_ptr<Run> run_;
    std::function<void()> done_;
};

} // namespace waygate
