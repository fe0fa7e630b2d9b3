#pragma once

#include "runtime/events/event.h"
#include "runtime/ports/messages.h"
#include "runtime/tasks/pending_task.h"

namespace waygate {

// What a host provides. The runtime calls these on the thread that ticks it, and none may throw.
// Work that takes time gets a TaskId, which the host passes to Client::complete() when it is done: at once or
// later, even from inside the call. Nothing else of Client may be called from inside a port.

class ClockPort {
public:
    virtual ~ClockPort() = default;
    /// Never runs backwards.
    [[nodiscard]] virtual Millis nowMs() const = 0;
};

enum class GroundHit { Nothing, Static, Movable };

class WorldPort {
public:
    virtual ~WorldPort() = default;
    /// The first loaded collision straight below `start`, on the Visibility channel.
    [[nodiscard]] virtual GroundHit traceDown(Vec3 start, double lengthCm) const = 0;
    /// How much of the world around the player has streamed in, from 0 to 1. It is shown, but never trusted.
    [[nodiscard]] virtual double streamingProgress() const = 0;
    /// Clears the entities, unloads the level and loads another. It replaces a switch that is still under way.
    virtual void switchLevel(const std::string& level, TaskId loaded) = 0;
    virtual void applyEntity(const EntityMessage& message) = 0;
    virtual void moveMirror(const std::string& player, const std::string& level, Pose pose) = 0;
    [[nodiscard]] virtual std::vector<std::string> cullablePropsIn(const Box& space) const = 0;
    virtual void setPropHidden(const std::string& prop, bool hidden) = 0;
};

class CharacterPort {
public:
    virtual ~CharacterPort() = default;
    [[nodiscard]] virtual Pose pose() const = 0;
    [[nodiscard]] virtual bool isOnGround() const = 0;
    /// Changes when a trial character replaces the player's entity.
    [[nodiscard]] virtual std::string avatar() const = 0;
    /// Writes the position with no check, stops the character, and makes the world stream in around it.
    virtual void place(Pose pose) = 0;
    /// A locked character takes no input and does not fall.
    virtual void setLocked(bool locked) = 0;
    /// Keeps the character from falling until the cell that it is in has loaded.
    virtual void holdUntilStreamed() = 0;
    virtual void setVisible(bool visible) = 0;
    virtual void playSkill(int skillId, TaskId finished) = 0;
    virtual void resetCamera() = 0;
};

class NetworkPort {
public:
    virtual ~NetworkPort() = default;
    virtual void send(const ClientMessage& message) = 0;
};

class ScreenPort {
public:
    virtual ~ScreenPort() = default;
    /// Raises or lowers black, fading over `fadeMs`.
    virtual void setBlack(bool up, Millis fadeMs) = 0;
    /// Whether black can be on screen in this very frame, as V2 needs.
    [[nodiscard]] virtual bool canForceBlack() const = 0;
    virtual void openLoading(TaskId showing) = 0;
    virtual void closeLoading(TaskId gone) = 0;
    /// Removes the Loading view now, and abandons an opening or closing that is under way.
    virtual void removeLoading() = 0;
    /// The view itself, whoever opened it. A loading state with no view does not count.
    [[nodiscard]] virtual bool isLoadingViewShowing() const = 0;
    virtual void setLoadingPercent(int percent) = 0;
    virtual void setSeamlessMask(bool up) = 0;
};

/// A reference to an object of the transition level. It dangles once that level unloads.
enum class ObjectHandle : std::uint64_t {};

class SequencePort {
public:
    virtual ~SequencePort() = default;
    virtual void loadTransitionLevel(TaskId loaded) = 0;
    /// Also stops what is playing, and abandons a load that is under way.
    virtual void unloadTransitionLevel() = 0;
    virtual ObjectHandle acquireSequenceActor() = 0;
    virtual ObjectHandle acquireSequencePlayer(ObjectHandle actor) = 0;
    virtual ObjectHandle bindAvatar(ObjectHandle actor, const std::string& avatar) = 0;
    virtual void release(ObjectHandle object) = 0;
    virtual void setCameraAspectConstrained(ObjectHandle actor, bool constrained) = 0;
    virtual void prepare(ObjectHandle player, Sequence sequence, TaskId ready) = 0;
    /// Only ever called from Client::beginFrame(). It replaces what is playing. Seq2 loops, and never finishes.
    virtual void play(ObjectHandle player, Sequence sequence, TaskId started, TaskId finished) = 0;
    virtual void stop(ObjectHandle player, TaskId stopped) = 0;
};

class LogPort {
public:
    virtual ~LogPort() = default;
    virtual void record(Event event) = 0;
    /// Detail events serve only the editor's views; declining them saves making them.
    [[nodiscard]] virtual bool wantsDetails() const = 0;
};

/// All of them must outlive the Client.
struct Ports {
    ClockPort& clock;
    WorldPort& world;
    CharacterPort& character;
    NetworkPort& network;
    ScreenPort& screen;
    SequencePort& sequences;
    LogPort& log;
};

} // namespace waygate
