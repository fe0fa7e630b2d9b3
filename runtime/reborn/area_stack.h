#pragma once

#include "runtime/ports/context.h"

namespace waygate {

/// The reborn areas that the player is in, in the order of entering. The top one decides.
class AreaStack {
public:
    explicit AreaStack(const Context& context) : context_(context) {}

    /// Leaves all areas. `areas` must stay valid until the next reset.
    void reset(std::span<const RebornArea> areas);

    /// True if the top has changed.
    bool update(Vec3 position);

    [[nodiscard]] const RebornArea* top() const { return stack_.empty() ? nullptr : stack_.back(); }

private:
    const Context& context_;
    std::vector<const RebornArea*> largestFirst_;
    std::vector<const RebornArea*> stack_;
    std::optional<Vec3> lastPosition_;
};

} // namespace waygate
