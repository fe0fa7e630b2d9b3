#pragma once

#include "editor/session/replay/lane.h"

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
    /// Leaves the marks, and removes a lane that has none.
    void removeSpans(LaneKind kind);
    [[nodiscard]] const std::map<Key, Lane>& lanes() const { return lanes_; }

    /// `name` fills the text's {name}.
    std::uint32_t label(Text text, std::string_view name = {});
    /// A word of the record, such as a phase or a code.
    std::uint32_t word(std::string_view name);
    /// A name of the project's own, if there is one, and then such words.
    std::uint32_t phrase(std::string_view ownName, std::span<const std::string_view> words);
    [[nodiscard]] const Message& labelAt(std::uint32_t index) const { return labels_[index]; }

private:
    template <class Make>
    std::uint32_t shared(const char* kind, std::string_view key, const Make& make);

    std::map<Key, Lane> lanes_;
    std::vector<Message> labels_{Message()};
    std::map<const char*, std::map<std::string, std::uint32_t, std::less<>>> labelIndex_;
};

} // namespace waygate
