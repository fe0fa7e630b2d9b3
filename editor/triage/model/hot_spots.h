#pragma once

#include "editor/triage/model/triage.h"

namespace waygate {

/// One fall or stall.
struct Mishap {
    HotSpotKind kind = HotSpotKind::Fall;
    std::string level;
    Vec3 position;
    std::optional<Vec3> returnedTo;
    std::optional<std::int64_t> teleportId;
    const SessionRows* session = nullptr;
    std::int64_t line = 0;
};

/// The fullest square of 10 m takes the eight around it, and so on. Stalls of different teleports stay apart.
std::vector<HotSpot> findHotSpots(std::span<const Mishap> mishaps);

/// The distance, whatever the heights.
double overGroundCm(Vec3 from, Vec3 to);

} // namespace waygate
