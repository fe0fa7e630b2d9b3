#pragma once

#include "runtime/base/millis.h"

namespace waygate {

/// Maps between time and pixels, and keeps the visible range within the session and the zoom's limits.
class TimeScale {
public:
    /// A scale that showed everything goes on doing so.
    void setExtent(Millis startMs, Millis endMs);
    void setPixels(double leftPx, double widthPx);

    [[nodiscard]] double xOf(double timeMs) const { return leftPx_ + (timeMs - fromMs_) / msPerPixel(); }
    [[nodiscard]] double timeAt(double xPx) const { return fromMs_ + (xPx - leftPx_) * msPerPixel(); }
    [[nodiscard]] double msPerPixel() const { return spanMs_ / widthPx_; }
    [[nodiscard]] double fromMs() const { return fromMs_; }
    [[nodiscard]] double toMs() const { return fromMs_ + spanMs_; }
    [[nodiscard]] double firstMs() const { return firstMs_; }
    [[nodiscard]] double lastMs() const { return lastMs_; }
    [[nodiscard]] bool showsAll() const { return spanMs_ >= lastMs_ - firstMs_ - 1e-6; }

    void show(double fromMs, double toMs);
    void showAll() { show(firstMs_, lastMs_); }
    /// The time under `xPx` stays there. A factor below 1 zooms in.
    void zoom(double factor, double xPx);
    void panBy(double pixels);
    /// Turns the page if that time is out of sight.
    void reveal(Millis timeMs);

    /// A round interval whose marks are at least that far apart.
    [[nodiscard]] Millis tickIntervalMs(double leastPx) const;

private:
    double firstMs_ = 0;
    double lastMs_ = 1000;
    double fromMs_ = 0;
    double spanMs_ = 1000;
    double leftPx_ = 0;
    double widthPx_ = 1;
};

} // namespace waygate
