#pragma once

#include "runtime/ports/context.h"

namespace waygate {

/// The one place that writes the player's position. It checks nothing: ground is the caller's duty.
void writePosition(Context& context, Mover owner, Pose pose);

void recordIgnoredMove(const Context& context, Mover owner, Vec3 position, Mover busyWith);

/// Holds the player still for as long as it lives. A teleport and a reborn never overlap, so one is enough.
class PlayerLock {
public:
    PlayerLock(Context& context, Mover owner);
    PlayerLock(const PlayerLock&) = delete;
    PlayerLock& operator=(const PlayerLock&) = delete;
    ~PlayerLock();

private:
    Context& context_;
    Mover owner_;
};

} // namespace waygate
