#include "editor/world/mesh_shape.h"

#include "editor/world/embree.h"

#include <map>

namespace waygate {
namespace {

/// It is never released: that stops Embree's threads, which can hang a Windows program that is ending.
RTCDevice sharedDevice() {
#ifdef __SANITIZE_THREAD__
    constexpr const char* settings = "threads=1";
#else
    // On Windows it would tie each of its threads to one core.
    constexpr const char* settings = "set_affinity=0";
#endif
    static RTCDevice device = rtcNewDevice(settings);
    return device;
}

/// The two halves of a quad have much the same bounds, so together they halve the tree at no cost.
std::vector<std::uint32_t> groupStartsOf(const TriangleMesh& mesh) {
    constexpr std::size_t fewTriangles = 12;
    const std::size_t count = mesh.triangles.size();
    const auto girthCm = [](const Bounds& bounds) { return bounds.size().x + bounds.size().y + bounds.size().z; };
    const auto runAt = [&](std::size_t first) -> std::size_t {
        const Bounds own = boundsOf(mesh.triangle(first));
        Bounds both = boundsOf(mesh.triangle(std::min(first + 1, count - 1)));
        both.add(own);
        return girthCm(both) <= 1.4 * girthCm(own) ? 2 : 1;
    };
    std::vector<std::uint32_t> starts;
    for (std::size_t first = 0; first < count; first += count <= fewTriangles ? count : runAt(first)) {
        starts.push_back(static_cast<std::uint32_t>(first));
    }
    starts.push_back(static_cast<std::uint32_t>(count));
    return starts;
}

} // namespace

/// Embree hands its context to the callbacks, so the rest rides behind it.
struct MeshShape::Query {
    EmbreeContext context{};
    const MeshShape* shape = nullptr;
    const Ray* ray = nullptr;
    std::vector<SurfaceHit>* allHits = nullptr; ///< if given, the ray goes on through everything
    double skippedCm = 0;
    SurfaceHit hit;
    bool found = false;

    bool tryGroup(std::size_t group) {
        bool nearer = false;
        for (std::size_t index = shape->firstOf(group), end = shape->firstOf(group + 1); index < end; ++index) {
            const std::optional<SurfaceHit> met = hitTriangle(*ray, shape->mesh_->triangle(index));
            if (met && allHits) {
                allHits->push_back({met->distanceCm, met->outwards, index});
            } else if (met && (!found || std::pair(met->distanceCm, index) < std::pair(hit.distanceCm, hit.triangle))) {
                hit = {met->distanceCm, met->outwards, index};
                found = nearer = true;
            }
        }
        return nearer;
    }

    static void intersect(const RTCIntersectFunctionNArguments* arguments) {
        auto* query = reinterpret_cast<Query*>(arguments->context);
        if (query->tryGroup(arguments->primID)) {
            reinterpret_cast<RTCRayHit*>(arguments->rayhit)->ray.tfar =
                static_cast<float>(query->hit.distanceCm - query->skippedCm + query->shape->paddingCm_);
        }
    }

