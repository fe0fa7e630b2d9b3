#pragma once

#include "runtime/client/simple_host.h"
#include "runtime/config/project.h"
#include "runtime/ports/ports.h"

#include <functional>
#include <memory>

namespace waygate {

/// The whole teleport system for one local player: what a game creates, ticks and feeds. Use it from one thread.
class Client {
public:
    /// The player stands in `level`, where the character port says.
    Client(std::shared_ptr<const Project> project, const Ports& ports, std::string player, std::string level);
    /// The same, with defaults for the ports that a simple game does not need.
    Client(std::shared_ptr<const Project> project, SimpleHost& host, std::string player, std::string level);
    /// Lowers its covers, unlocks, and tells every waiting caller.
    ~Client();
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;

    /// Once a frame, outside the world's tick. Sequences start here.
    void beginFrame();
    /// Handles what was received and completed. tick() does too; call this to have it done before movement.
    void dispatch();
    /// Once a frame, after movement: messages, areas, triggers, timers. When idle it allocates nothing.
    void tick();
    /// Until then, frames may be skipped while the character stays still and nothing is passed in.
    [[nodiscard]] Millis nextWakeMs() const;
    /// For a host that skips frames: the time of the last one skipped. Later checks then come in the same frames
    /// as if none had been.
    void noteSkippedFrame(Millis frameMs);

    // These four only queue, so they may be called at any time, even from inside a port.
    void receive(ServerMessage message);
    void complete(TaskId task);
    /// For a reborn area that the game detects itself. It goes on top of the stack that the level's own areas are
    /// on, and stays until it is popped or the player leaves the level. With no interval, the fast one applies.
    void pushRebornArea(std::string id, std::optional<Vec3> lookAt = {}, std::optional<Millis> intervalMs = {});
    /// Undoes the last push of that id, wherever it is in the stack. With none, it does nothing.
    void popRebornArea(std::string id);

    /// `completion` is called exactly once, from a later dispatch() or tick().
    void requestTeleport(std::int64_t teleportId, std::function<void(Outcome)> completion = {});
    /// Writes the position with no check. False if it is ignored, during a teleport or a map travel.
    bool move(Vec3 position);
    /// False if it is ignored, or refused over a void.
    bool blink(Vec3 target);
    /// For a kill volume that the game detects itself. False if it is ignored.
    bool triggerReborn(int ruleId);

    /// For other systems that use the black screen. False if it is skipped because Loading is showing, or if
    /// `owner` is "teleport" or "reborn", which are the runtime's own.
    bool addBlack(std::string_view owner);
    void removeBlack(std::string_view owner);

    /// Call before the engine unloads the world: it aborts a teleport or reborn and lets go of all they hold.
    void beginMapTravel();
    /// Call once the new map is up; it places the character. Messages that came meanwhile are handled next.
    void endMapTravel(std::string level, Pose start);

    /// Takes effect between teleports and reborns, never inside one.
    void reconfigure(std::shared_ptr<const Project> project);

    [[nodiscard]] const Project& project() const;
    /// Empty between worlds.
    [[nodiscard]] const std::string& level() const;
    [[nodiscard]] bool isTeleporting() const;
    /// Where a reborn would put the player.
    [[nodiscard]] Pose safePoint() const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace waygate
