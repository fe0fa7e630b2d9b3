#include "editor/live/trace_recorder.h"

#include "editor/base/file_names.h"
#include "editor/base/file_writing.h"
#include "editor/base/translation.h"

namespace waygate {

Status TraceRecorder::open(const std::filesystem::path& file, const Trace& setting, Privacy privacy) {
    const std::string text = traceText(setting);
    const std::size_t headerEnd = text.find('\n');
    headerStart_ = text.substr(0, text.rfind(':', headerEnd) + 1);
    eventCount_ = 0;
    redactor_ = privacy == Privacy::Redacted ? std::optional(Redactor()) : std::nullopt;
    file_.close();
    file_.setFileName(fromPath(file));
    status_ = writeFile(file, headerLine() + text.substr(headerEnd + 1));
    const QIODevice::OpenMode mode = isStream(file) ? QIODevice::Append : QIODevice::ReadWrite;
    if (status_ && !file_.open(mode | QIODevice::Unbuffered)) {
        status_ = writeFailure(file, file_.errorString().toStdString());
    }
    return status_;
}

/// Its length never changes, so that it can be written again in place.
std::string TraceRecorder::headerLine() const {
    constexpr std::size_t countBytes = 12;
    const std::string count = std::to_string(eventCount_);
    return headerStart_ + std::string(countBytes - count.size(), ' ') + count + "}\n";
}

Status TraceRecorder::put(const std::string& text) {
    for (qint64 done = 0; status_ && done < std::ssize(text);) {
        const qint64 written = file_.write(&text[static_cast<std::size_t>(done)], std::ssize(text) - done);
        status_ = written > 0 ? Status(Done{})
                              : Error{Text("live.trace_failed", "The trace breaks off here: {cause}.")
                                          .with("cause", file_.errorString().toStdString()),
                                      file_.fileName().toStdString()};
        done += written;
    }
    return status_;
}

Status TraceRecorder::write(const LiveUpdate& update) {
    std::string text;
    for (EventSource source : update.newSources) {
        source.player = redactor_ ? redactor_->player(source.player) : source.player;
        source.file = source.file.empty() ? "" : source.player;
        appendTraceLine(text, source);
    }
    for (Event event : update.events) {
        if (redactor_) {
            redactor_->redact(event);
        }
        appendTraceLine(text, event);
    }
    const bool rewinds = !file_.openMode().testFlag(QIODevice::Append);
    if (text.empty() || (rewinds && !file_.seek(file_.size())) || !put(text)) {
        return status_;
    }
    // The count follows the events, so it never promises more than the file holds.
    eventCount_ += update.events.size();
    return rewinds && file_.seek(0) ? put(headerLine()) : status_;
}

} // namespace waygate
