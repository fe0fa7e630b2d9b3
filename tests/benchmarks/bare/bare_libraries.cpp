#include "tests/benchmarks/bare/bare_libraries.h"

#include <algorithm>
#include <chrono>
#include <limits>
#include <span>

namespace waygate {

double secondsFor(const std::function<void()>& work, int rounds) {
    double best = std::numeric_limits<double>::infinity();
    for (int round = 0; round < rounds; ++round) {
        const auto start = std::chrono::steady_clock::now();
        work();
        best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return best;
}

void attachBare(RTCScene scene, RTCGeometry geometry) {
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene, geometry);
    rtcReleaseGeometry(geometry);
}

RTCScene bareSceneOf(RTCDevice device, const aiMesh& mesh) {
    RTCGeometry geometry = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    std::copy_n(mesh.mVertices, mesh.mNumVertices,
                static_cast<aiVector3D*>(rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                                 sizeof(aiVector3D), mesh.mNumVertices)));
    auto* corners = static_cast<unsigned*>(
        rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 12, mesh.mNumFaces));
    for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
        corners = std::copy_n(face.mIndices, 3, corners);
    }
    RTCScene scene = rtcNewScene(device);
    rtcSetSceneFlags(scene, RTC_SCENE_FLAG_ROBUST);
    attachBare(scene, geometry);
    rtcCommitScene(scene);
    return scene;
}

bool castBareRay(RTCScene scene, double xM, double yM, double zM, double lengthM) {
    RTCRayHit cast{{static_cast<float>(xM), static_cast<float>(yM), static_cast<float>(zM), 0, 0, -1, 0, 0,
                    static_cast<float>(lengthM), ~0U, 0, 0}};
    cast.hit.geomID = RTC_INVALID_GEOMETRY_ID;
    EmbreeContext context;
    castOnEmbree(scene, context, cast);
    return cast.hit.geomID != RTC_INVALID_GEOMETRY_ID;
}

} // namespace waygate
