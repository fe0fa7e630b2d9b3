#pragma once

#include "editor/session/replay/lane_store.h"

namespace waygate {

/// Draws one source's events into its lanes. The covers and the lock are drawn from the report instead.
class LaneWriter {
public:
    LaneWriter(LaneStore& store, std::uint16_t source) : store_(&store), source_(source) {}

    void write(const Event& event, std::uint32_t eventIndex);

private:
    /// An item whose end has not come yet.
    struct OpenItem {
        ItemRow* row = nullptr;
        std::size_t index = 0;
    };

    bool writeTeleport(const Event& event);
    bool writeGround(const Event& event);

    bool writeLoadDone(const Event& event);
    bool writeMessage(const Event& event);

    void writeLoadDoneSent(const Event& event);
    void endLoadDone(Tone tone, Text label);

    Lane& lane(LaneKind kind) { return store_->lane(source_, kind); }
    /// Both end the item that `slot` holds, if any.
    void open(OpenItem& slot, ItemRow& row, std::uint32_t label, Tone tone = Tone::Plain);
    void close(OpenItem& slot) const;
    void mark(LaneKind kind, std::uint32_t label, Tone tone = Tone::Plain);

    LaneStore* store_;
    std::uint16_t source_;
    Millis nowMs_ = 0;
    std::uint32_t eventIndex_ = 0;

    OpenItem phase_;

    OpenItem streaming_;
    OpenItem probe_;
    OpenItem sequence_;
    OpenItem transition_;
    OpenItem loadDoneWait_;
    OpenItem request_;
    Millis windowEndMs_ = 0; ///< of the latest LoadDone
    int loadDoneSends_ = 0;
};

} // namespace waygate
