#pragma once

#include "runtime/ports/context.h"

namespace waygate {

/// Hides the cullable props that a character would pass through as it comes down, for as long as it lives.
class LandingCull {
public:
    LandingCull(Context& context, Vec3 target);
    LandingCull(const LandingCull&) = delete;
    LandingCull& operator=(const LandingCull&) = delete;
    ~LandingCull() { setHidden(false); }

private:
    void setHidden(bool hidden);

    Context& context_;
    std::vector<std::string> props_;
};

} // namespace waygate
