#pragma once

#include "runtime/ports/context.h"

namespace waygate {

/// The system Loading screen. Openings and closings run one after another, each with a time-out, so that one
/// which hangs cannot block the next. The view goes when this object does.
class LoadingScreen {
public:
    explicit LoadingScreen(Context& context) : context_(context) {}
    LoadingScreen(const LoadingScreen&) = delete;
    LoadingScreen& operator=(const LoadingScreen&) = delete;
    ~LoadingScreen() { removeNow(); }

    /// With a distance, it is a seamless teleport's promotion.
    void open(std::optional<double> promotedAtM = {});
    /// A second close joins the first.
    void close();
    void removeNow();
    void setPercent(int percent);

    [[nodiscard]] bool showing() const { return showing_; }
    /// No opening or closing is under way.
    [[nodiscard]] bool settled() const { return !worker_.running(); }

private:
    void want(bool up);
    Routine work();
    void noteShowing(bool showing);

    Context& context_;
    bool wanted_ = false;
    bool showing_ = false;
    int percent_ = 0;
    std::optional<double> promotedAtM_;
    Routine worker_;
};

} // namespace waygate
