#pragma once

#include "runtime/masks/black_screen.h"
#include "runtime/reborn/safe_point.h"

namespace waygate {

/// The three steps that bring a fallen player back: ask the server, choose the point, move.
class Reborn {
public:
    Reborn(Context& context, BlackScreen& black) : context_(context), blackScreen_(black) {}

    void start(int ruleId, const SafePoint& recorded, Vec3 born);
    void receive(const RebornAnswer& answer);

    /// Ends the reborn where it is, and hands over its black screen still up. Null if none is running.
    std::unique_ptr<BlackTag> interrupt();

    /// Until its black comes down.
    [[nodiscard]] bool active() const { return routine_.running(); }
    /// Until it has moved the player. Triggers are ignored meanwhile.
    [[nodiscard]] bool holdsLock() const { return active() && !destination_; }

private:
    struct Destination {
        Pose pose;
        RebornSource source = RebornSource::Recorded;
    };

    Routine run(SafePoint recorded, Vec3 born);
    Routine askServer();
    [[nodiscard]] Destination choose(const SafePoint& recorded, Vec3 born) const;
    void recordFinish() const;

    Context& context_;
    BlackScreen& blackScreen_;
    int ruleId_ = 0;
    std::int64_t serial_ = 0;
    std::optional<RebornAnswer> answer_;
    std::optional<Destination> destination_;
    std::unique_ptr<BlackTag> black_;
    Routine routine_;
};

} // namespace waygate
