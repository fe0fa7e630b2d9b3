#pragma once

#include "runtime/masks/black_screen.h"
#include "runtime/masks/loading_screen.h"

namespace waygate {

/// The one predicate behind every place where a teleport could raise black.
bool usesLoadingInsteadOfBlack(ShowType enter, const MaskConstants& masks);

/// The covers of a teleport, and of those that supersede it. All come down when this object goes.
class TeleportCovers {
public:
    TeleportCovers(Context& context, BlackScreen& black)
        : context_(context), black_(black, Mover::Teleport), loading_(context) {}
    TeleportCovers(const TeleportCovers&) = delete;
    TeleportCovers& operator=(const TeleportCovers&) = delete;
    ~TeleportCovers() { setSeamlessMask(false); }

    /// Turns back a cover that an older teleport was lowering, and waits for one that it was raising.
    Routine takeOver();

    /// Ends with Loading up and our other covers down or, if it would not open, with black up.
    Routine openLoading(std::optional<double> promotedAtM = {});
    Routine fadeOut();
    void raiseBlack();
    void forceBlack();
    void setSeamlessMask(bool up);
    void setLoadingPercent(int percent) { loading_.setPercent(percent); }

    Routine fadeIn();
    /// Black and the seamless mask go at once; Loading may take until untilSettled() ends.
    void beginUncovering();
    Scheduler::Wait untilSettled() {
        return context_.scheduler.until([this] { return loading_.settled(); });
    }

    [[nodiscard]] bool anyUp() const { return black_.held() || loading_.showing() || seamlessMask_; }

private:
    Context& context_;
    BlackTag black_;
    LoadingScreen loading_;
    bool seamlessMask_ = false;
};

} // namespace waygate
