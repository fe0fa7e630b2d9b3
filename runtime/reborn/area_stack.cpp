#include "runtime/reborn/area_stack.h"

namespace waygate {

void AreaStack::reset(std::span<const RebornArea> areas) {
    for (const RebornArea* area : stack_) {
        context_.recordDetail(EventKind::AreaLeft, {{Field::Area, area->id}});
    }
    stack_.clear();
    lastPosition_.reset();
    largestFirst_.clear();
    for (const RebornArea& area : areas) {
        largestFirst_.push_back(&area);
    }
    // So that of nested boxes entered in one tick, the innermost ends on top.
    std::ranges::stable_sort(largestFirst_, std::greater(),
                             [](const RebornArea* area) { return area->box.volumeCm3(); });
}

bool AreaStack::update(Vec3 position) {
    if (position == std::exchange(lastPosition_, position)) {
        return false;
    }
    const RebornArea* const oldTop = top();
    std::erase_if(stack_, [&](const RebornArea* area) {
        const bool left = !area->box.contains(position);
        if (left) {
            context_.recordDetail(EventKind::AreaLeft, {{Field::Area, area->id}});
        }
        return left;
    });
    for (const RebornArea* area : largestFirst_) {
        if (area->box.contains(position) && std::ranges::find(stack_, area) == stack_.end()) {
            stack_.push_back(area);
            context_.recordDetail(EventKind::AreaEntered, {{Field::Area, area->id}});
        }
    }
    return top() != oldTop;
}

} // namespace waygate
