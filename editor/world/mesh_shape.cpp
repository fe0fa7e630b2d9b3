#include "editor/world/mesh_shape.h"

#include <embree3/rtcore.h>

namespace waygate {
namespace {

/// Each scene keeps its device alive, and a device costs a millisecond, so a thread's shapes share one.
RTCDevice deviceOfThisThread() {
#ifdef __SANITIZE_THREAD__
    constexpr const char* settings = "threads=1";
#else
    constexpr const char* settings = nullptr;
#endif
    thread_local const std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> device(rtcNewDevice(settings),
                                                                                rtcReleaseDevice);
    return device.get();
}

Bounds boundsOfTriangle(const Triangle& triangle) {
    Bounds bounds;
    for (const Vec3 corner : triangle) {
        bounds.add(corner);
    }
    return bounds;
}

/// The two halves of a quad have much the same bounds, so together they halve the tree at no cost.
std::vector<std::uint32_t> groupStartsOf(const TriangleMesh& mesh) {
    // A heightmap's triangles lie in rows, and longer runs of them keep the largest maps in memory.
    constexpr std::size_t manyTriangles = 4'000'000;
    const std::size_t count = mesh.triangles.size();
    const auto girthCm = [](const Bounds& bounds) { return bounds.size().x + bounds.size().y + bounds.size().z; };
    const auto runAt = [&](std::size_t first) -> std::size_t {
        if (mesh.gridColumns > 0) {
            return count > manyTriangles ? 8 : 2;
        }
        const Bounds own = boundsOfTriangle(mesh.triangle(first));
        Bounds both = boundsOfTriangle(mesh.triangle(std::min(first + 1, count - 1)));
        both.add(own);
        return girthCm(both) <= 1.4 * girthCm(own) ? 2 : 1;
    };
    std::vector<std::uint32_t> starts;
    for (std::size_t first = 0; first < count; first += runAt(first)) {
        starts.push_back(static_cast<std::uint32_t>(first));
    }
    starts.push_back(static_cast<std::uint32_t>(count));
    return starts;
}

} // namespace

struct MeshShape::Query {
    RTCIntersectContext context{}; ///< first, since Embree hands back a pointer to it
    const MeshShape* shape = nullptr;
    const Ray* ray = nullptr;
    bool anyHitWillDo = false;
    double skippedCm = 0; ///< Embree's ray starts this far along
    bool found = false;
    SurfaceHit hit;
    std::size_t triangle = 0;

