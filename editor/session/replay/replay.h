#pragma once

#include "editor/session/model/report.h"
#include "editor/session/replay/player_state.h"

namespace waygate {

struct TrailPoint {
    Millis timeMs = 0;
    Vec3 position;
    bool jumped = false; ///< the position was written, so no path leads here from the point before
};

/// A recording, and what every player's state was at any moment of it. A state is a fold of the events from the
/// nearest keyframe, so going back costs the same as going forward.
class Replay {
public:
    /// It refers to `recording`, which must outlive it. The covers and the lock are those of the report.
    Replay(const Recording& recording, const Report& report);

    /// Takes in the sources and events that the recording has gained. The sources may interleave in any way.
    void catchUp();
    void takeHolds(const Report& report);

    [[nodiscard]] Millis startMs() const { return startMs_; }
    [[nodiscard]] Millis endMs() const { return endMs_; }

    /// After all events of that time, with the pose between two samples.
    [[nodiscard]] PlayerState stateAt(std::uint16_t source, Millis timeMs) const;
    /// Just after the event of that index, which may be another source's: for stepping within a tick.
    [[nodiscard]] PlayerState stateAfter(std::uint16_t source, std::size_t eventIndex) const;

    /// The way that the player came, oldest first, within the level where it is at `toMs`. It ends at the pose of then.
    [[nodiscard]] std::vector<TrailPoint> trail(std::uint16_t source, Millis fromMs, Millis toMs) const;

    /// The earliest event after that time, and the latest at or before it, as indices into the recording.
    [[nodiscard]] std::optional<std::size_t> firstEventAfter(Millis timeMs) const;
    [[nodiscard]] std::optional<std::size_t> lastEventUpTo(Millis timeMs) const;

private:
    struct Keyframe {
        std::size_t eventCount = 0; ///< of the track's events, how many it includes
        PlayerState state;
    };
    struct Waypoint {
        TrailPoint point;
        double yawDeg = 0;
        std::size_t eventIndex = 0;
    };
    struct Track {
        std::vector<std::size_t> events; ///< indices into the recording
        std::vector<Millis> timesMs;     ///< of each, never falling
        std::vector<Keyframe> keyframes;
        std::vector<Waypoint> waypoints;
        std::vector<std::size_t> levelStarts; ///< indices into `waypoints`
        PlayerState latest;
        std::vector<Hold> holds;
        std::vector<std::size_t> holdsReach; ///< the last event during which any of the holds up to each is up
    };

    void index(std::size_t eventIndex);
    static void addWaypoint(Track& track, const Event& event, std::size_t eventIndex, bool levelChanged);
    static std::size_t countUpTo(const Track& track, Millis timeMs);
    static std::optional<Pose> poseBetweenSamples(const Track& track, Millis timeMs);
    [[nodiscard]] PlayerState fold(const Track& track, std::size_t eventCount, Millis timeMs) const;

    const Recording& recording_;
    std::size_t indexedEvents_ = 0;
    std::vector<Track> tracks_;
    Millis startMs_ = 0;
    Millis endMs_ = 0;
};

} // namespace waygate
