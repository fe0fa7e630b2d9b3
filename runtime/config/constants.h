#pragma once

#include "runtime/base/enum_names.h"
#include "runtime/base/millis.h"
#include "runtime/base/probe_grid.h"

#include <array>
#include <vector>

namespace waygate {

/// Who stays covered until the server answers LoadDone.
enum class LoadDoneHold { Party, Always, Never };
constexpr auto enumNames(LoadDoneHold /*tag*/) {
    return std::array{"party", "always", "never"};
}

struct GroundProbeConstants {
    double spacingCm = 132;
    double startAboveCm = 100;
    double depthCm = 200;
    Millis intervalMs = 50;
    int releaseAfterTries = 0;

    [[nodiscard]] ProbeGrid gridAt(Vec3 target) const {
        return {raised(target, startAboveCm), spacingCm, startAboveCm + depthCm};
    }
    bool operator==(const GroundProbeConstants&) const = default;
};

struct StallConstants {
    Millis alarmIntervalMs = 100000;
    bool operator==(const StallConstants&) const = default;
};

struct RequestConstants {
    Millis timeoutMs = 10000;
    bool operator==(const RequestConstants&) const = default;
};

struct LoadDoneConstants {
    int maxAttempts = 5;
    std::vector<Millis> backoffMs{5000, 5000, 10000, 20000, 40000};
    Millis windowMs = 80000;
    LoadDoneHold hold = LoadDoneHold::Party;
    bool operator==(const LoadDoneConstants&) const = default;
};

struct MaskConstants {
    double promoteDistanceM = 100;
    bool useSystemLoadingForTransition = false;
    bool disableUiLoadingForTransition = false;
    Millis fadeMs = 500;
    Millis taskTimeoutMs = 10000;
    bool operator==(const MaskConstants&) const = default;
};

struct SequenceConstants {
    int upSkillId = 1019;
    Millis enterWaitTimeoutMs = 20000;
    Millis enterBackstopTimeoutMs = 40000;
    double landingCullHeightCm = 1000;
    bool operator==(const SequenceConstants&) const = default;
};

struct RebornConstants {
    Millis updateIntervalMs = 30000;
    Millis fastIntervalMs = 1000;
    double minMoveCm = 352;
    double probeSpacingCm = 132;
    double probeDepthCm = 176;
    double safeDepthCm = 2000;
    Millis zCheckIntervalMs = 500;
    double defaultMinZCm = -10000;
    Millis blackScreenMs = 500;
    Millis requestTimeoutMs = 5000;
    bool freezesCharacter = true;

    [[nodiscard]] ProbeGrid gridAt(Vec3 center) const { return {center, probeSpacingCm, probeDepthCm}; }
    bool operator==(const RebornConstants&) const = default;
};

struct BlinkConstants {
    Millis vanishMs = 100;
    Millis appearMs = 100;
    double groundDepthCm = 500;
    bool operator==(const BlinkConstants&) const = default;
};

struct TravelConstants {
    double seamlessMaxUptimeS = 172800;
    bool operator==(const TravelConstants&) const = default;
};

struct CharacterConstants {
    double capsuleHalfHeightCm = 88;
    double capsuleRadiusCm = 66;
    double walkableAngleDeg = 44.765;
    bool operator==(const CharacterConstants&) const = default;
};

/// constants.yaml
struct Constants {
    GroundProbeConstants groundProbe;
    StallConstants stall;
    RequestConstants request;
    LoadDoneConstants loadDone;
    MaskConstants masks;
    SequenceConstants sequence;
    RebornConstants reborn;
    BlinkConstants blink;
    TravelConstants travel;
    CharacterConstants character;

    bool operator==(const Constants&) const = default;
};

} // namespace waygate
