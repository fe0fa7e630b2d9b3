#include "editor/world/collision_world.h"

#include "editor/world/list_difference.h"
#include "editor/world/mesh_shape.h"

#include <functional>

namespace waygate {
namespace {

constexpr Vec3 touchMargin = Vec3{1, 1, 1} * touchToleranceCm;

Bounds placedBounds(const Bounds& local, const Placement& placement) {
    const Vec3 size = local.size();
    const Vec3 scale = placement.scale;
    return Bounds::of(
        {placement.toWorld(local.center()), {size.x * scale.x, size.y * scale.y, size.z * scale.z}, placement.yawDeg});
}

Bounds sweptBounds(const Ray& ray) {
    Bounds bounds{ray.origin, ray.origin};
    bounds.add(ray.at(ray.lengthCm));
    return bounds.grown(touchMargin);
}

} // namespace

Vec3 CollisionWorld::Solid::turnedIn(Vec3 offset) const {
    return {offset.x * forward.x + offset.y * forward.y, offset.y * forward.x - offset.x * forward.y, offset.z};
}

Vec3 CollisionWorld::Solid::turnedOut(Vec3 offset) const {
    return {offset.x * forward.x - offset.y * forward.y, offset.x * forward.y + offset.y * forward.x, offset.z};
}

bool CollisionWorld::Solid::cuts(const Capsule& capsule) const {
    constexpr double slackCm = 0.01;
    const Vec3 center = turnedIn(capsule.center - origin);
    const double spineCm = std::max(capsule.halfHeightCm - capsule.radiusCm, 0.0);
    const double radiusCm = std::max(std::min(capsule.radiusCm, capsule.halfHeightCm) - slackCm, slackCm);
    if (shape) {
        return shape->comesWithin({raised(center, -spineCm), {0, 0, 1}, 2 * spineCm}, radiusCm) ||
               shape->encloses(center);
    }
    const Vec3 gap{std::max(std::abs(center.x) - halfSize.x, 0.0), std::max(std::abs(center.y) - halfSize.y, 0.0),
                   std::max(std::abs(center.z) - halfSize.z - spineCm, 0.0)};
    return length(gap) < radiusCm;
}

CollisionWorld::CollisionWorld(std::span<const Geometry> geometry,
                               std::span<const std::shared_ptr<const MeshShape>> shapes) {
    WAYGATE_ASSERT(geometry.size() == shapes.size());
    std::vector<Bounds> allBounds;
    for (std::size_t index = 0; index < geometry.size(); ++index) {
        const Geometry& entry = geometry[index];
        PlacedMesh placed{shapes[index] ? shapes[index]->mesh() : nullptr, {entry.position, entry.yawDeg}};
        if (entry.box) {
            placed = {unitCube(), {entry.box->center, entry.box->yawDeg, entry.box->size}};
        }
        if (placed.mesh) {
            placed.bounds = placedBounds(placed.mesh->bounds, placed.placement);
        }
        solids_.push_back({shapes[index], placed.placement.position, rotatedByYaw({1, 0, 0}, placed.placement.yawDeg),
                           placed.placement.scale * 0.5, entry.movable, entry.cullable});
        allBounds.push_back(placed.bounds);
        meshes_.push_back(std::move(placed));
    }
    tree_ = BoundsTree(allBounds);
}

std::optional<RayHit> CollisionWorld::castRay(Vec3 origin, Vec3 unitDirection, double lengthCm, Solids solids) const {
    if (!std::isfinite(dot(origin, unitDirection)) || !(lengthCm >= 0)) {
        return std::nullopt;
    }
    const Ray ray{origin, unitDirection, std::min(lengthCm, 1e12)};
    const bool alongAnAxis = std::abs(unitDirection.x) + std::abs(unitDirection.y) + std::abs(unitDirection.z) == 1;
    Ray remaining = ray;
    Bounds swept = sweptBounds(ray);
    std::optional<RayHit> nearest;
    const auto reaches = [&](const Bounds& bounds) {
        return bounds.touches(swept) && (alongAnAxis || passageThrough(remaining, bounds));
    };
    tree_.search(reaches, [&](std::size_t index) {
        const Solid& solid = solids_[index];
        if (solid.movable && solids == Solids::StaticOnly) {
            return false;
        }
        const Ray local{solid.turnedIn(origin - solid.origin), solid.turnedIn(unitDirection), remaining.lengthCm};
        const std::optional<SurfaceHit> hit =
            solid.shape ? solid.shape->nearestHit(local) : hitBox(local, solid.halfSize);
        if (hit &&
            (!nearest || std::pair(hit->distanceCm, index) < std::pair(nearest->distanceCm, nearest->geometryIndex))) {
            const bool fromBehind = dot(hit->outwards, local.direction) > 0;
            const Vec3 turned = solid.turnedOut(hit->outwards);
            const double signedLength = fromBehind ? -length(turned) : length(turned);
            const Vec3 normal{turned.x / signedLength, turned.y / signedLength, turned.z / signedLength};
            nearest = RayHit{hit->distanceCm, ray.at(hit->distanceCm), normal, index, fromBehind};
            // A little past the hit, so that the order of the search cannot decide between near equals.
            remaining.lengthCm = std::min(ray.lengthCm, hit->distanceCm + 10 * touchToleranceCm);
            swept = sweptBounds(remaining);
        }
        return false;
    });
    return nearest;
}

RayHits CollisionWorld::castGrid(const ProbeGrid& grid, Solids solids) const {
    constexpr Vec3 down{0, 0, -1};
    const std::array starts = grid.starts();
    const Bounds swept = sweptBounds({grid.top, down, grid.lengthCm}).grown(Vec3{1, 1, 0} * std::abs(grid.spacingCm));
    RayHits hits = 0;
    const auto castAt = [&](std::size_t index) {
        const Solid& solid = solids_[index];
        if (solid.movable && solids == Solids::StaticOnly) {
            return false;
        }
        for (std::size_t ray = 0; ray < starts.size(); ++ray) {
            const auto bit = static_cast<RayHits>(1U << ray);
            const Ray local{solid.turnedIn(starts[ray] - solid.origin), down, grid.lengthCm};
            if ((hits & bit) == 0 &&
                (solid.shape ? solid.shape->isHitBy(local) : hitBox(local, solid.halfSize).has_value())) {
                hits |= bit;
            }
        }
        return hits == allRaysHit;
    };
    tree_.search([&](const Bounds& bounds) { return bounds.touches(swept); }, castAt);
    return hits;
}

std::vector<std::size_t> CollisionWorld::cullableWithin(const Box& box) const {
    std::vector<std::size_t> found = touching(Bounds::of(box));
    std::erase_if(found, [&](std::size_t index) { return !solids_[index].cullable; });
    return found;
}

std::optional<std::size_t> CollisionWorld::blockerOf(const Capsule& capsule) const {
    const Bounds reach = Bounds::around(capsule.center, {capsule.radiusCm, capsule.radiusCm, capsule.halfHeightCm});
    std::optional<std::size_t> first;
    tree_.search([&](const Bounds& bounds) { return bounds.touches(reach); },
                 [&](std::size_t index) {
                     if ((!first || index < *first) && solids_[index].cuts(capsule)) {
                         first = index;
                     }
                     return false;
                 });
    return first;
}

std::vector<Bounds> CollisionWorld::changesSince(const CollisionWorld& older) const {
    const auto same = [&](std::size_t mine, std::size_t theirs) {
        return solids_[mine] == older.solids_[theirs] && meshes_[mine] == older.meshes_[theirs];
    };
    std::vector<Bounds> changes;
    forEachDifference(
        solids_.size(), older.solids_.size(), same, [&](std::size_t mine) { changes.push_back(meshes_[mine].bounds); },
        [&](std::size_t theirs) { changes.push_back(older.meshes_[theirs].bounds); });
    std::erase_if(changes, std::mem_fn(&Bounds::empty));
    return changes;
}

} // namespace waygate
