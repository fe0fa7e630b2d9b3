#pragma once

#include "runtime/character/blink.h"
#include "runtime/reborn/reborn.h"

namespace waygate {

/// Falling reborn: it keeps a safe point, watches for a fall, and starts the reborn.
class RebornController {
public:
    RebornController(Context& context, BlackScreen& black, Blink& blink)
        : context_(context), blink_(blink), recorder_(context), reborn_(context, black),
          nextHeightCheckMs_(context.nowMs()) {}

    void recordArrival(Pose pose);
    /// Lets go of the project's levels, before the project is replaced.
    void forgetLevel();
    /// Takes up the context's level, if that has changed. Leaving a level pops the game's areas.
    void followLevel();

    void pushArea(const std::string& id, std::optional<Vec3> lookAt, std::optional<Millis> intervalMs);
    void popArea(const std::string& id) { recorder_.popArea(id); }

    /// `teleporting` covers every kind of scene loading, during which a character with no terrain falls for ever.
    void tick(bool teleporting);

    /// For triggers that the host detects itself. False while the lock is taken.
    bool trigger(int ruleId);
    void receive(const RebornAnswer& answer) { reborn_.receive(answer); }
    std::unique_ptr<BlackTag> interrupt() { return reborn_.interrupt(); }

    [[nodiscard]] bool active() const { return reborn_.active(); }
    [[nodiscard]] bool holdsLock() const { return reborn_.holdsLock(); }
    [[nodiscard]] const SafePoint& safePoint() const { return recorder_.point(); }
    /// Until then, a player who stays still needs no tick.
    [[nodiscard]] Millis nextWakeMs() const;
    /// Counts the height checks that were due by then as made.
    void passHeightChecksUntil(Millis timeMs);

private:
    [[nodiscard]] double minZCm() const;
    void checkKillVolumes(Vec3 position);
    void checkHeight(Vec3 position);
    [[nodiscard]] const KillVolume* killVolumeOnWayTo(Vec3 position) const;
    void startReborn(int ruleId, const std::optional<Event>& cause);

    /// What a tick saw, for telling what has changed since.
    struct Sighting {
        Vec3 position;
        std::uint64_t positionWrites = 0;
        bool busy = false;
        bool beingReborn = false;
        bool operator==(const Sighting&) const = default;
    };
    [[nodiscard]] Sighting look() const;

    Context& context_;
    Blink& blink_;
    SafePointRecorder recorder_;
    Reborn reborn_;
    std::string levelId_;
    bool levelLookedUp_ = false;
    const Level* level_ = nullptr; ///< null between worlds, and in a level that the project does not have
    Millis nextHeightCheckMs_;
    bool teleporting_ = false;
    bool awaitingGround_ = false;
    std::optional<Sighting> last_;
    const KillVolume* insideVolume_ = nullptr;
};

} // namespace waygate
