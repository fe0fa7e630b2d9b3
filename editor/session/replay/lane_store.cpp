#include "editor/session/replay/lane_store.h"

#include "editor/session/model/terms.h"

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

void LaneStore::removeSpans(LaneKind kind) {
    for (auto& [key, lane] : lanes_) {
        if (lane.kind == kind) {
            lane.spans = {};
        }
    }
    std::erase_if(
        lanes_, [kind](const auto& entry) { return entry.second.kind == kind && entry.second.marks.items().empty(); });
}

template <class Make>
std::uint32_t LaneStore::shared(const char* kind, std::string_view key, const Make& make) {
    auto& byKey = labelIndex_[kind];
    if (const auto found = byKey.find(key); found != byKey.end()) {
        return found->second;
    }
    labels_.push_back(make());
    return byKey[std::string(key)] = static_cast<std::uint32_t>(labels_.size() - 1);
}

std::uint32_t LaneStore::label(Text text, std::string_view name) {
    return shared(text.id, name, [&] { return text.with("name", name); });
}

std::uint32_t LaneStore::word(std::string_view name) {
    return name.empty() ? 0 : shared("word", name, [&] { return termFor(name); });
}

std::uint32_t LaneStore::phrase(std::string_view ownName, std::span<const std::string_view> words) {
    std::string key(ownName);
    for (const std::string_view each : words) {
        key.append("\n").append(each);
    }
    return shared("phrase", key, [&] {
        Message whole = ownName.empty() ? Message() : Text("lane.word", "{name}").with("name", ownName);
        for (const std::string_view each : words) {
            whole = whole.empty()
                        ? termFor(each)
                        : Text("lane.phrase", "{start} · {word}").with("start", whole).with("word", termFor(each));
        }
        return whole;
    });
}

} // namespace waygate
