#include "editor/ui/timeline/time_scale.h"

#include <algorithm>

namespace waygate {
namespace {

constexpr double shortestSpanMs = 8;

} // namespace

void TimeScale::setExtent(Millis startMs, Millis endMs) {
    const bool showedAll = showsAll();
    // A margin keeps marks at either end whole.
    const double lengthMs = std::max(static_cast<double>(endMs - startMs), 100.0);
    firstMs_ = static_cast<double>(startMs) - lengthMs * 0.01;
    lastMs_ = static_cast<double>(startMs) + lengthMs * 1.01;
    show(showedAll ? firstMs_ : fromMs(), showedAll ? lastMs_ : toMs());
}

void TimeScale::setPixels(double leftPx, double widthPx) {
    leftPx_ = leftPx;
    widthPx_ = std::max(widthPx, 1.0);
}

void TimeScale::show(double fromMs, double toMs) {
    spanMs_ = std::clamp(toMs - fromMs, shortestSpanMs, lastMs_ - firstMs_);
    fromMs_ = std::max(firstMs_, std::min(fromMs, lastMs_ - spanMs_));
}

void TimeScale::zoom(double factor, double xPx) {
    const double spanMs = std::clamp(spanMs_ * factor, shortestSpanMs, lastMs_ - firstMs_);
    const double startMs = timeAt(xPx) - (xPx - leftPx_) / widthPx_ * spanMs;
    show(startMs, startMs + spanMs);
}

void TimeScale::panBy(double pixels) {
    const double byMs = pixels * msPerPixel();
    show(fromMs() + byMs, toMs() + byMs);
}

void TimeScale::reveal(Millis timeMs) {
    const auto atMs = static_cast<double>(timeMs);
    if (atMs < fromMs() || atMs > toMs()) {
        const double startMs = atMs - spanMs_ * (atMs < fromMs() ? 0.8 : 0.2);
        show(startMs, startMs + spanMs_);
    }
}

Millis TimeScale::tickIntervalMs(double leastPx) const {
    const double leastMs = leastPx * msPerPixel();
    for (const Millis intervalMs :
         {1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 30000, 60000, 120000, 300000, 600000, 1800000}) {
        if (static_cast<double>(intervalMs) >= leastMs) {
            return intervalMs;
        }
    }
    Millis intervalMs = 3600000;
    while (static_cast<double>(intervalMs) < leastMs) {
        intervalMs *= 2;
    }
    return intervalMs;
}

} // namespace waygate
