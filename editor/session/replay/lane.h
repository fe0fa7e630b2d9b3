#pragma once

#include "runtime/base/message.h"
#include "runtime/events/event.h"

namespace waygate {

/// In the order in which a player's lanes are shown.
enum class LaneKind {
    Episodes,
    Findings,
    Travel,
    Phase,
    Black,
    Loading,
    Seamless,
    Lock,
    Streaming,
    Probe,
    Sequence,
    LoadDone,
    Network,
    Faults
};
constexpr auto enumNames(LaneKind /*tag*/) {
    return std::array{"episodes", "findings",  "travel", "phase",    "black",     "loading", "seamless",
                      "lock",     "streaming", "probe",  "sequence", "load_done", "network", "faults"};
}

/// How an item is drawn. Plain takes its lane's colour; Faint is a background, such as LoadDone's window.
enum class Tone : std::uint8_t { Faint, Plain, Good, Warning, Error };

/// A span, or a mark if it has no length.
struct TimelineItem {
    Millis fromMs = 0;
    Millis toMs = 0; ///< neverMs while it lasts
    /// In the Episodes and Findings lanes an index into the report; elsewhere the event that began it.
    std::uint32_t subject = 0;
    std::uint32_t label = 0; ///< for Timeline::label
    Tone tone = Tone::Plain;
};

/// What to draw: one item, or a crowd of items that are too close to tell apart.
struct TimelineBlock {
    TimelineItem item; ///< of a crowd: its extent, and the subject, label and tone of its gravest item
    std::size_t count = 1;
};

/// Items in order of their start.
class ItemRow {
public:
    /// It may not start before the last one. Gives its index.
    std::size_t add(const TimelineItem& item);
    /// Ends an item that was added with `neverMs`.
    void close(std::size_t index, Millis toMs);
    void restyle(std::size_t index, Tone tone, std::uint32_t label);

    [[nodiscard]] std::span<const TimelineItem> items() const { return items_; }

    /// What touches the range, with items closer than `resolutionMs` (a few pixels' worth) joined. The cost depends on
    /// the range over the resolution, and hardly on the number of items.
    [[nodiscard]] std::vector<TimelineBlock> blocks(Millis fromMs, Millis toMs, double resolutionMs) const;

private:
    [[nodiscard]] TimelineBlock crowd(std::size_t first, std::size_t end) const;

    std::vector<TimelineItem> items_;
    std::vector<Millis> reachMs_; ///< the latest end of the items up to each
    std::vector<std::size_t> warnings_;
    std::vector<std::size_t> errors_;
};

/// Draw `backdrop`, then `spans`, then `marks`.
struct Lane {
    std::uint16_t source = 0;
    LaneKind kind{};
    std::string owner; ///< Black has a lane for each owner, and Episodes one for each kind
    ItemRow backdrop;
    ItemRow spans;
    ItemRow marks;

    [[nodiscard]] Message title() const;
};

} // namespace waygate
