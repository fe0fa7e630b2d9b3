#include "editor/checks/ground/fall_map.h"

#include "editor/checks/ground/column_grid.h"
#include "editor/checks/ground/landing_map.h"
#include "editor/project/level_objects.h"
#include "runtime/reborn/safe_point.h"

#include <queue>
#include <ranges>
#include <utility>

namespace waygate {
namespace {

// What Unreal's default character can do.
constexpr double runCmPerMs = 0.6;
constexpr double jumpLengthCm = 510;

constexpr double finestFallGridCm = 50;
constexpr std::size_t mostFallColumns = 120'000;
constexpr std::size_t mostFootholds = 4 * mostFallColumns;

/// A place that a player reaches, and what the runtime knows by then.
struct Foothold {
    Vec3 position;
    double atMs = 0;
    double nextAttemptMs = 0;
    std::uint32_t recorded = 0; ///< index of a SafePoint
    std::uint32_t stack = 0;    ///< index of an area stack
};

/// A foothold's place in the list of those over one square, which counts from 1.
struct Layer {
    double zCm = 0;
    std::uint32_t next = 0;
};

/// Spreads out from the arrivals over a grid, always from the foothold that was reached first.
class FallSurvey {
public:
    FallSurvey(const Project& project, const LevelGround& ground)
        : project_(project), ground_(ground), areas_(treeOf(ground.level().rebornAreas)),
          spacingCm_(gridSpacingCmFor(staticBoundsOf(ground.world()), finestFallGridCm, mostFallColumns)),
          walkableSlope_(std::min(std::tan(radians(ground.constants().character.walkableAngleDeg)), 2.0)) {}

    void arriveAt(Pose pose) {
        const FreeFall drop = ground_.dropFrom(pose.position);
        if (!drop.deadly && !isReached(drop.end, jumpHeightCm)) {
            recorded_.push_back({pose, std::nullopt});
            const double firstAttemptMs = static_cast<double>(ground_.constants().reborn.updateIntervalMs);
            reach({drop.end, 0, firstAttemptMs, static_cast<std::uint32_t>(recorded_.size() - 1)}, drop.end);
        }
    }

    void spread(const JobControl& work) {
        constexpr std::array<Vec3, 8> ways{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};
        while (!frontier_.empty() && footholds_.size() < mostFootholds && !work.isCancelled()) {
            const Foothold from = footholds_[frontier_.top().second];
            frontier_.pop();
            for (const Vec3 way : ways) {
                stepFrom(from, way);
            }
        }
    }

    FallMap finish() && { return {spacingCm_, std::move(edges_)}; }

private:
    [[nodiscard]] Vec3 onGrid(Vec3 position, Vec3 cells) const {
        return {(std::floor(position.x / spacingCm_) + 0.5 + cells.x) * spacingCm_,
                (std::floor(position.y / spacingCm_) + 0.5 + cells.y) * spacingCm_, position.z};
    }

    bool isReached(Vec3 position, double withinCm) {
        for (std::uint32_t at = columns_.at(position); at != 0; at = layers_[at].next) {
            if (std::abs(layers_[at].zCm - position.z) <= withinCm) {
                return true;
            }
        }
        return false;
    }

    [[nodiscard]] bool isClear(Vec3 from, Vec3 to) const {
        const double lengthCm = distanceCm(from, to);
        return !ground_.world().castRay(from, (to - from) * (1 / lengthCm), lengthCm);
    }

    /// The first floor from `upCm` above the feet to `downCm` below them.
    [[nodiscard]] std::optional<RayHit> floorNear(Vec3 position, double upCm, double downCm) const {
        const double halfHeightCm = ground_.constants().character.capsuleHalfHeightCm;
        return ground_.world().castRay(raised(position, upCm - halfHeightCm), {0, 0, -1}, upCm + downCm);
    }

