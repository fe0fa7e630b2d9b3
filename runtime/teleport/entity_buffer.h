#pragma once

#include "runtime/ports/context.h"

namespace waygate {

/// Applies an entity message now, or drops it if it is for a level that the player is not in.
void applyEntityMessage(Context& context, const EntityMessage& message, std::optional<std::int64_t> bucket = {});

/// Holds the entity messages of a teleport and of those that supersede it, each teleport's in its own bucket.
/// They are applied, oldest first, when this object goes: with a shared counter, the end of the older teleport
/// would release the newer one's too.
class EntityBuffer {
public:
    explicit EntityBuffer(Context& context) : context_(context) {}
    EntityBuffer(const EntityBuffer&) = delete;
    EntityBuffer& operator=(const EntityBuffer&) = delete;
    ~EntityBuffer();

    void openBucket(std::int64_t serverMoveVersion) { buckets_.push_back({serverMoveVersion, {}}); }
    /// Into the newest bucket.
    void hold(const EntityMessage& message);

private:
    struct Bucket {
        std::int64_t version = 0;
        std::vector<EntityMessage> messages;
    };

    void dropIfShortLived(Bucket& bucket);

    Context& context_;
    std::vector<Bucket> buckets_;
};

} // namespace waygate