    static void bound(const RTCBoundsFunctionArguments* arguments) {
        const auto* owner = static_cast<const MeshShape*>(arguments->geometryUserPtr);
        Bounds bounds;
        for (std::size_t index = owner->firstOf(arguments->primID); index < owner->firstOf(arguments->primID + 1);
             ++index) {
            bounds.add(boundsOf(owner->mesh_->triangle(index)));
        }
        const auto [low, high] = bounds.grown(Vec3{1, 1, 1} * owner->paddingCm_);
        *arguments->bounds_o = {static_cast<float>(low.x),  static_cast<float>(low.y),  static_cast<float>(low.z),  0,
                                static_cast<float>(high.x), static_cast<float>(high.y), static_cast<float>(high.z), 0};
    }
};

std::unique_ptr<const MeshShape> MeshShape::build(std::shared_ptr<const TriangleMesh> mesh) {
    if (!sharedDevice()) {
        return nullptr;
    }
    auto shape = std::make_unique<const MeshShape>(std::move(mesh));
    return rtcGetDeviceError(sharedDevice()) == RTC_ERROR_NONE ? std::move(shape) : nullptr;
}

MeshShape::MeshShape(std::shared_ptr<const TriangleMesh> mesh)
    : mesh_(std::move(mesh)), shells_(findShells(*mesh_)),
      key_(ContentKey::of(std::array{ContentKey::of(mesh_->vertices), ContentKey::of(mesh_->triangles)})),
      groupStarts_(groupStartsOf(*mesh_)),
      paddingCm_(1e-3 + 1e-6 * (length(mesh_->bounds.min) + length(mesh_->bounds.max))) {
    if (groupStarts_.size() <= 2) {
        return;
    }
    scene_ = rtcNewScene(sharedDevice());
    RTCGeometry geometry = rtcNewGeometry(sharedDevice(), RTC_GEOMETRY_TYPE_USER);
    rtcSetGeometryUserPrimitiveCount(geometry, static_cast<unsigned>(groupStarts_.size() - 1));
    rtcSetGeometryUserData(geometry, this);
    rtcSetGeometryBoundsFunction(geometry, Query::bound, nullptr);
    rtcSetGeometryIntersectFunction(geometry, Query::intersect);
    rtcCommitGeometry(geometry);
    rtcSetSceneFlags(scene_, RTC_SCENE_FLAG_ROBUST);
    rtcAttachGeometry(scene_, geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene_);
}

MeshShape::~MeshShape() {
    if (scene_) {
        rtcReleaseScene(scene_);
    }
}

void MeshShape::trace(Query& query) const {
    // Clipped first, so that a ray from far away loses no precision.
    const Ray& ray = *query.ray;
    const std::optional<Passage> passage = passageThrough(ray, mesh_->bounds);
    if (!passage) {
        return;
    }
    if (!scene_) {
        query.tryGroup(0);
        return;
    }
    query.skippedCm = std::max(passage->enterCm, 0.0) - paddingCm_;
    const Vec3 start = ray.at(query.skippedCm);
    RTCRayHit cast{};
    cast.ray.org_x = static_cast<float>(start.x);
    cast.ray.org_y = static_cast<float>(start.y);
    cast.ray.org_z = static_cast<float>(start.z);
    cast.ray.dir_x = static_cast<float>(ray.direction.x);
    cast.ray.dir_y = static_cast<float>(ray.direction.y);
    cast.ray.dir_z = static_cast<float>(ray.direction.z);
    cast.ray.tfar = static_cast<float>(std::min(passage->leaveCm, ray.lengthCm) - query.skippedCm + paddingCm_);
    cast.ray.mask = ~0U;
    cast.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    castOnEmbree(scene_, query.context, cast);
}

std::optional<SurfaceHit> MeshShape::nearestHit(const Ray& ray) const {
    Query query{.shape = this, .ray = &ray};
    trace(query);
    return query.found ? std::optional(query.hit) : std::nullopt;
}

bool MeshShape::anyTriangleNear(const Bounds& region, const std::function<bool(const Triangle&)>& visit) const {
    struct Search {
        const MeshShape& shape;
        const std::function<bool(const Triangle&)>& visit;
        Bounds region;
        bool found = false;

        void tryTriangles(std::size_t first, std::size_t end) {
            for (std::size_t index = first; index < end && !found; ++index) {
                const Triangle triangle = shape.mesh_->triangle(index);
                found = boundsOf(triangle).touches(region) && visit(triangle);
            }
        }
    } search{*this, visit, region.within(mesh_->bounds)};
    if (!region.touches(mesh_->bounds)) {
        return false;
    }
    const double radiusCm = length(search.region.size()) / 2;
    if (!scene_ || radiusCm > length(mesh_->bounds.size()) / 4) {
        search.tryTriangles(0, mesh_->triangles.size());
        return search.found;
    }
    const auto tryGroup = [](RTCPointQueryFunctionArguments* arguments) {
        Search& state = *static_cast<Search*>(arguments->userPtr);
        state.tryTriangles(state.shape.firstOf(arguments->primID), state.shape.firstOf(arguments->primID + 1));
        if (state.found) {
            arguments->query->radius = 0;
        }
        return state.found;
    };
    const Vec3 middle = search.region.center();
    RTCPointQuery sphere{static_cast<float>(middle.x), static_cast<float>(middle.y), static_cast<float>(middle.z), 0,
                         static_cast<float>(radiusCm + paddingCm_)};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    rtcPointQuery(scene_, &sphere, &context, tryGroup, &search);
    return search.found;
}

std::vector<std::uint32_t> MeshShape::shellsAround(Vec3 point) const {
    if (shells_.closed.empty() || !mesh_->bounds.touches({point, point})) {
        return {};
    }
    // No edge is likely to lie in this direction, where it would be counted twice.
    constexpr Vec3 skew{0.2183417, 0.3719653, 0.9021981};
    const Ray ray{point, skew * (1 / length(skew)), Bounds::infinity};
    std::vector<SurfaceHit> hits;
    Query query{.shape = this, .ray = &ray, .allHits = &hits};
    trace(query);
    std::map<std::uint32_t, int> exits;
    for (const SurfaceHit& hit : hits) {
        if (const std::uint32_t shell = shells_.of(hit.triangle); shell != Shells::none) {
            exits[shell] += dot(hit.outwards, skew) > 0 ? 1 : -1;
        }
    }
    // Counting with signs is also right where hulls that share a corner overlap.
    std::vector<std::uint32_t> around;
    for (const auto& [shell, count] : exits) {
        if (shells_.closed[shell].winding == 0 ? count % 2 != 0 : count != 0) {
            around.push_back(shell);
        }
    }
    return around;
}

} // namespace waygate
