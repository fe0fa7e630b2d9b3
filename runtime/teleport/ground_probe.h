#pragma once

#include "runtime/ports/context.h"

namespace waygate {

/// Asks the physics whether there is ground under a target, since a streaming flag can lie.
class GroundProbe {
public:
    GroundProbe(const Context& context, Vec3 target)
        : context_(context), grid_(context.constants().groundProbe.gridAt(target)) {}

    /// Casts the nine rays. True when the wait is over: all hit, or a replayed old build has run out of tries.
    bool tryOnce();

    [[nodiscard]] bool passedAtOnce() const { return tries_ == 1 && hits_ == allRaysHit; }

private:
    const Context& context_;
    ProbeGrid grid_;
    std::int64_t tries_ = 0;
    std::optional<RayHits> hits_;
};

} // namespace waygate
