#include "editor/session/session.h"

#include "editor/session/judge/analyser.h"

namespace waygate {

Session::Session(std::string title, Trace trace, Privacy privacy)
    : Session(std::move(title), std::move(trace), Report(), privacy) {
    report_ = trace_.scenario ? analyseSimulation(trace_.recording) : analyse(trace_.recording);
}

Session::Session(std::string title, Trace trace, Report report, Privacy privacy, std::shared_ptr<const LogSet> logs)
    : title_(std::move(title)), trace_(std::move(trace)), report_(std::move(report)), privacy_(privacy),
      logs_(std::move(logs)) {}

std::string Session::playerName(std::size_t source) const {
    if (source >= recording().sources.size()) {
        return {};
    }
    const EventSource& named = recording().sources[source];
    return named.player.empty() ? named.file.substr(named.file.rfind('/') + 1) : named.player;
}

const Replay& Session::replay() const {
    const std::scoped_lock lock(making_);
    return replay_ ? *replay_ : replay_.emplace(trace_.recording, report_);
}

const Timeline& Session::timeline() const {
    const std::scoped_lock lock(making_);
    return timeline_ ? *timeline_ : timeline_.emplace(trace_.recording, report_);
}

void Session::prepareViews() const {
    static_cast<void>(replay());
    static_cast<void>(timeline());
}

void Session::addSource(EventSource source) {
    trace_.recording.sources.push_back(std::move(source));
    if (replay_) {
        replay_->catchUp();
    }
}

void Session::append(Event event) {
    if (timeline_) {
        timeline_->append(event);
    }
    trace_.recording.events.push_back(std::move(event));
    if (replay_) {
        replay_->catchUp();
    }
}

void Session::setReport(Report report) {
    report_ = std::move(report);
    if (replay_) {
        replay_->takeHolds(report_);
    }
    if (timeline_) {
        timeline_->setReport(report_);
    }
}

} // namespace waygate