    bool tryGroup(std::size_t group) {
        bool nearer = false;
        for (std::size_t index = shape->firstOf(group), end = shape->firstOf(group + 1); index < end; ++index) {
            const std::optional<SurfaceHit> candidate = hitTriangle(*ray, shape->mesh_->triangle(index));
            if (candidate &&
                (!found || std::pair(candidate->distanceCm, index) < std::pair(hit.distanceCm, triangle))) {
                hit = *candidate;
                triangle = index;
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

    static void occlude(const RTCOccludedFunctionNArguments* arguments) {
        if (reinterpret_cast<Query*>(arguments->context)->tryGroup(arguments->primID)) {
            reinterpret_cast<RTCRay*>(arguments->ray)->tfar = -std::numeric_limits<float>::infinity();
        }
    }

    static void bound(const RTCBoundsFunctionArguments* arguments) {
        const auto* owner = static_cast<const MeshShape*>(arguments->geometryUserPtr);
        Bounds bounds;
        for (std::size_t index = owner->firstOf(arguments->primID); index < owner->firstOf(arguments->primID + 1);
             ++index) {
            bounds.add(boundsOfTriangle(owner->mesh_->triangle(index)));
        }
        const auto [low, high] = bounds.grown(Vec3{1, 1, 1} * owner->paddingCm_);
        *arguments->bounds_o = {static_cast<float>(low.x),  static_cast<float>(low.y),  static_cast<float>(low.z),  0,
                                static_cast<float>(high.x), static_cast<float>(high.y), static_cast<float>(high.z), 0};
    }
};

Result<std::shared_ptr<const MeshShape>> MeshShape::build(TriangleMesh mesh) {
    if (deviceOfThisThread()) {
        auto shape = std::make_shared<const MeshShape>(std::make_shared<const TriangleMesh>(std::move(mesh)));
        if (rtcGetDeviceError(deviceOfThisThread()) == RTC_ERROR_NONE) {
            return shape;
        }
    }
    return Error{Text("world.no_collision", "Collision could not be built for it. The machine may be out of memory.")};
}

MeshShape::MeshShape(std::shared_ptr<const TriangleMesh> mesh)
    : mesh_(std::move(mesh)), groupStarts_(groupStartsOf(*mesh_)),
      paddingCm_(1e-3 + 1e-6 * (length(mesh_->bounds.min) + length(mesh_->bounds.max))),
      scene_(rtcNewScene(deviceOfThisThread())) {
    RTCGeometry geometry = rtcNewGeometry(deviceOfThisThread(), RTC_GEOMETRY_TYPE_USER);
    rtcSetGeometryUserPrimitiveCount(geometry, static_cast<unsigned>(groupStarts_.size() - 1));
    rtcSetGeometryUserData(geometry, this);
    rtcSetGeometryBoundsFunction(geometry, Query::bound, nullptr);
    rtcSetGeometryIntersectFunction(geometry, Query::intersect);
    rtcSetGeometryOccludedFunction(geometry, Query::occlude);
    rtcCommitGeometry(geometry);
    rtcSetSceneFlags(scene_, RTC_SCENE_FLAG_ROBUST);
    rtcAttachGeometry(scene_, geometry);
    rtcReleaseGeometry(geometry);
    rtcCommitScene(scene_);
}

MeshShape::~MeshShape() {
    rtcReleaseScene(scene_);
}

void MeshShape::trace(Query& query) const {
    // Clipped first, so that a ray from far away loses no precision.
    const Ray& ray = *query.ray;
    const std::optional<Passage> passage = passageThrough(ray, mesh_->bounds);
    if (!passage) {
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
    rtcInitIntersectContext(&query.context);
    if (query.anyHitWillDo) {
        rtcOccluded1(scene_, &query.context, &cast.ray);
    } else {
        rtcIntersect1(scene_, &query.context, &cast);
    }
}

std::optional<SurfaceHit> MeshShape::nearestHit(const Ray& ray) const {
    Query query{.shape = this, .ray = &ray};
    trace(query);
    return query.found ? std::optional(query.hit) : std::nullopt;
}

bool MeshShape::isHitBy(const Ray& ray) const {
    Query query{.shape = this, .ray = &ray, .anyHitWillDo = true};
    trace(query);
    return query.found;
}

bool MeshShape::comesWithin(const Ray& segment, double radiusCm) const {
    struct Search {
        const MeshShape& shape;
        const Ray& segment;
        double radiusCm;
        Bounds reach;
        bool found = false;
    } search{*this, segment, radiusCm, Bounds::around(segment.origin, Vec3{1, 1, 1} * radiusCm)};
    search.reach.add(Bounds::around(segment.at(segment.lengthCm), Vec3{1, 1, 1} * radiusCm));

    const auto visit = [](RTCPointQueryFunctionArguments* arguments) {
        Search& state = *static_cast<Search*>(arguments->userPtr);
        const std::size_t end = state.shape.firstOf(arguments->primID + 1);
        for (std::size_t index = state.shape.firstOf(arguments->primID); index < end && !state.found; ++index) {
            const Triangle triangle = state.shape.mesh_->triangle(index);
            state.found =
                boundsOfTriangle(triangle).touches(state.reach) && isWithin(state.segment, state.radiusCm, triangle);
        }
        if (state.found) {
            arguments->query->radius = 0;
        }
        return state.found;
    };
    const Vec3 middle = segment.at(segment.lengthCm / 2);
    RTCPointQuery sphere{static_cast<float>(middle.x), static_cast<float>(middle.y), static_cast<float>(middle.z), 0,
                         static_cast<float>(segment.lengthCm / 2 + radiusCm + paddingCm_)};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    rtcPointQuery(scene_, &sphere, &context, visit, &search);
    return search.found;
}

bool MeshShape::encloses(Vec3 point) const {
    constexpr std::array<Vec3, 6> directions{{{0, 0, -1}, {0, 0, 1}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}}};
    return std::ranges::all_of(directions, [&](Vec3 direction) {
        const std::optional<SurfaceHit> hit = nearestHit({point, direction, Bounds::infinity});
        return hit && dot(hit->outwards, direction) > 0;
    });
}

} // namespace waygate
