#include "editor/sim/host/character.h"

namespace waygate::sim {
namespace {

// Unreal's defaults for a character.
constexpr double walkCmPerS = 600;
constexpr double jumpCmPerS = 420;
constexpr double gravityCmPerS2 = 980;
constexpr double fastestFallCmPerS = 4000;
constexpr double stepHeightCm = 45;

constexpr Millis skillMs = 1500;
constexpr Millis sampleIntervalMs = 100;
constexpr double lookAheadCm = 300;
constexpr double stretchCm = 60; // a capsule cannot fall into a gap this narrow
constexpr double evenWithinCm = 1;
constexpr double clearanceHeightToleranceCm = 10;
constexpr double slowestSlideShare = 0.05; // of the walking speed; a wall within 3 degrees of square ends the walk
constexpr double smallestSlideCm = 0.01;
constexpr double longestMargins = 3; // how far ahead a slanting wall counts as touched, in margins

} // namespace

void Character::spawn(Pose pose) {
    reset(pose);
    world_.cells().focusOn(pose.position, true);
    climbOutOfGround();
}

void Character::place(Pose pose) {
    reset(pose);
    world_.cells().focusOn(pose.position);
}

void Character::reset(Pose pose) {
    pose_ = pose;
    goal_.reset();
    upwardCmPerS_ = 0;
    onGround_ = false;
    justPlaced_ = true;
    heldForStreaming_ = false;
    moving_ = false;
}

void Character::walkTo(double xCm, double yCm) {
    const Vec3 point{xCm, yCm, pose_.position.z};
    const double awayCm = distanceCm(pose_.position, point);
    goal_.reset();
    clearance_ = {};
    stretch_ = {};
    if (awayCm > 0) {
        goal_ = Goal{point, (point - pose_.position) * (1 / awayCm), yawTowardsDeg(pose_.position, point)};
    }
}

void Character::jump() {
    if (canMove() && justPlaced_) {
        climbOutOfGround();
    }
    if (canMove() && onGround_) {
        onGround_ = false;
        upwardCmPerS_ = jumpCmPerS;
    }
}

void Character::setAvatar(std::string avatar) {
    avatar_ = std::move(avatar);
    machine_.note(EventKind::AvatarChanged, {{Field::Avatar, avatar_}});
}

void Character::playSkill(int /*skillId*/, TaskId finished) {
    machine_.after(Machine::Channel::Skill, skillMs, std::nullopt, [this, finished] { machine_.complete(finished); });
}

bool Character::canMove() const {
    return !locked_ && world_.level() && (!heldForStreaming_ || world_.cells().isLoadedAt(pose_.position));
}

bool Character::isAtRest() const {
    return !moving_ && (!canMove() || (onGround_ && !goal_ && groundRevision_ == world_.cells().revision()));
}

void Character::advance(Millis elapsedMs) {
    if (isAtRest()) {
        return;
    }
    const Pose before = pose_;
    if (canMove()) {
        const double seconds = static_cast<double>(elapsedMs) / 1000;
        heldForStreaming_ = false;
        if (justPlaced_) {
            climbOutOfGround();
        }
        const double strideCm = goal_ ? stride(seconds) : 0;
        if (onGround_) {
            followGround(strideCm);
        } else {
            fly(seconds);
        }
        world_.cells().focusOn(pose_.position);
    }
    sample(before, elapsedMs);
}

double Character::stride(double seconds) {
    const Vec3 flatGoal{goal_->point.x, goal_->point.y, pose_.position.z};
    const double remainingCm = distanceCm(pose_.position, flatGoal);
    const double wantedCm = std::min(walkCmPerS * seconds, remainingCm);
    if (clearance_.aheadCm < wantedCm || clearance_.revision != world_.cells().revision() ||
        std::abs(clearance_.atZCm - pose_.position.z) > clearanceHeightToleranceCm) {
        clearance_ = measureClearance(goal_->direction, wantedCm + lookAheadCm);
    }
    const double takenCm = std::min(wantedCm, clearance_.aheadCm);
    clearance_.aheadCm -= takenCm;
    pose_ = {takenCm == remainingCm ? flatGoal : pose_.position + goal_->direction * takenCm, goal_->yawDeg};
    const double slidCm = takenCm < wantedCm && clearance_.wall ? slide(*clearance_.wall, wantedCm - takenCm) : 0;
    if (slidCm > 0) {
        walkTo(flatGoal.x, flatGoal.y);
    } else if (takenCm == remainingCm || (takenCm < wantedCm && onGround_)) {
        // In the air the walk goes on, since the jump may yet clear the wall.
        goal_.reset();
    }
    return takenCm + slidCm;
}

double Character::slide(Vec3 wall, double restCm) {
    // As in Unreal, the part of the movement that goes into the wall is lost, and a second wall is tried once.
    std::optional<Vec3> earlierWall;
    for (;;) {
        const Vec3 along = goal_->direction - wall * dot(goal_->direction, wall);
        const double share = length(along);
        const bool inCorner = earlierWall && dot(along, *earlierWall) < 0;
        if (share < slowestSlideShare || inCorner) {
            return 0;
        }
        const Vec3 direction = along * (1 / share);
        const Clearance clearance = measureClearance(direction, restCm * share);
        if (!clearance.wall || clearance.aheadCm > smallestSlideCm) {
            pose_.position = pose_.position + direction * clearance.aheadCm;
            return clearance.aheadCm;
        }
        if (earlierWall) {
            return 0;
        }
        earlierWall = std::exchange(wall, *clearance.wall);
    }
}

Character::Clearance Character::measureClearance(Vec3 direction, double reachCm) const {
    const double halfHeightCm = constants_.character.capsuleHalfHeightCm;
    const double radiusCm = constants_.character.capsuleRadiusCm;
    // Knee, waist and head. The capsule is narrower at its ends, which is what lets it climb stairs.
    const std::array<std::pair<double, double>, 3> heightsAndMarginsCm{
        {{stepHeightCm + 1 - halfHeightCm, radiusCm / 2}, {0, radiusCm}, {halfHeightCm - 1, radiusCm / 2}}};
    Clearance clearance{reachCm, pose_.position.z, world_.cells().revision()};
    for (const auto& [heightCm, marginCm] : heightsAndMarginsCm) {
        const double lengthCm = clearance.aheadCm + marginCm * longestMargins;
        const auto hit = world_.castRay(raised(pose_.position, heightCm), direction, lengthCm);
        if (!hit || isWalkable(*hit) || dot(hit->normal, direction) >= 0) {
            continue;
        }
        const Vec3 level{hit->normal.x, hit->normal.y, 0};
        const Vec3 wall = level * (1 / length(level));
        // The margin is kept square to the wall, so a slanting approach ends further from where the ray hits.
        const double margins = std::min(-1 / dot(wall, direction), longestMargins);
        const double clearCm = std::max(0.0, hit->distanceCm - marginCm * margins);
        if (clearCm < clearance.aheadCm) {
            clearance.aheadCm = clearCm;
            clearance.wall = wall;
        }
    }
    return clearance;
}

bool Character::isWalkable(const RayHit& hit) const {
    return hit.normal.z >= std::cos(radians(constants_.character.walkableAngleDeg));
}

void Character::followGround(double strideCm) {
    stretch_.aheadCm = goal_ && groundRevision_ == world_.cells().revision() ? stretch_.aheadCm - strideCm : 0;
    if (stretch_.aheadCm > 0 && stretch_.risePerCm) {
        pose_.position.z += *stretch_.risePerCm * strideCm;
        return;
    }
    // A long tick's stride can climb or descend further than one step.
    const double reachCm = std::max(stepHeightCm, strideCm);
    const double halfHeightCm = constants_.character.capsuleHalfHeightCm;
    const double liftCm = std::max(0.0, reachCm - halfHeightCm);
    const auto ground = world_.castRay(raised(pose_.position, liftCm), straightDown, liftCm + halfHeightCm + reachCm);
    onGround_ = false;
    if (ground) {
        standOn(*ground);
        if (goal_ && stretch_.aheadCm <= 0) {
            surveyStretch(*ground);
        }
    }
}

void Character::surveyStretch(const RayHit& underfoot) {
    stretch_ = {stretchCm, std::nullopt};
    const double reachCm = constants_.character.capsuleHalfHeightCm + stretchCm;
    const auto ahead = world_.castRay(pose_.position + goal_->direction * stretchCm, straightDown, reachCm);
    if (ahead && std::abs(dot(ahead->point - underfoot.point, underfoot.normal)) <= evenWithinCm) {
        stretch_.risePerCm = (ahead->point.z - underfoot.point.z) / stretchCm;
    }
}

void Character::fly(double seconds) {
    stretch_ = {};
    const double halfHeightCm = constants_.character.capsuleHalfHeightCm;
    const double nextUpwardCmPerS = std::max(upwardCmPerS_ - gravityCmPerS2 * seconds, -fastestFallCmPerS);
    double riseCm = (upwardCmPerS_ + nextUpwardCmPerS) / 2 * seconds;
    upwardCmPerS_ = nextUpwardCmPerS;
    if (riseCm > 0) {
        if (const auto ceiling = world_.castRay(pose_.position, {0, 0, 1}, halfHeightCm + riseCm)) {
            riseCm = std::max(0.0, ceiling->distanceCm - halfHeightCm);
            upwardCmPerS_ = 0;
        }
    }
    if (const auto ground =
            world_.castRay(pose_.position, straightDown, halfHeightCm - std::min(riseCm, halfHeightCm))) {
        standOn(*ground);
    } else {
        pose_.position.z += riseCm;
    }
}

void Character::climbOutOfGround() {
    justPlaced_ = false;
    const double halfHeightCm = constants_.character.capsuleHalfHeightCm;
    const auto underfoot = world_.castRay(pose_.position, straightDown, halfHeightCm + 0.01);
    if (underfoot && !underfoot->fromBehind) {
        standOn(*underfoot);
        return;
    }
    // The probe accepts ground this far above a target, and the engine pushes a sunken capsule out of it.
    const double aboveCm = constants_.groundProbe.startAboveCm;
    const auto overhead = world_.castRay(raised(pose_.position, aboveCm), straightDown, aboveCm);
    if (overhead || underfoot) {
        standOn(overhead ? *overhead : *underfoot);
    }
}

void Character::standOn(const RayHit& ground) {
    // To a hundredth of a millimetre, so that standing still gives the same height again.
    pose_.position.z = std::round((ground.point.z + constants_.character.capsuleHalfHeightCm) * 1000) / 1000;
    upwardCmPerS_ = 0;
    onGround_ = true;
    groundRevision_ = world_.cells().revision();
}

void Character::sample(Pose before, Millis elapsedMs) {
    const bool wasMoving = std::exchange(moving_, pose_ != before);
    const Millis nowMs = machine_.nowMs();
    if (moving_ && !wasMoving) {
        // Where it set off, so that a view does not slide it there from the sample before.
        machine_.note(EventKind::PlayerSampled, {{Field::Position, before.position}, {Field::Yaw, pose_.yawDeg}});
        lastSampleMs_ = nowMs - elapsedMs;
    } else if (wasMoving && (!moving_ || nowMs - lastSampleMs_ >= sampleIntervalMs)) {
        machine_.note(EventKind::PlayerSampled, {{Field::Position, pose_.position}, {Field::Yaw, pose_.yawDeg}});
        lastSampleMs_ = nowMs;
    }
}

} // namespace waygate::sim
