#include "runtime/reborn/area_stack.h"

#include <span>

namespace waygate {

Millis AreaStack::intervalMs(const RebornConstants& constants, bool lastAttemptFailed) const {
    const Millis fastMs = top() ? top()->intervalMs.value_or(constants.fastIntervalMs) : constants.fastIntervalMs;
    // An area may be slower than the fast speed, but a failure there is still repeated quickly.
    return lastAttemptFailed ? std::min(fastMs, constants.fastIntervalMs) : top() ? fastMs : constants.updateIntervalMs;
}

void AreaStack::leaveAllBut(Vec3 position, const Listener& listener) {
    std::erase_if(areas_, [&](const RebornArea* area) {
        const bool left = !area->box.contains(position);
        if (left && listener) {
            listener(*area, false);
        }
        return left;
    });
}

void AreaStack::orderEntered(std::size_t first, const Listener& listener) {
    // Largest first, so that of nested boxes entered at once, the innermost ends on top.
    const std::span entered = std::span(areas_).subspan(first);
    std::ranges::stable_sort(entered, std::greater(), [](const RebornArea* area) { return area->box.volumeCm3(); });
    if (listener) {
        std::ranges::for_each(entered, [&](const RebornArea* area) { listener(*area, true); });
    }
}

} // namespace waygate
