#include "editor/replay/lane_store.h"

namespace waygate {

Lane& LaneStore::lane(std::uint16_t source, LaneKind kind, std::string_view owner) {
    const auto [place, added] = lanes_.try_emplace({source, kind, std::string(owner)});
    if (added) {
        place->second = {source, kind, std::string(owner)};
    }
    return place->second;
}

void LaneStore::remove(LaneKind kind) {
    std::erase_if(lanes_, [kind](const auto& entry) { return entry.second.kind == kind; });
}

std::uint32_t LaneStore::label(Text text, std::string_view name) {
    auto& byName = labelIndex_[text.id];
    if (const auto found = byName.find(name); found != byName.end()) {
        return found->second;
    }
    labels_.push_back(text.with("name", name));
    return byName[std::string(name)] = static_cast<std::uint32_t>(labels_.size() - 1);
}

std::uint32_t LaneStore::word(std::string_view name) {
    return name.empty() ? 0 : label(Text("lane.word", "{name}"), name);
}

} // namespace waygate