    void stepFrom(const Foothold& from, Vec3 way) {
        const Vec3 ahead = onGrid(from.position, way);
        const double climbCm = std::max(jumpHeightCm, length(way) * spacingCm_ * walkableSlope_);
        if (isReached(ahead, climbCm)) {
            return;
        }
        const std::optional<RayHit> floor = floorNear(ahead, climbCm, climbCm);
        const Vec3 next = floor ? ground_.standingOn(*floor) : ahead;
        if ((floor && next.z > ahead.z && !ground_.isWalkable(*floor)) || !isClear(from.position, next)) {
            return;
        }
        const FreeFall drop = floor && !ground_.isDeadly(next) ? FreeFall{next} : ground_.dropFrom(next);
        const bool alongAnAxis = way.x == 0 || way.y == 0;
        if (!drop.deadly && !isReached(drop.end, characterStepCm)) {
            reach(from, drop.end);
        } else if (drop.deadly && alongAnAxis) {
            edges_.push_back(edgeAt(from, way, drop));
        }
        if ((drop.deadly || !floor) && alongAnAxis) {
            jumpFrom(from, way);
        }
    }

    void jumpFrom(const Foothold& from, Vec3 way) {
        for (int cells = 2; (cells - 1) * spacingCm_ <= jumpLengthCm; ++cells) {
            const auto floor = floorNear(onGrid(from.position, way * cells), jumpHeightCm, jumpLengthCm);
            if (!floor || !ground_.isWalkable(*floor) || ground_.isDeadly(ground_.standingOn(*floor))) {
                continue;
            }
            const Vec3 landing = ground_.standingOn(*floor);
            if (!isReached(landing, characterStepCm) && isClear(from.position, landing)) {
                reach(from, landing);
            }
            return;
        }
    }

    [[nodiscard]] std::optional<std::size_t> topOf(std::uint32_t stack) const {
        const RebornArea* top = stacks_[stack].top();
        return top ? std::optional<std::size_t>(top - ground_.level().rebornAreas.data()) : std::nullopt;
    }

    std::uint32_t stackAfterMove(std::uint32_t before, Vec3 position) {
        const std::vector<std::size_t> nearby = areas_.touching({position, position});
        const auto areaAt = [this](std::size_t index) -> const RebornArea& {
            return ground_.level().rebornAreas[index];
        };
        AreaStack after = stacks_[before];
        after.moveTo(position, std::views::transform(nearby, areaAt));
        if (after == stacks_[before]) {
            return before;
        }
        stacks_.push_back(std::move(after));
        return static_cast<std::uint32_t>(stacks_.size() - 1);
    }

    void attemptToRecord(Foothold& at, Vec3 cameFrom) {
        const RebornConstants& constants = ground_.constants().reborn;
        const bool hasMoved = distanceCm(at.position, recorded_[at.recorded].pose.position) >= constants.minMoveCm;
        const bool records = hasMoved && ground_.canRecordAt(at.position);
        if (records) {
            recorded_.push_back({{at.position, yawTowardsDeg(cameFrom, at.position)}, stacks_[at.stack].lookAt()});
            at.recorded = static_cast<std::uint32_t>(recorded_.size() - 1);
        }
        at.nextAttemptMs = at.atMs + static_cast<double>(stacks_[at.stack].intervalMs(constants, hasMoved && !records));
    }

    void reach(const Foothold& from, Vec3 position) {
        Foothold next = from;
        next.position = position;
        next.atMs += distanceCm(from.position, position) / runCmPerMs;
        next.stack = stackAfterMove(from.stack, position);
        if (topOf(next.stack) != topOf(from.stack) || next.atMs >= next.nextAttemptMs) {
            attemptToRecord(next, from.position);
        }
        const auto index = static_cast<std::uint32_t>(footholds_.size());
        layers_.push_back({position.z, std::exchange(columns_.at(position), index + 1)});
        footholds_.push_back(next);
        frontier_.emplace(next.atMs, index);
    }

    [[nodiscard]] bool hasStreamedOut(Vec3 point, Vec3 player) const {
        const std::optional<Streaming>& streaming = ground_.level().streaming;
        const auto gapCm = [&](double pointCm, double playerCm) {
            const double lowCm = std::floor(pointCm / streaming->cellSizeCm) * streaming->cellSizeCm;
            return std::max({lowCm - playerCm, playerCm - lowCm - streaming->cellSizeCm, 0.0});
        };
        return streaming && length({gapCm(point.x, player.x), gapCm(point.y, player.y)}) > streaming->loadingRangeCm;
    }

