#pragma once

#include <QTimer>

#include <algorithm>
#include <limits>

namespace waygate::test {

/// Whether a single-shot timer below `root` is running with a delay under the limit.
inline bool hasTimerDue(const QObject& root, int limitMs = std::numeric_limits<int>::max()) {
    return std::ranges::any_of(root.findChildren<QTimer*>(), [&](const QTimer* timer) {
        return timer->isActive() && timer->isSingleShot() && timer->interval() < limitMs;
    });
}

} // namespace waygate::test
