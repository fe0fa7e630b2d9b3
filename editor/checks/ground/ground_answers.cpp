#include "editor/checks/ground/ground_answers.h"

#include "editor/base/job.h"
#include "editor/checks/ground/area_survey.h"
#include "editor/checks/ground/good_spot.h"
#include "editor/world/list_difference.h"

#include <utility>

namespace waygate {
namespace {

std::array<double, 7> answerKeyOf(const Box& box) {
    return {box.center.x, box.center.y, box.center.z, box.size.x, box.size.y, box.size.z, box.yawDeg};
}

/// How far from a capsule's centre any one of its tests looks.
double lookingReachCm(const Constants& constants) {
    const GroundProbeConstants& probe = constants.groundProbe;
    return 2 * std::max({probe.spacingCm, probe.startAboveCm, probe.depthCm, constants.reborn.probeSpacingCm,
                         constants.reborn.probeDepthCm, constants.character.capsuleHalfHeightCm,
                         constants.character.capsuleRadiusCm, characterStepCm});
}

bool sameForRays(const Constants& a, const Constants& b) {
    const auto numbersOf = [](const Constants& constants) {
        return std::tie(constants.groundProbe.spacingCm, constants.groundProbe.startAboveCm,
                        constants.groundProbe.depthCm, constants.reborn.probeSpacingCm, constants.reborn.probeDepthCm,
                        constants.character);
    };
    return numbersOf(a) == numbersOf(b);
}

} // namespace

void GroundAnswers::beginRound(const Level& level, const Constants& constants,
                               std::shared_ptr<const CollisionWorld> world) {
    std::vector<Box> killBoxes;
    std::ranges::transform(level.killVolumes, std::back_inserter(killBoxes), &KillVolume::box);
    std::vector<Vec3> anchors{level.born};
    std::ranges::transform(level.nodes, std::back_inserter(anchors), &Node::position);
    if (!world_ || !sameForRays(constants, constants_) || minZCmOf(level, constants) != minZCm_) {
        landings_.clear();
        areas_.clear();
    } else {
        std::vector<Bounds> changes = world == world_ ? std::vector<Bounds>() : world->changesSince(*world_);
        forEachDifference(
            killBoxes.size(), killBoxes_.size(),
            [&](std::size_t now, std::size_t before) { return killBoxes[now] == killBoxes_[before]; },
            [&](std::size_t now) { changes.push_back(Bounds::of(killBoxes[now])); },
            [&](std::size_t before) { changes.push_back(Bounds::of(killBoxes_[before])); });
        forgetNear(changes, killBoxes.size() != killBoxes_.size() || world->models().size() != world_->models().size());
        // A good spot is one from which a node or the born point can be reached.
        Bounds moved;
        forEachDifference(
            anchors.size(), anchors_.size(),
            [&](std::size_t now, std::size_t before) { return anchors[now] == anchors_[before]; },
            [&](std::size_t now) { moved.add(anchors[now]); },
            [&](std::size_t before) { moved.add(anchors_[before]); });
        std::erase_if(landings_, [&](const auto& entry) {
            return !entry.second.answer->verdict.isGood() && entry.second.reach.touches(moved);
        });
    }
    world_ = std::move(world);
    constants_ = constants;
    minZCm_ = minZCmOf(level, constants);
    killBoxes_ = std::move(killBoxes);
    anchors_ = std::move(anchors);
    ground_.emplace(level, constants, *world_);
}

void GroundAnswers::forgetNear(std::span<const Bounds> changes, bool indicesMoved) {
    if (changes.empty() && !indicesMoved) {
        return;
    }
    const auto isNear = [&](const auto& entry) {
        return std::ranges::any_of(changes, [&](const Bounds& change) { return change.touches(entry.second.reach); });
    };
    std::erase_if(areas_, isNear);
    std::erase_if(landings_, [&](const auto& entry) {
        const LandingVerdict& verdict = entry.second.answer->verdict;
        return isNear(entry) || (indicesMoved && (verdict.blocker || verdict.killVolume));
    });
}

void GroundAnswers::ask(Vec3 target) {
    landings_[{target.x, target.y, target.z}].asked = true;
}

void GroundAnswers::ask(const Box& area) {
    areas_[answerKeyOf(area)].asked = true;
}

std::size_t GroundAnswers::answerAll() {
    std::vector<std::function<void()>> open;
    const auto collect = [&](auto& entries) {
        for (auto entry = entries.begin(); entry != entries.end();) {
            if (!std::exchange(entry->second.asked, false)) {
                entry = entries.erase(entry);
                continue;
            }
            if (!entry->second.answer) {
                open.emplace_back([this, entry] { answer(entry->first, entry->second); });
            }
            ++entry;
        }
    };
    collect(landings_);
    collect(areas_);
    constexpr std::size_t worthAThread = 16;
    forEachInParallel(open.size(), {.threads = open.size() < worthAThread ? 1U : 0U},
                      [&](std::size_t index) { open[index](); });
    return open.size();
}

void GroundAnswers::answer(const TargetKey& key, Entry<LandingAnswer>& entry) const {
    const Vec3 target{key[0], key[1], key[2]};
    LandingAnswer found{ground_->judgeLanding(target)};
    Bounds evidence{target, target};
    if (!found.verdict.isGood()) {
        found.goodSpot = nearestGoodSpot(*ground_, target, &evidence);
    }
    entry = {found, evidence.grown(Vec3{1, 1, 1} * lookingReachCm(constants_))};
}

void GroundAnswers::answer(const AreaKey& key, Entry<AreaAnswer>& entry) const {
    const Box box{{key[0], key[1], key[2]}, {key[3], key[4], key[5]}, key[6]};
    AreaAnswer found{canRecordWithin(*ground_, box), isSearchedCoarsely(*ground_, box)};
    const double reachCm = lookingReachCm(constants_);
    if (!found.records) {
        std::vector<RayHit> floors;
        ground_->findFloors(raised(box.center, 1e9), 2e9, floors);
        std::ranges::stable_sort(floors, {}, [&](const RayHit& floor) { return distanceCm(floor.point, box.center); });
        floors.resize(std::min<std::size_t>(floors.size(), 3));
        for (const RayHit& floor : floors) {
            const double liftCm = std::max(box.size.z / 2, constants_.character.capsuleHalfHeightCm);
            const Box grounded{{box.center.x, box.center.y, std::round(floor.point.z + liftCm)}, box.size, box.yawDeg};
            if (!found.groundedCenterZCm && canRecordWithin(*ground_, grounded)) {
                found.groundedCenterZCm = grounded.center.z;
            }
        }
    }
    entry = {found, Bounds::of(box).grown({reachCm, reachCm, found.records ? reachCm : 1e12})};
}

const LandingAnswer& GroundAnswers::about(Vec3 target) const {
    return *landings_.at({target.x, target.y, target.z}).answer;
}

const AreaAnswer& GroundAnswers::about(const Box& area) const {
    return *areas_.at(answerKeyOf(area)).answer;
}

} // namespace waygate
