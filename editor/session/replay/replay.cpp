#include "editor/session/replay/replay.h"

#include "runtime/base/assertion.h"

#include <algorithm>

namespace waygate {
namespace {

/// Folding this many events takes some tens of microseconds.
constexpr std::size_t eventsPerKeyframe = 512;

/// A large state is kept less often, so that keyframes never outweigh the events.
std::size_t keyframeInterval(const PlayerState& state) {
    std::size_t parts = state.cells.size() + state.entities.size() + state.mirrors.size() + state.timers.size() +
                        state.areaStack.size() + state.hiddenProps.size();
    for (const auto& [version, held] : state.buckets) {
        parts += held.size();
    }
    return eventsPerKeyframe + parts;
}

bool givesPose(const Event& event) {
    return (event.kind == EventKind::PlayerSampled || event.kind == EventKind::PlayerMoved ||
            event.kind == EventKind::SessionStarted) &&
           event.vector(Field::Position);
}

} // namespace

Replay::Replay(const Recording& recording, const Report& report) : recording_(recording) {
    catchUp();
    takeHolds(report);
}

void Replay::catchUp() {
    tracks_.resize(recording_.sources.size());
    while (indexedEvents_ < recording_.events.size()) {
        index(indexedEvents_++);
    }
}

void Replay::takeHolds(const Report& report) {
    for (Track& track : tracks_) {
        track.holds.clear();
        track.holdsReach.clear();
    }
    for (const Hold& hold : report.holds) {
        Track& track = tracks_.at(hold.raised.source);
        const std::size_t end = hold.lowered ? hold.lowered->eventIndex : std::numeric_limits<std::size_t>::max();
        track.holds.push_back(hold);
        track.holdsReach.push_back(track.holdsReach.empty() ? end : std::max(track.holdsReach.back(), end));
    }
}

void Replay::index(std::size_t eventIndex) {
    const Event& event = recording_.events[eventIndex];
    WAYGATE_ASSERT(event.source < tracks_.size());
    startMs_ = eventIndex == 0 ? event.timeMs : std::min(startMs_, event.timeMs);
    endMs_ = eventIndex == 0 ? event.timeMs : std::max(endMs_, event.timeMs);

    Track& track = tracks_[event.source];
    if (track.keyframes.empty() ||
        track.events.size() - track.keyframes.back().eventCount >= keyframeInterval(track.latest)) {
        track.keyframes.push_back({track.events.size(), track.latest});
    }
    const std::string_view level = event.text(Field::Level);
    const bool levelChanged = event.kind == EventKind::LevelEntered ||
                              (event.kind == EventKind::PlayerMoved && !level.empty() && level != track.latest.level);
    track.events.push_back(eventIndex);
    track.timesMs.push_back(track.timesMs.empty() ? event.timeMs : std::max(track.timesMs.back(), event.timeMs));
    track.latest.apply(event);
    addWaypoint(track, event, eventIndex, levelChanged);
}

void Replay::addWaypoint(Track& track, const Event& event, std::size_t eventIndex, bool levelChanged) {
    if (levelChanged) {
        track.levelStarts.push_back(track.waypoints.size());
    }
    if (givesPose(event)) {
        const bool firstOfLevel = !track.levelStarts.empty() && track.levelStarts.back() == track.waypoints.size();
        const bool jumped = event.kind != EventKind::PlayerSampled || firstOfLevel;
        const Pose& pose = *track.latest.pose;
        track.waypoints.push_back({{track.timesMs.back(), pose.position, jumped}, pose.yawDeg, eventIndex});
    }
}

std::size_t Replay::countUpTo(const Track& track, Millis timeMs) {
    return static_cast<std::size_t>(std::ranges::upper_bound(track.timesMs, timeMs) - track.timesMs.begin());
}

std::optional<Pose> Replay::poseBetweenSamples(const Track& track, Millis timeMs) {
    const auto next = std::ranges::upper_bound(track.waypoints, timeMs, {},
                                               [](const Waypoint& waypoint) { return waypoint.point.timeMs; });
    if (next == track.waypoints.begin() || next == track.waypoints.end() || next->point.jumped) {
        return std::nullopt;
    }
    const Waypoint& last = *(next - 1);
    const double part =
        static_cast<double>(timeMs - last.point.timeMs) / static_cast<double>(next->point.timeMs - last.point.timeMs);
    return Pose{last.point.position + (next->point.position - last.point.position) * part, last.yawDeg};
}

PlayerState Replay::fold(const Track& track, std::size_t eventCount, Millis timeMs) const {
    PlayerState state;
    if (!track.keyframes.empty()) {
        const Keyframe& keyframe =
            *(std::ranges::upper_bound(track.keyframes, eventCount, {}, &Keyframe::eventCount) - 1);
        state = keyframe.state;
        for (std::size_t next = keyframe.eventCount; next < eventCount; ++next) {
            state.apply(recording_.events[track.events[next]]);
        }
    }
    state.timeMs = timeMs;
    if (eventCount > 0) {
        const std::size_t last = track.events[eventCount - 1];
        auto hold = track.holds.begin() + (std::ranges::upper_bound(track.holdsReach, last) - track.holdsReach.begin());
        for (; hold != track.holds.end() && hold->raised.eventIndex <= last; ++hold) {
            if (!hold->lowered || hold->lowered->eventIndex > last) {
                state.show(*hold, last);
            }
        }
    }
    return state;
}

PlayerState Replay::stateAt(std::uint16_t source, Millis timeMs) const {
    if (source >= tracks_.size()) {
        return {};
    }
    const Track& track = tracks_[source];
    PlayerState state = fold(track, countUpTo(track, timeMs), timeMs);
    if (const auto between = poseBetweenSamples(track, timeMs)) {
        state.pose = between;
    }
    return state;
}

PlayerState Replay::stateAfter(std::uint16_t source, std::size_t eventIndex) const {
    if (source >= tracks_.size() || eventIndex >= recording_.events.size()) {
        return {};
    }
    const Track& track = tracks_[source];
    const Millis timeMs = recording_.events[eventIndex].timeMs;
    const auto included =
        static_cast<std::size_t>(std::ranges::upper_bound(track.events, eventIndex) - track.events.begin());
    // Live sources interleave as they arrive, so the order of the recording holds only within one millisecond.
    const std::size_t eventCount = std::clamp(included, countUpTo(track, timeMs - 1), countUpTo(track, timeMs));
    PlayerState state = fold(track, eventCount, timeMs);
    const auto unread = std::ranges::upper_bound(track.waypoints, eventIndex, {}, &Waypoint::eventIndex);
    const bool jumpsLaterInTick = unread != track.waypoints.end() && unread->point.timeMs == timeMs;
    if (const auto between = jumpsLaterInTick ? std::nullopt : poseBetweenSamples(track, timeMs)) {
        state.pose = between;
    }
    return state;
}

std::vector<TrailPoint> Replay::trail(std::uint16_t source, Millis fromMs, Millis toMs) const {
    if (source >= tracks_.size()) {
        return {};
    }
    const Track& track = tracks_[source];
    const auto countAt = [&](Millis timeMs) {
        const auto timeOf = [](const Waypoint& waypoint) { return waypoint.point.timeMs; };
        return static_cast<std::size_t>(std::ranges::upper_bound(track.waypoints, timeMs, {}, timeOf) -
                                        track.waypoints.begin());
    };
    const std::size_t end = countAt(toMs);
    const auto nextLevel = std::ranges::lower_bound(track.levelStarts, end);
    const std::size_t levelStart = nextLevel == track.levelStarts.begin() ? 0 : *(nextLevel - 1);

    std::vector<TrailPoint> points;
    for (std::size_t at = std::max(levelStart, std::max<std::size_t>(countAt(fromMs), 1) - 1); at < end; ++at) {
        points.push_back(track.waypoints[at].point);
    }
    if (const auto between = poseBetweenSamples(track, toMs);
        between && !points.empty() && points.back().timeMs < toMs) {
        points.push_back({toMs, between->position});
    }
    return points;
}

std::optional<std::size_t> Replay::firstEventAfter(Millis timeMs) const {
    std::optional<std::pair<Millis, std::size_t>> first;
    for (const Track& track : tracks_) {
        if (const std::size_t next = countUpTo(track, timeMs); next < track.events.size()) {
            const std::pair candidate(track.timesMs[next], track.events[next]);
            first = std::min(first.value_or(candidate), candidate);
        }
    }
    return first ? std::optional(first->second) : std::nullopt;
}

std::optional<std::size_t> Replay::lastEventUpTo(Millis timeMs) const {
    std::optional<std::pair<Millis, std::size_t>> last;
    for (const Track& track : tracks_) {
        if (const std::size_t count = countUpTo(track, timeMs); count > 0) {
            const std::pair candidate(track.timesMs[count - 1], track.events[count - 1]);
            last = std::max(last.value_or(candidate), candidate);
        }
    }
    return last ? std::optional(last->second) : std::nullopt;
}

} // namespace waygate
