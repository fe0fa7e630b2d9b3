#pragma once

// Embree 3 and 4 differ in how a ray is given its context.
#if WAYGATE_EMBREE >= 4
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

namespace waygate {

#if WAYGATE_EMBREE >= 4
using EmbreeContext = RTCRayQueryContext;

inline void castOnEmbree(RTCScene scene, EmbreeContext& context, RTCRayHit& cast) {
    rtcInitRayQueryContext(&context);
    RTCIntersectArguments arguments;
    rtcInitIntersectArguments(&arguments);
    arguments.context = &context;
    rtcIntersect1(scene, &cast, &arguments);
}
#else
using EmbreeContext = RTCIntersectContext;

inline void castOnEmbree(RTCScene scene, EmbreeContext& context, RTCRayHit& cast) {
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene, &context, &cast);
}
#endif

} // namespace waygate
