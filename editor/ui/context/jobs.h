#pragma once

#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <functional>
#include <memory>
#include <optional>

namespace waygate {

/// What running work shares with the window.
struct JobControl {
    std::atomic<bool> cancelled = false; ///< once true, the result will be dropped, so stop soon
    std::atomic<double> progress = -1;   ///< from 0 to 1; negative while it is not known
};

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

    /// Runs `work(JobControl&)` on another thread, then `done(result)` on this one. Work that is still running is
    /// cancelled, and its result dropped. With an empty title, the status bar does not show it.
    template <class Work, class Done>
    void start(const QString& title, Work work, Done done) {
        auto result = std::make_shared<std::optional<std::invoke_result_t<Work&, JobControl&>>>();
        launch(
            title, [result, work = std::move(work)](JobControl& control) mutable { result->emplace(work(control)); },
            [result, done = std::move(done)]() mutable { done(std::move(**result)); });
    }

    void cancel();
    [[nodiscard]] bool isRunning() const { return control_ != nullptr; }
    [[nodiscard]] const QString& title() const { return title_; }
    [[nodiscard]] double progress() const { return control_ ? control_->progress.load() : -1; }

signals:
    /// By cancel() or from the status bar; not when newer work replaces it.
    void cancelled();

private:
    void launch(const QString& title, std::function<void(JobControl&)> work, std::function<void()> done);
    bool forget();

    Jobs& jobs_;
    QString title_;
    std::shared_ptr<JobControl> control_;
    std::function<void()> done_;
};

} // namespace waygate
