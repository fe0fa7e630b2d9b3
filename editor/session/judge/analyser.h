#pragma once

#include "editor/session/model/report.h"

namespace waygate {

struct PlayerRecord;
enum class Completeness;

/// Turns events into episodes and findings, whether they come from a simulation, a log or a live game.
/// It needs only each event's time and kind, and ignores detail events.
class Analyser {
public:
    explicit Analyser(std::vector<EventSource> sources = {});
    Analyser(Analyser&& other) noexcept;
    Analyser& operator=(Analyser&& other) noexcept;
    ~Analyser();

    std::uint16_t addSource(EventSource source);

    // What the reader of a log knows besides its events. Say it before the first of them.
    void setCompleteness(std::uint16_t source, Completeness completeness);
    /// Some lines of that kind were missed, so nothing is concluded from their absence.
    void distrust(std::uint16_t source, EventKind kind);
    /// The source's clock was lined up with the others' on little evidence.
    void doubtClock(std::uint16_t source);

    /// Each source's events come in order of time; the sources may interleave in any way.
    /// Evidence::eventIndex counts the calls.
    void add(const Event& event);

    /// Each line of a log is then read in the knowledge of which kinds of line the whole log has.
    void addAll(const Recording& recording);

    /// The source's clock has reached that time with no event.
    void advance(std::uint16_t source, Millis timeMs);

    /// For records that still grow: an episode under way is no finding until its source says record_ended.
    [[nodiscard]] Report reportSoFar() const;

    /// Takes every record to have ended.
    [[nodiscard]] Report finish() &&;

private:
    friend Report analyseSimulation(const Recording& recording);

    std::vector<EventSource> sources_;
    std::vector<PlayerRecord> records_;
    std::size_t eventCount_ = 0;
};

Report analyse(const Recording& recording);

/// A scenario raises a black in order to hide Loading with it, so such a black has only black_over_loading, even if it
/// stays up.
Report analyseSimulation(const Recording& recording);

} // namespace waygate