    [[nodiscard]] FallEdge edgeAt(const Foothold& from, Vec3 way, const FreeFall& drop) const {
        const SafePoint& point = recorded_[from.recorded];
        const int rule = drop.killVolume ? ground_.level().killVolumes[*drop.killVolume].rule : 0;
        FallEdge edge{.position = from.position,
                      .outwards = way,
                      .trigger = drop.end,
                      .reborn = point.pose,
                      .serverDecides = rebornLocationOf(project_, rule) == RebornLocation::Server,
                      .killVolume = drop.killVolume,
                      .area = topOf(from.stack)};
        const bool toBorn = hasStreamedOut(point.pose.position, drop.end);
        if (toBorn) {
            edge.reborn.position = standingAtBorn(ground_.level(), ground_.constants());
        } else if (point.lookAt) {
            edge.reborn.yawDeg = yawTowardsDeg(point.pose.position, *point.lookAt);
            edge.facesLookAt = true;
        }
        edge.setBackCm = distanceCm(edge.reborn.position, edge.position);
        edge.verdict = verdictOn(edge, toBorn);
        return edge;
    }

    [[nodiscard]] FallVerdict verdictOn(const FallEdge& edge, bool toBorn) const {
        if (ground_.dropFrom(edge.reborn.position).deadly) {
            return edge.serverDecides ? FallVerdict::MayLoop : FallVerdict::Loops;
        }
        if (ground_.canRecordAt(edge.trigger)) {
            return FallVerdict::MayLoop;
        }
        if (edge.serverDecides) {
            return FallVerdict::Fine;
        }
        if (toBorn) {
            return FallVerdict::BackToBorn;
        }
        return edge.setBackCm > longSetBackCm ? FallVerdict::LongSetBack : FallVerdict::Fine;
    }

    using Arrival = std::pair<double, std::uint32_t>;

    const Project& project_;
    const LevelGround& ground_;
    BoundsTree areas_;
    double spacingCm_;
    double walkableSlope_;
    std::vector<Foothold> footholds_;
    std::vector<Layer> layers_ = std::vector<Layer>(1);
    ColumnGrid columns_{spacingCm_}; ///< the newest layer of each
    std::priority_queue<Arrival, std::vector<Arrival>, std::greater<>> frontier_;
    std::vector<SafePoint> recorded_;
    std::vector<AreaStack> stacks_{1}; ///< the first is empty
    std::vector<FallEdge> edges_;
};

} // namespace

FallMap mapFalls(const Project& project, const LevelGround& ground, const JobControl& work) {
    if (ground.world().bounds().empty()) {
        return {finestFallGridCm};
    }
    const Level& level = ground.level();
    FallSurvey survey(project, ground);
    survey.arriveAt({standingAtBorn(level, ground.constants())});
    forEachNodeLeadingTo(project, level.id, [&](const Level& /*home*/, const Node& node) {
        survey.arriveAt({node.target->position, node.target->yawDeg});
    });
    survey.spread(work);
    // An area that no walk leads to is reached in a way that the level does not show, such as a moving lift.
    for (const RebornArea& area : level.rebornAreas) {
        const Vec3 standing = ground.dropFrom(area.box.center).end;
        if (ground.canRecordAt(standing) && !ground.blockerAt(standing)) {
            survey.arriveAt({standing});
            survey.spread(work);
        }
    }
    return std::move(survey).finish();
}

Message describeFall(const FallEdge& edge) {
    const auto worded = [&](Text text) {
        return text.with("edge", inWholeCm(edge.position)).with("metres", std::llround(edge.setBackCm / 100));
    };
    switch (edge.verdict) {
    case FallVerdict::Loops:
        return worded(Text("fall.loops", "After a fall at {edge}, the reborn puts the player where they fall again."));
    case FallVerdict::MayLoop:
        return worded(Text("fall.may_loop",
                           "A fall at {edge} can loop: static ground lies so close under the place where it is caught "
                           "that a safe point can be recorded there. Lower that ground, or make it movable."));
    case FallVerdict::BackToBorn:
        return worded(Text("fall.back_to_born", "After a fall at {edge}, the safe point has streamed out, so the "
                                                "player is sent {metres} m back to the born point."));
    default: break;
    }
    if (edge.serverDecides) {
        return worded(Text("fall.server", "After a fall at {edge}, the server chooses the place. If it has none, the "
                                          "player is set back {metres} m."));
    }
    return worded(Text("fall.set_back", "A fall at {edge} sets the player back {metres} m."));
}

} // namespace waygate
