#include "editor/checks/ground/good_spot.h"

#include "editor/checks/ground/place_judge.h"

#include <numbers>

namespace waygate {
namespace {

/// So that the engine's single precision, which differs from ours, cannot undo the fix.
constexpr double spareCm = 2;
constexpr double finestRingCm = 40;

constexpr double unwalkedCostCm = 5000;
constexpr double backOfFaceCostCm = 2500;         ///< it decides where no place is walked to
constexpr std::size_t openGroundPatches = 16'384; ///< about a square kilometre

/// Tries columns in widening rings until none can be nearer, and then slides the best one towards the target.
class SpotSearch {
public:
    SpotSearch(const LevelGround& ground, Vec3 target)
        : ground_(ground), judge_(ground, openGroundPatches), target_(target) {}

    /// The search passes through spots a little further off than the one that it ends on.
    [[nodiscard]] Bounds evidence() const {
        Bounds bounds = Bounds::around(target_, Vec3{2, 2, 2} * std::min(bestCm_, 1e12));
        bounds.add(judge_.evidence());
        return bounds;
    }

    std::optional<Vec3> run() {
        const Bounds level = ground_.world().bounds();
        if (level.empty()) {
            return std::nullopt;
        }
        tryColumn(target_);
        const double furthestCm = distanceCm(target_, level.center()) + length(level.size()) / 2;
        for (double radiusCm = finestRingCm; radiusCm < std::min(bestCm_, furthestCm);) {
            const double gapCm = std::max(finestRingCm, radiusCm / 5);
            tryRing(target_, radiusCm, 4 * static_cast<int>(std::ceil(std::numbers::pi / 2 * radiusCm / gapCm)));
            radiusCm += gapCm;
        }
        if (bestCm_ > 10 * finestRingCm) {
            tryEachGeometry();
        }
        if (best_) {
            slideCloser();
        }
        return best_;
    }

private:
    bool tryRing(Vec3 center, double radiusCm, int count) {
        bool improved = false;
        for (int index = 0; index < count; ++index) {
            improved |= tryColumn(center + rotatedByYaw({radiusCm, 0, 0}, 360.0 * index / count));
        }
        return improved;
    }

    /// Far out, the rings are too coarse for a small platform.
    void tryEachGeometry() {
        tryColumn(ground_.level().born);
        const Bounds reach = Bounds::around(target_, Vec3{1, 1, 1} * std::min(bestCm_, 1e12));
        for (const Bounds& bounds : ground_.world().objectsNear(reach)) {
            const double insetCm = ground_.constants().groundProbe.spacingCm + spareCm + 1;
            const Vec3 half{std::max(bounds.size().x / 2 - insetCm, 0.0), std::max(bounds.size().y / 2 - insetCm, 0.0)};
            const Vec3 offset = target_ - bounds.center();
            tryColumn(bounds.center() +
                      Vec3{std::clamp(offset.x, -half.x, half.x), std::clamp(offset.y, -half.y, half.y)});
            tryColumn(bounds.center());
        }
    }

    void slideCloser() {
        constexpr int mostRounds = 60;
        double strideCm = std::max(finestRingCm / 2, distanceCm(*best_, target_) / 8);
        for (int round = 0; round < mostRounds && strideCm > 0.6; ++round) {
            if (!tryRing(*best_, strideCm, 8)) {
                strideCm /= 2;
            }
        }
    }

    bool tryColumn(Vec3 where) {
        const Vec3 column{std::round(where.x) + 0.0, std::round(where.y) + 0.0, target_.z};
        const double asideCm = distanceCm(column, target_);
        if (asideCm >= bestCm_) {
            return false;
        }
        const double reachCm = std::min(std::sqrt(bestCm_ * bestCm_ - asideCm * asideCm), 1e10);
        const double halfHeightCm = ground_.constants().character.capsuleHalfHeightCm;
        ground_.findFloors(raised(column, reachCm - halfHeightCm), 2 * reachCm + characterStepCm, floors_,
                           LevelGround::Backs::All);
        bool improved = false;
        for (const RayHit& floor : floors_) {
            const Vec3 spot = restingOn(floor);
            if (!ground_.isWalkable(floor) || distanceCm(spot, target_) >= bestCm_ || !isGood(spot)) {
                continue;
            }
            const std::optional<PatchAddress> patch = patchOfArrival(ground_, spot);
            if (!patch || judge_.faultOf(spot, *patch) != PlaceFault::None) {
                continue;
            }
            const double unwalkedCm = unwalkedCostCm + (floor.fromBehind ? backOfFaceCostCm : 0);
            const double costCm = distanceCm(spot, target_) + (judge_.isWalkedTo(*patch) ? 0 : unwalkedCm);
            if (costCm < bestCm_) {
                best_ = spot;
                bestCm_ = costCm;
                improved = true;
            }
        }
        return improved;
    }

    /// On a slope the capsule rests on its side, and so a little higher.
    [[nodiscard]] Vec3 restingOn(const RayHit& floor) const {
        const double liftCm = ground_.constants().character.capsuleRadiusCm * (1 / floor.normal.z - 1);
        const Vec3 spot = raised(ground_.standingOn(floor), liftCm > 1e-6 ? liftCm + spareCm : 0);
        return {spot.x, spot.y, std::ceil(spot.z - 1e-3) + 0.0};
    }

    [[nodiscard]] bool isGood(Vec3 spot) const {
        const CharacterConstants& character = ground_.constants().character;
        ProbeGrid wider = ground_.constants().groundProbe.gridAt(spot);
        wider.spacingCm += spareCm;
        return !ground_.isDeadly(spot) && ground_.world().castGrid(wider) == allRaysHit &&
               ground_.world().capsuleFits({spot, character.capsuleRadiusCm, character.capsuleHalfHeightCm}) &&
               ground_.judgeLanding(spot).isGood();
    }

    const LevelGround& ground_;
    PlaceJudge judge_;
    Vec3 target_;
    std::optional<Vec3> best_;
    double bestCm_ = Bounds::infinity; ///< its distance and its other costs
    std::vector<RayHit> floors_;
};

} // namespace

std::optional<Vec3> nearestGoodSpot(const LevelGround& ground, Vec3 target, Bounds* evidence) {
    SpotSearch search(ground, target);
    const std::optional<Vec3> spot = search.run();
    if (evidence) {
        evidence->add(search.evidence());
    }
    return spot;
}

} // namespace waygate
