#include "editor/checks/ground/level_ground.h"

#include <bit>

namespace waygate {
namespace {

constexpr Vec3 downwards{0, 0, -1};

} // namespace

struct LevelGround::Walking {
    std::once_flag filled;
    std::optional<LevelTiles> tiles;
    BoundsTree anchors;
};

LevelGround::LevelGround(const Level& level, const Constants& constants, const CollisionWorld& world)
    : level_(level), constants_(constants), world_(world), killVolumes_(treeOf(level.killVolumes)),
      leastWalkableNormalZ_(std::cos(radians(constants.character.walkableAngleDeg))),
      hasMovables_(std::ranges::any_of(level.geometry, &Geometry::movable)), walking_(std::make_shared<Walking>()) {}

const LevelGround::Walking& LevelGround::walking() const {
    std::call_once(walking_->filled, [this] {
        walking_->tiles.emplace(level_, constants_, world_);
        std::vector<Bounds> anchors;
        anchors.reserve(level_.nodes.size() + 1);
        for (const Node& node : level_.nodes) {
            anchors.push_back(Bounds::around(node.position, {nodeReachCm, nodeReachCm, 0}));
        }
        anchors.push_back(Bounds::around(level_.born, {nodeReachCm, nodeReachCm, 0}));
        walking_->anchors = BoundsTree(anchors);
    });
    return *walking_;
}

const LevelTiles& LevelGround::tiles() const {
    return *walking().tiles;
}

const BoundsTree& LevelGround::anchors() const {
    return walking().anchors;
}

bool LevelGround::isOverVoid(Vec3 node) const {
    constexpr std::array<Vec3, 5> sides{{{}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
    // From a little above, since a node may have been set on the ground itself.
    return std::ranges::all_of(sides, [&](Vec3 side) { return dropFrom(node + raised(side, 1) * nodeReachCm).deadly; });
}

bool LevelGround::isUnderLandscape(Vec3 position) const {
    const Ray upwards{position, {0, 0, 1}, 1e10};
    return std::ranges::any_of(world_.touching(sweptBoundsOf(upwards)), [&](std::size_t index) {
        const PlacedModel& placed = world_.models()[index];
        return placed.model() && placed.model()->file().landscape && placed.isHitBy(upwards);
    });
}

LandingVerdict LevelGround::judgeLanding(Vec3 target) const {
    LandingVerdict verdict{world_.castGrid(constants_.groundProbe.gridAt(target)), blockerAt(target),
                           killVolumeAt(target), target.z < minZCmOf(level_, constants_)};
    if (verdict.isGood()) {
        // The probe accepts a target that hangs a little above the ground, and the player drops from there.
        const FreeFall drop = dropFrom(target);
        verdict.killVolume = drop.killVolume;
        verdict.belowMinZ = drop.deadly && !drop.killVolume;
    }
    return verdict;
}

Message LevelGround::describe(const LandingVerdict& verdict) const {
    if (verdict.hits == 0) {
        return Text("landing.no_ray", "No ray finds ground at the target, so the player will be stuck behind the "
                                      "cover for ever.");
    }
    if (!verdict.hasGround()) {
        return Text("landing.some_rays", "Only {hits} of the 9 rays find ground at the target, so the player will be "
                                         "stuck behind the cover for ever.")
            .with("hits", std::popcount(verdict.hits));
    }
    if (verdict.killVolume) {
        return Text("landing.kill_volume", "The player lands in the kill volume \"{volume}\", and every reborn "
                                           "brings them back to it.")
            .with("volume", level_.killVolumes[*verdict.killVolume].id);
    }
    if (verdict.belowMinZ) {
        return Text("landing.below_min_z",
                    "The player lands below the level's min_z of {z} cm, and every reborn brings them back there.")
            .with("z", minZCmOf(level_, constants_));
    }
    if (verdict.blocker) {
        return Text("landing.blocked", "The player arrives inside \"{geometry}\".")
            .with("geometry", *verdict.blocker < level_.geometry.size() ? level_.geometry[*verdict.blocker].id : "");
    }
    return Text("landing.good", "All 9 rays find ground, and the capsule fits.");
}

std::optional<std::size_t> LevelGround::blockerAt(Vec3 position) const {
    const CharacterConstants& character = constants_.character;
    const double trimmedCm = std::min(characterStepCm, character.capsuleHalfHeightCm) / 2;
    return world_.blockerOf(
        {raised(position, trimmedCm), character.capsuleRadiusCm, character.capsuleHalfHeightCm - trimmedCm});
}

bool LevelGround::canRecordAt(Vec3 position) const {
    const ProbeGrid grid = constants_.reborn.gridAt(position);
    if (world_.castGrid(grid, Solids::StaticOnly) != allRaysHit) {
        return false;
    }
    // A ray stops at the first thing that it meets, even if static ground lies just under that.
    return !hasMovables_ || std::ranges::all_of(grid.starts(), [&](Vec3 start) {
        const std::optional<RayHit> hit = world_.castRay(start, downwards, grid.lengthCm);
        return hit && !world_.isMovable(hit->geometryIndex);
    });
}

std::optional<std::size_t> LevelGround::killVolumeAt(Vec3 position) const {
    std::optional<std::size_t> first;
    killVolumes_.search([&](const Bounds& bounds) { return bounds.touches({position, position}); },
                        [&](std::size_t index) {
                            if ((!first || index < *first) && level_.killVolumes[index].box.contains(position)) {
                                first = index;
                            }
                            return false;
                        });
    return first;
}

bool LevelGround::isDeadly(Vec3 position) const {
    return position.z < minZCmOf(level_, constants_) || killVolumeAt(position);
}

FreeFall LevelGround::dropFrom(Vec3 position) const {
    const double minZCm = minZCmOf(level_, constants_);
    const double halfHeightCm = constants_.character.capsuleHalfHeightCm;
    const auto floor = world_.castRay(position, downwards, std::max(position.z - minZCm, 0.0) + halfHeightCm);
    FreeFall drop{floor ? standingOn(*floor) : Vec3{position.x, position.y, std::min(position.z, minZCm - 1)}};
    drop.deadly = drop.end.z < minZCm;
    Bounds path{position, position};
    path.add(drop.end);
    for (const std::size_t index : killVolumes_.touching(path)) {
        const Box& box = level_.killVolumes[index].box;
        const Vec3 entry{position.x, position.y, std::min(path.max.z, box.center.z + box.size.z / 2 - 1e-3)};
        if (box.contains(entry) && (!drop.killVolume || entry.z > drop.end.z)) {
            drop = {entry, true, index};
        }
    }
    return drop;
}

Vec3 LevelGround::standingOn(const RayHit& floor) const {
    return raised(floor.point, constants_.character.capsuleHalfHeightCm);
}

void LevelGround::findFloors(Vec3 top, double depthCm, std::vector<RayHit>& floors, Backs backs) const {
    constexpr double skinCm = 0.5;
    constexpr int mostSurfaces = 128;
    const double bottomZCm = std::max(top.z - depthCm, world_.bounds().min.z - 1);
    top.z = std::min(top.z, world_.bounds().max.z + 1);
    floors.clear();
    for (int count = 0; count < mostSurfaces; ++count) {
        const std::optional<RayHit> hit = world_.castRay(top, downwards, top.z - bottomZCm);
        if (!hit) {
            return;
        }
        // A face seen from behind is an underside, unless it is the first of a mesh that is wound the wrong way.
        const auto isSameSolid = [&](const RayHit& above) {
            return above.geometryIndex == hit->geometryIndex && !above.fromBehind;
        };
        // The back of a ceiling is no floor, which shows once the room under it has one.
        const auto isItsCeiling = [&](const RayHit& above) {
            return above.fromBehind && above.geometryIndex == hit->geometryIndex &&
                   above.point.z - hit->point.z > constants_.character.capsuleHalfHeightCm;
        };
        if (!hit->fromBehind && backs == Backs::Likely) {
            std::erase_if(floors, isItsCeiling);
        }
        if (!hit->fromBehind ||
            (hit->surface == SurfaceKind::Open && (backs == Backs::All || std::ranges::none_of(floors, isSameSolid)))) {
            floors.push_back(*hit);
        }
        top.z = hit->point.z - skinCm;
    }
}

} // namespace waygate
