#pragma once

#include "editor/session/model/finding.h"

namespace waygate {

enum class FindingCode {
    Stuck,
    ReleasedWithoutGround,
    ExposedSwitch,
    MaskLeak,
    LoadDoneMissing,
    LoadDoneExhausted,
    OutOfStep,
    RebornLoop,
    RebornAtOrigin,
    EntityAppliedEarly,
    CompletionNotOnce,
    TravelFailed,
    EngineBreach,
    Unfinished,
    TravelRefused,
    ConnectionLost,
    UnmaskedStreaming,
    BlackOverLoading,
    LoadDoneRetried,
    SequenceTimeout,
    ZeroServerPoint,
    RebornAtBorn,
    ActorNotKept
};

struct FindingSpec {
    FindingCode code;
    std::string_view name; ///< a Finding's `code`
    Severity severity;
    Text meaning;
    Text advice;
};

/// In the order of FindingCode.
std::span<const FindingSpec> findingTable();

const FindingSpec& specOf(FindingCode code);
std::optional<FindingCode> findingCodeNamed(std::string_view name);

} // namespace waygate
