#pragma once

#include "editor/session/model/report.h"

namespace waygate {

struct PlayerRecord;

/// Turns events into episodes and findings, whether they come from a simulation, a log or a live game.
/// It needs only each event's time and kind, and ignores detail events.
class Analyser {
public:
    explicit Analyser(std::vector<EventSource> sources = {});
    Analyser(Analyser&& other) noexcept;
    Analyser& operator=(Analyser&& other) noexcept;
    ~Analyser();

    std::uint16_t addSource(EventSource source);

    /// Each source's events come in order of time; the sources may interleave in any way.
    /// Evidence::eventIndex counts the calls.
    void add(const Event& event);

    /// The source's clock has reached that time with no event.
    void advance(std::uint16_t source, Millis timeMs);

    /// For records that still grow: an episode under way is no finding until its source says record_ended.
    [[nodiscard]] Report reportSoFar() const;

    /// Takes every record to have ended.
    [[nodiscard]] Report finish() &&;

private:
    std::vector<EventSource> sources_;
    std::vector<PlayerRecord> records_;
    std::size_t eventCount_ = 0;
};

Report analyse(const Recording& recording);

} // namespace waygate
