#pragma once

#include "editor/live/live_update.h"
#include "editor/logs/privacy/redactor.h"
#include "editor/session/trace_file.h"

#include <QFile>

namespace waygate {

/// Writes a live recording as it comes, so that a killed program leaves a trace that opens.
class TraceRecorder {
public:
    /// `setting` has no events. The caller has checked that the file may be replaced.
    Status open(const std::filesystem::path& file, const Trace& setting, Privacy privacy);

    /// After a failure it writes nothing more, and fails each time.
    Status write(const LiveUpdate& update);

private:
    Status put(const std::string& text);
    [[nodiscard]] std::string headerLine() const;

    QFile file_;
    std::string headerStart_; ///< up to the count of events
    std::size_t eventCount_ = 0;
    std::optional<Redactor> redactor_;
    Status status_ = Done{};
};

} // namespace waygate
