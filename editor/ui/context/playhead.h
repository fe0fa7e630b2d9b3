#pragma once

#include "editor/session/session.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <set>

namespace waygate {

struct Breakpoints {
    std::set<EventKind> events;
    std::set<std::string> findings; ///< by code

    [[nodiscard]] std::size_t count() const { return events.size() + findings.size(); }
};

enum class Direction { Back = -1, Forward = 1 };

/// The moment of the session that every view shows. It moves both ways, since a state is a fold of the events.
class Playhead : public QObject {
    Q_OBJECT
public:
    Playhead();

    /// The session is not owned, and may be null. The time is kept as far as the session allows.
    void attach(const Session* session);

    [[nodiscard]] Millis timeMs() const { return timeMs_; }
    /// The event that it stands just after, if it came here by one. The rest of that tick has then not happened yet.
    [[nodiscard]] std::optional<std::size_t> event() const { return event_; }
    /// There must be a session.
    [[nodiscard]] PlayerState stateOf(std::uint16_t source) const;

    void seek(Millis timeMs);
    void seekToEvent(std::size_t eventIndex);
    void stepTick(Direction direction);
    /// Passes over detail events.
    void stepEvent(Direction direction);
    /// To the nearest breakpoint that way, or else to that end of the session.
    void runToBreakpoint(Direction direction);

    [[nodiscard]] bool isPlaying() const { return timer_.isActive(); }
    /// At the end, playing starts over.
    void setPlaying(bool playing);
    [[nodiscard]] double speed() const { return speed_; }
    void setSpeed(double speed);
    /// Playing waits at the end instead of stopping: for a session that grows.
    void setWaitsAtEnd(bool waits) { waitsAtEnd_ = waits; }

    [[nodiscard]] const Breakpoints& breakpoints() const { return breakpoints_; }
    void setBreakpoints(Breakpoints breakpoints);

signals:
    void moved();
    /// Also when the speed changes.
    void playingChanged();
    void breakpointsChanged();
    void stoppedAtBreakpoint(const QString& name);

private:
    struct Stop {
        Millis timeMs = 0;
        std::optional<std::size_t> event;
        QString name;
    };

    void moveTo(Millis timeMs, std::optional<std::size_t> event);
    void advance();
    [[nodiscard]] std::optional<std::size_t> nextEvent(Direction direction, Millis limitMs,
                                                       const std::function<bool(EventKind)>& wanted) const;
    [[nodiscard]] Millis edgeMs(Direction direction) const;
    /// False if no breakpoint lies between here and the limit.
    bool stopAtBreakpoint(Direction direction, Millis limitMs);

    const Session* session_ = nullptr;
    Millis timeMs_ = 0;
    std::optional<std::size_t> event_;
    double speed_ = 1;
    double owedMs_ = 0; ///< the part of a millisecond that slow motion has not yet played
    bool waitsAtEnd_ = false;
    Breakpoints breakpoints_;
    QTimer timer_;
    QElapsedTimer clock_;
};

} // namespace waygate
