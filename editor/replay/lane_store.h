#pragma once

#include "editor/replay/lane.h"

#include <map>
#include <tuple>

namespace waygate {

/// A timeline's lanes, and the labels that their items share.
class LaneStore {
public:
    using Key = std::tuple<std::uint16_t, LaneKind, std::string>;

    /// The reference lasts until the lane is removed.
    Lane& lane(std::uint16_t source, LaneKind kind, std::string_view owner = {});
    void remove(LaneKind kind);
    [[nodiscard]] const std::map<Key, Lane>& lanes() const { return lanes_; }

    /// `name` fills the text's {name}.
    std::uint32_t label(Text text, std::string_view name = {});
    /// A word of the record, such as a phase or a code, which is never translated.
    std::uint32_t word(std::string_view name);
    [[nodiscard]] const Message& labelAt(std::uint32_t index) const { return labels_[index]; }

private:
    std::map<Key, Lane> lanes_;
    std::vector<Message> labels_{Message()};
    std::map<const char*, std::map<std::string, std::uint32_t, std::less<>>> labelIndex_;
};

} // namespace waygate
