#include "runtime/character/movement.h"

namespace waygate {

void writePosition(Context& context, Mover owner, Pose pose) {
    context.record(EventKind::PlayerMoved, {{Field::Owner, owner},
                                            {Field::Level, context.level},
                                            {Field::Position, pose.position},
                                            {Field::Yaw, pose.yawDeg}});
    ++context.positionWrites;
    context.character.place(pose);
}

void recordIgnoredMove(const Context& context, Mover owner, Vec3 position, Mover busyWith) {
    context.record(EventKind::MoveIgnored,
                   {{Field::Owner, owner}, {Field::Position, position}, {Field::Cause, busyWith}});
}

PlayerLock::PlayerLock(Context& context, Mover owner) : context_(context), owner_(owner) {
    context_.character.setLocked(true);
    context_.record(EventKind::PlayerLocked, {{Field::Owner, owner_}});
}

PlayerLock::~PlayerLock() {
    context_.character.setLocked(false);
    context_.record(EventKind::PlayerUnlocked, {{Field::Owner, owner_}});
}

} // namespace waygate
