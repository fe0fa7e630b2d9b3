#pragma once

#include "runtime/config/constants.h"
#include "runtime/config/level.h"

#include <algorithm>
#include <functional>

namespace waygate {

/// The reborn areas that a player is in. The one that was entered last is on top, and decides.
/// The runtime, the checks and the editor all use this class. It points to the areas, which must outlive it.
class AreaStack {
public:
    using Listener = std::function<void(const RebornArea& area, bool entered)>;

    /// Leaves the areas that do not hold the position, and enters those of `nearby` that do.
    template <class Areas>
    void moveTo(Vec3 position, const Areas& nearby, const Listener& listener = {}) {
        leaveAllBut(position, listener);
        const std::size_t kept = areas_.size();
        std::vector<const RebornArea*> held = areas_;
        std::ranges::sort(held);
        for (const RebornArea& area : nearby) {
            if (area.box.contains(position) && !std::ranges::binary_search(held, &area)) {
                areas_.push_back(&area);
            }
        }
        orderEntered(kept, listener);
    }

    /// Puts the area on top, whatever its size.
    void push(const RebornArea& area) { areas_.push_back(&area); }
    void remove(const RebornArea& area) { std::erase(areas_, &area); }

    /// The areas, with the top one last.
    [[nodiscard]] const std::vector<const RebornArea*>& areas() const { return areas_; }
    [[nodiscard]] const RebornArea* top() const { return areas_.empty() ? nullptr : areas_.back(); }
    [[nodiscard]] std::optional<Vec3> lookAt() const { return top() ? top()->lookAt : std::nullopt; }

    /// The wait until the next attempt to record a safe point.
    [[nodiscard]] Millis intervalMs(const RebornConstants& constants, bool lastAttemptFailed = false) const;

    bool operator==(const AreaStack&) const = default;

private:
    void leaveAllBut(Vec3 position, const Listener& listener);
    void orderEntered(std::size_t first, const Listener& listener);

    std::vector<const RebornArea*> areas_;
};

} // namespace waygate
