#pragma once

#include "editor/session/model/report.h"
#include "editor/session/replay/lane.h"

#include <memory>

namespace waygate {

class LaneStore;
class LaneWriter;

/// The lanes of a recording. A lane exists once it has an item.
class Timeline {
public:
    Timeline();
    Timeline(const Recording& recording, const Report& report);
    Timeline(Timeline&& other) noexcept;
    Timeline& operator=(Timeline&& other) noexcept;
    ~Timeline();

    /// Each source's events come in order of time. An item's subject counts the calls.
    void append(const Event& event);
    /// Replaces the episodes, findings, covers and locks. A travel's subject is its episode.
    void setReport(const Report& report);

    /// By source, then kind. The pointers last until the timeline next changes.
    [[nodiscard]] std::vector<const Lane*> lanes() const;
    [[nodiscard]] const Message& label(const TimelineItem& item) const;

    [[nodiscard]] Millis startMs() const { return startMs_; }
    /// Where to stop drawing an item that lasts.
    [[nodiscard]] Millis endMs() const { return endMs_; }

private:
    std::unique_ptr<LaneStore> store_;
    std::vector<LaneWriter> writers_;
    std::uint32_t eventCount_ = 0;
    Millis startMs_ = 0;
    Millis endMs_ = 0;
};

} // namespace waygate
