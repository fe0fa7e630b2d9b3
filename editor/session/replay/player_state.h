#pragma once

#include "editor/session/model/hold.h"
#include "runtime/base/probe_grid.h"
#include "runtime/events/event.h"

#include <map>

namespace waygate {

/// One owner's count on the black screen.
struct BlackHold {
    std::string owner;
    Millis fadeStartMs = 0;
    Millis fadeMs = 0;
    bool fadingIn = false; ///< on its way down

    /// From 0, clear, to 1.
    [[nodiscard]] double opacityAt(Millis timeMs) const;
    bool operator==(const BlackHold&) const = default;
};

struct ProbeState {
    ProbeGrid grid;
    RayHits hits = 0;
    std::int64_t tries = 0;
};

struct CellState {
    std::int64_t x = 0; ///< it spans x * sizeCm to (x + 1) * sizeCm
    std::int64_t y = 0;
    double sizeCm = 0;
    bool loaded = false; ///< or only requested
};

struct SafePointState {
    Pose pose;
    std::optional<Vec3> lookAt;
};

struct MirrorState {
    std::string level;
    Pose pose;
};

struct HeldEntityMessage {
    std::string entity;
    std::string op;
};

struct LoadDoneState {
    std::int64_t attempts = 0;
};

/// One client at one moment, as far as its events tell.
struct PlayerState {
    Millis timeMs = 0;
    std::string level;
    std::optional<Pose> pose; ///< absent until the record gives a position
    std::string avatar;       ///< empty: the player's own character
    bool vanished = false;    ///< in a blink
    bool betweenWorlds = false;
    bool disconnected = false;

    // The screen. Black is drawn above Loading, and Loading above the seamless mask.
    std::vector<BlackHold> black;
    bool loading = false;
    std::optional<int> loadingPercent;
    bool seamlessMask = false;
    std::optional<Sequence> sequence;
    Millis sequenceStartMs = 0;
    bool inTransitionLevel = false;
    std::vector<std::string> hiddenProps;

    // The teleport.
    bool teleporting = false;
    std::optional<Flow> flow;
    Phase phase = Phase::Idle;
    std::string reason;
    std::optional<std::int64_t> version;
    std::string targetLevel;
    std::optional<Pose> target;
    std::vector<std::string> lockOwners;
    bool streaming = false;
    std::optional<ProbeState> probe;                                ///< the last cast of the running or latest teleport
    std::optional<LoadDoneState> loadDone;                          ///< while it is unanswered
    std::map<std::string, Millis> timers;                           ///< when each runs out
    std::map<std::int64_t, std::vector<HeldEntityMessage>> buckets; ///< by serverMoveVersion
    bool hostMark = false;                                          ///< the server may not choose it as host
    bool host = false;

    // Falling reborn.
    bool beingReborn = false;
    bool rebornLock = false;
    std::optional<SafePointState> safePoint;
    std::vector<std::string> areaStack; ///< the top is last

    // The world around it.
    std::string travellingTo; ///< the URL of a map travel under way
    std::vector<CellState> cells;
    std::map<std::string, MirrorState> mirrors; ///< by player
    std::map<std::string, Vec3> entities;

    [[nodiscard]] bool locked() const { return !lockOwners.empty(); }
    [[nodiscard]] double blackOpacity() const;
    /// Topmost first.
    [[nodiscard]] std::vector<Cover> covers() const;

    /// Everything but the covers and the lock, which the analyser decides.
    void apply(const Event& event);
    /// A hold that is up after that event.
    void show(const Hold& hold, std::size_t eventIndex);
};

} // namespace waygate
