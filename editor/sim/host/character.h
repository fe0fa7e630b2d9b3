#pragma once

#include "editor/sim/host/streamed_world.h"

namespace waygate::sim {

/// A character that walks, jumps, slides along walls and falls off edges.
class Character final : public CharacterPort {
public:
    Character(Machine& machine, StreamedWorld& world, const Constants& constants)
        : machine_(machine), world_(world), constants_(constants) {}

    /// Places the character with the cells in range already loaded.
    void spawn(Pose pose);
    void walkTo(double xCm, double yCm);
    void stop() { goal_.reset(); }
    void jump();
    void setAvatar(std::string avatar);

    void advance(Millis elapsedMs);
    /// Whether advance() would change nothing.
    [[nodiscard]] bool isAtRest() const;
    [[nodiscard]] bool isLocked() const { return locked_; }

    [[nodiscard]] Pose pose() const override { return pose_; }
    [[nodiscard]] bool isOnGround() const override { return onGround_; }
    [[nodiscard]] std::string avatar() const override { return avatar_; }
    void place(Pose pose) override;
    void setLocked(bool locked) override { locked_ = locked; }
    void holdUntilStreamed() override { heldForStreaming_ = true; }
    void setVisible(bool /*visible*/) override {}
    void playSkill(int skillId, TaskId finished) override;
    void resetCamera() override {}

private:
    struct Goal {
        Vec3 point;
        Vec3 direction;
        double yawDeg = 0;
    };
    /// How far ahead no wall is. It saves casting in every tick, and holds until the height or the world changes.
    struct Clearance {
        double aheadCm = 0;
        double atZCm = 0;
        std::uint64_t revision = 0;
        std::optional<Vec3> wall; ///< the level unit normal of what ends it
    };

    /// The ground just ahead. Where it is even, the character follows its slope instead of casting in every tick.
    struct Stretch {
        double aheadCm = 0;
        std::optional<double> risePerCm;
    };

    [[nodiscard]] bool canMove() const;
    void reset(Pose pose);
    /// Returns how far it went.
    double stride(double seconds);
    /// Spends the rest of a stride along the wall, and returns how far it went.
    double slide(Vec3 wall, double restCm);
    [[nodiscard]] Clearance measureClearance(Vec3 direction, double reachCm) const;
    [[nodiscard]] bool isWalkable(const RayHit& hit) const;
    void followGround(double strideCm);
    void surveyStretch(const RayHit& underfoot);
    void fly(double seconds);
    void climbOutOfGround();
    void standOn(const RayHit& ground);
    void sample(Pose before, Millis elapsedMs);

    Machine& machine_;
    StreamedWorld& world_;
    const Constants& constants_;
    Pose pose_;
    std::string avatar_ = "own";
    std::optional<Goal> goal_;
    Clearance clearance_;
    Stretch stretch_;
    double upwardCmPerS_ = 0;
    bool onGround_ = false;
    bool justPlaced_ = false;
    bool locked_ = false;
    bool heldForStreaming_ = false;
    std::uint64_t groundRevision_ = 0;
    bool moving_ = false;
    Millis lastSampleMs_ = 0;
};

} // namespace waygate::sim
