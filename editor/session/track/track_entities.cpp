#include "editor/session/track/trackers.h"

#include <algorithm>

namespace waygate {
namespace {

/// Messages are applied in arrival order, so the match is near the front unless the record lost lines.
constexpr std::size_t mostHeldEntitiesSearched = 256;

/// The teleport in whose bucket the message was; none if it was never held.
EpisodeFacts* takeFromBucket(PlayerRecord& record, const Event& event) {
    if (EpisodeFacts* named = teleportNamedBy(record, event)) {
        return named;
    }
    std::deque<HeldEntity>& held = record.heldEntities;
    const auto last = held.begin() + static_cast<std::ptrdiff_t>(std::min(held.size(), mostHeldEntitiesSearched));
    const auto found = std::ranges::find(held.begin(), last, event.text(Field::Entity), &HeldEntity::entity);
    if (found == last) {
        return nullptr;
    }
    EpisodeFacts* facts = &record.episodes[found->teleport];
    held.erase(found);
    return facts;
}

} // namespace

bool trackEntity(PlayerRecord& record, const Event& event) {
    if (event.kind == EventKind::EntityHeld) {
        if (EpisodeFacts* facts = currentTeleport(record)) {
            record.cite(*facts);
            if (!teleportNamedBy(record, event)) {
                record.heldEntities.push_back({std::string(event.text(Field::Entity)), facts->index});
            }
        }
        return true;
    }
    if (event.kind != EventKind::EntityApplied && event.kind != EventKind::EntityDropped) {
        return false;
    }
    if (EpisodeFacts* facts = takeFromBucket(record, event)) {
        record.cite(*facts);
        if (event.kind == EventKind::EntityApplied && !facts->firstEntityApplied) {
            facts->firstEntityApplied = record.moment;
            facts->entity = event.text(Field::Entity);
        }
    }
    return true;
}

} // namespace waygate
