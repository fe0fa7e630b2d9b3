#include "runtime/teleport/entity_buffer.h"

namespace waygate {
namespace {

void recordEntity(const Context& context, EventKind kind, const EntityMessage& message,
                  std::optional<std::int64_t> bucket, std::optional<EventField> extra = {}) {
    Event event = context.event(kind, {{Field::Entity, message.id}, {Field::Op, message.op}});
    if (bucket) {
        event.set({Field::Version, *bucket});
    }
    if (extra) {
        event.set(std::move(*extra));
    }
    context.log.record(std::move(event));
}

} // namespace

void applyEntityMessage(Context& context, const EntityMessage& message, std::optional<std::int64_t> bucket) {
    if (message.level != context.level) {
        recordEntity(context, EventKind::EntityDropped, message, bucket, EventField(Field::Cause, "other_level"));
        return;
    }
    context.world.applyEntity(message);
    recordEntity(context, EventKind::EntityApplied, message, bucket, EventField(Field::Position, message.position));
}

EntityBuffer::~EntityBuffer() {
    for (const Bucket& bucket : buckets_) {
        for (const EntityMessage& message : bucket.messages) {
            applyEntityMessage(context_, message, bucket.version);
        }
    }
}

void EntityBuffer::hold(const EntityMessage& message) {
    Bucket& bucket = buckets_.back();
    bucket.messages.push_back(message);
    recordEntity(context_, EventKind::EntityHeld, message, bucket.version);
    if (message.op == EntityOp::Remove) {
        dropIfShortLived(bucket);
    }
}

void EntityBuffer::dropIfShortLived(Bucket& bucket) {
    const EntityMessage removal = bucket.messages.back();
    std::vector<EntityMessage> kept;
    bool created = false;
    for (EntityMessage& message : bucket.messages) {
        const bool same = message.id == removal.id && message.level == removal.level;
        created = created || (same && message.op == EntityOp::Create);
        if (same && created) {
            recordEntity(context_, EventKind::EntityDropped, message, bucket.version,
                         EventField(Field::Cause, "short_lived"));
        } else {
            kept.push_back(std::move(message));
        }
    }
    bucket.messages = std::move(kept);
}

} // namespace waygate
